"""Questions that are spoken at the table, and what the host then does."""

from dataclasses import replace

from assistant.dialogue.effects import Listen
from assistant.language.interpreter import Interpreter
from testbed import phrases
from testbed.hearing import scenes
from testbed.hearing.scoring import belongs
from testbed.shipped import ENGLISH

# Seconds between the question and what is said to it.
_ASKED_BEFORE = 1.5


def tables(rows, speakers, rng):
    """For each situation, its rows, and a lively room in which the readers say them in turn."""
    for situation in dict.fromkeys(row.at for row in rows):
        ours = [row for row in rows if row.at == situation]
        question = phrases.table_at(situation, by_voice=True).latest(Listen).question
        clips = [_said(row, turn, question, speakers) for turn, row in enumerate(ours)]
        scene = scenes.in_turn(situation, clips, speakers.talk, scenes.LIVELY, rng, pause=3)
        asked = [
            (said.start - _ASKED_BEFORE, replace(question, id=-n))
            for n, said in enumerate(scene.truth)
        ]
        yield ours, replace(scene, asked=tuple(asked))


def _said(row, turn, question, speakers):
    """A question's value is the command that it would be if it were typed."""
    text = phrases.at_its_table(row, by_voice=True)[1]
    phrase = row.means.startswith("?") and Interpreter(question.typeable, ENGLISH).read(text).phrase
    value = phrase.name if phrase and phrase.role == "command" else None
    return speakers.readers.say(text, turn), value


def outcomes(rows, scene, heard):
    """Each row with what the dialogue makes of the first decision on it."""
    for row, said in zip(rows, scene.truth, strict=True):
        table, _, means = phrases.at_its_table(row, by_voice=True)
        table.last = []
        for first in [h for h in heard if belongs(h, said)][:1]:
            table.send(replace(first.decision, question_id=table.latest(Listen).question.id))
        yield row, phrases.judged(table, means)
