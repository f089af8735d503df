"""Runs a table through the listener's own segmenter, and says what each utterance really was."""

from dataclasses import dataclass

from assistant.engine.question import Question
from assistant.hearing.audio import seconds
from assistant.hearing.evidence.earlier_answers import Embedding
from assistant.hearing.front.segmenter import Segmenter
from testbed.hearing import rooms

# Looks at one utterance are much alike, so some are left out.
_SHARE_KEPT = 0.45
# Sentences are all synthetic, so without more of real talk, any real voice would pass for one.
_TALK, _TALK_FOR_SENTENCES = ("talk", "long talk", "chat", "remark"), 3.0
_LONE_WORDS, _IN_LIFE, _CLEAR_DB = ("near miss", "word", "aside"), 0.25, 17


@dataclass(frozen=True)
class Heard:
    """What it takes to set one look beside another."""

    question: Question
    rivals: list
    embedding: Embedding
    start: int
    end: int


@dataclass(frozen=True)
class Look:
    # Each candidate's evidence, and the index of the true one, if any.
    evidence: list
    right: int | None
    kind: str
    below: float
    heard: Heard | None = None

    @property
    def weight(self):
        """Rare wordings, and lone words that answer nothing, are made far more often than people
        say them, so that the judge learns how they sound. In noise it can't tell the lone words
        apart, and would only learn to distrust answers."""
        if self.right is None and self.kind in _TALK and "strange" in self.evidence[0]:
            return _TALK_FOR_SENTENCES
        if self.right is not None:
            return _IN_LIFE if self.evidence[self.right].get("is_seldom_said") else 1.0
        return _IN_LIFE if self.kind in _LONE_WORDS and self.below < _CLEAR_DB else 1.0


def looks(table, rng, *, finished=False):
    """Pairs of an utterance and the event in it, which is None if there was only noise."""
    segmenter, learns_level = Segmenter(), rng.random() < 0.75
    for block in rooms.in_blocks(table.sound):
        if not (said := segmenter.feed(block)):
            continue
        start, end = seconds(said.start), seconds(said.end)
        inside = [event for event in table.events if event.start < end and start < event.end]
        meant = next((event for event in inside if event.meaning), None)
        # An answer that runs into other talk, or that is barely touched, teaches nothing.
        if meant and (len(inside) > 1 or min(end, meant.end) - max(start, meant.start) < 0.1):
            continue
        if said.over if finished else rng.random() < _SHARE_KEPT:
            yield said, next(iter(inside), None)
        if meant and said.over and learns_level:
            segmenter.take(said)
