"""Runs a scene through the listener's front end and passes, and keeps the evidence."""

import gzip
import json
import os
from dataclasses import dataclass

from assistant.hearing import trace
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.events import Resumed
from assistant.hearing.evidence.gatherer import Gatherer
from assistant.hearing.evidence.table_memory import TableMemory
from assistant.hearing.front.clip import Clip
from assistant.hearing.front.front_end import FrontEnd
from assistant.hearing.listener import prompt_for
from fitting.tables import EARLIER, UNDERNEATH
from testbed.hearing.systems import as_it_happens

# An utterance and a saying must share this many seconds to be the same.
_LEAST_OVERLAP = 0.1
# An answer that is fainter than this is seldom sure enough to be learnt.
_FAINTEST_LEARNT_DB = 12


@dataclass(frozen=True)
class Recording:
    events: list
    # What was said: plain rows, each with a `start` and an `end` in seconds.
    truth: list

    def save(self, file):
        lines = [json.dumps(self.truth), *map(trace.dumped, self.events)]
        file.parent.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
        partial.replace(file)

    @classmethod
    def load(cls, file):
        truth, *events = gzip.decompress(file.read_bytes()).decode().splitlines()
        return cls([*map(trace.loaded, events)], json.loads(truth))


def said_during(utterance, truth):
    """The talk under a voice that broke in has been turned down, so it doesn't count."""
    start, end = seconds(utterance.start), seconds(utterance.end)
    rows = (row for row in truth if not (utterance.break_in and row.get("kind") == UNDERNEATH))
    return [row for row in rows if min(end, row["end"]) - max(start, row["start"]) > _LEAST_OVERLAP]


def record(scene, models, likeliest=None, *, learns=True, knows_the_level=False):
    """Nothing is decided, so it suits any weights. The table's memory is fed the true answers.

    Without `likeliest`, which says what is worth the slower passes, only the grammar's is run.
    A scene with no answers in it `knows_the_level` of its players from whatever else they say.
    """
    truth, memory, events, waiting_since = (
        [vars(said) for said in scene.truth],
        TableMemory(),
        [],
        0,
    )
    for found in _heard(scene):
        if isinstance(found, Resumed):
            events.append(found)
            continue
        if not isinstance(found, Clip):
            question, waiting_since = found
            gatherer = Gatherer(question, models, memory)
            events.append(prompt_for(question, waiting_since))
            continue
        said, during = found.utterance, said_during(found.utterance, truth)
        if any(row.get("kind") == EARLIER for row in during):
            if said.is_final and len(during) == 1:
                _remember(found, during[0], question, memory, models)
            continue
        evidence = gatherer.first_look(found)
        if likeliest and said.is_final:
            expected = seconds(said.start - waiting_since) < DEFAULTS.attentive_seconds
            evidence = gatherer.second_look(found, evidence, likeliest, expected=expected)
        events.append(evidence)
        if knows_the_level and said.is_final and during:
            memory.note_level(said)
        right = [c for c in evidence.grammar or () for row in during if is_meant(c, row)]
        if right and said.is_final and len(during) == 1:
            waiting_since = said.end
            if learns and said.snr_db > _FAINTEST_LEARNT_DB:
                memory.note_level(said)
                memory.keep(right[0].phrase, said)
    return Recording(events, truth)


def is_meant(candidate, row):
    """A made-up table knows what was meant, and a trial only its value."""
    if "key" in row:
        return json.dumps(candidate.key) == json.dumps(row["key"])
    return bool(candidate.phrase) and candidate.phrase.name == row["value"]


def _remember(clip, row, question, memory, models):
    phrase = next(phrase for phrase in question.answers if phrase.meaning == row["key"][0])
    memory.note_level(clip.utterance)
    memory.note_sound(clip.utterance, models.second_opinion.on(clip).embedding())
    memory.keep(phrase, clip.utterance)


def _heard(scene):
    """Each question with its time, and what the front end finds. A pause that is over before
    anything could be taken is left out."""
    front_end, found = FrontEnd(), []
    for question, microphone, played in as_it_happens(scene):
        found += [(question, front_end.now)] if question else []
        if not ((event := front_end.feed(microphone, played)) and found):
            continue
        last = found[-1].utterance if isinstance(found[-1], Clip) else None
        if (
            isinstance(event, Resumed)
            and last
            and event.at - last.end <= blocks(DEFAULTS.wait_to_take)
        ):
            found.pop()
        else:
            found.append(event)
    return found
