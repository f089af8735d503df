"""Scenes in which two people answer at once, or one of them doesn't."""

from dataclasses import replace

import numpy as np

from assistant.engine.question import BOTH, Option
from assistant.engine.words import Phrase
from assistant.hearing.audio import RATE
from testbed.hearing import rooms
from testbed.hearing.scenes import LIVELY, PLAYERS, Said, Scene
from testbed.shipped import standard_question

NOISES = (("clink", "splash"), ("oomph", "splash"))
# Like the noises, these were fitted on synthetic voices only, but people have recorded them.
CONTROL = ("no", "yes")
# Seconds by which the second of two who come in on a count is late.
IN_STEP = (0, 0.25)
_APART = 4.5


def question_for(words):
    options = (
        Option(value, phrases=(Phrase((*value.split(BOTH),), value),))
        for value in (*words, BOTH.join(words))
    )
    return replace(standard_question("noises-glass", PLAYERS), options=(*options,))


def at_a_count(first, second, rng):
    track = np.zeros(max(len(first), len(second)) + RATE)
    rooms.add(track, first, 0)
    rooms.add(track, second, rng.uniform(*IN_STEP))
    return np.trim_zeros(track, "b")


def interrupted(scene, speakers, rng):
    """Somebody else says something at each count, nearly as loudly."""
    sound = scene.sound.copy()
    for seat, said in enumerate(scene.truth):
        remark, level = rooms.snatch(speakers.talk, 3 * RATE // 4, rng), rng.uniform(-6, 0)
        heard = rooms.from_seat(remark, seat, rooms.VOICE_LEVEL * rooms.decibels(level))
        rooms.add(sound, heard, said.start + rng.uniform(-0.2, 0.25))
    return replace(scene, sound=sound)


def duets(speakers, words, count, rng, *, late=IN_STEP, voices=2, below=LIVELY):
    """The second starts `late` by some seconds in that range. With one voice, nothing is meant.

    Two words' clips in the same place may have the same speaker, so they are never paired.
    """
    track, truth = rooms.babble(speakers.talk, round((count + 1) * _APART * RATE), below, rng), []
    for at in (2 + turn * _APART for turn in range(count)):
        said = [words[rng.integers(2)] for _ in range(2)]
        takes = rng.choice(min(len(speakers.clips[word]) for word in words), 2, replace=False)
        seats, starts, end = rng.choice(5, 2, replace=False), (at, at + rng.uniform(*late)), at
        for word, take, seat, start in [*zip(said, takes, seats, starts, strict=True)][:voices]:
            clip, level = speakers.clips[word][take], rooms.decibels(rng.uniform(-3, 3))
            rooms.add(track, rooms.from_seat(clip, seat, rooms.VOICE_LEVEL * level), start)
            end = max(end, start + len(clip) / RATE)
        truth.append(Said(at, end, BOTH.join(sorted({*said})) if voices == 2 else None))
    return Scene("duets", track, truth, asked=((0, question_for(words)),))
