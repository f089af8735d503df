"""The host asks through a loudspeaker, and its own voice comes back in the microphone."""

from dataclasses import replace

import numpy as np

from assistant.hearing.audio import RATE
from testbed.hearing import rooms, voices
from testbed.hearing.scenes import Said, Scene
from testbed.hearing.texts import ANSWERS

QUESTIONS = {
    "noise": ("Which noise? Clink, oomph, or splash?", "Was that splash?", "Oomph. Or clink?"),
    "choice": ("Do you join in, shut the door, or call the police?", "Shut the door?"),
    "yes-no": ("Shall I go on? Yes, or no?", "Say yes, or no. Or say, help."),
    "direction": ("Which way do you go? Left, or right?", "Clockwise? Or, say repeat."),
}
DEFAULT_VOICE = voices.PIPER[0]
_SYSTEM_VOICES = ("en-us", "kal16", "en-gb+f3")
_PLAYED_LEVEL = 0.1


def near_loudspeaker(rng):
    return rooms.Loudspeaker(rng.uniform(0.02, 0.25), rng.uniform(-150, 150), rng.uniform(0.5, 1.5))


def late_loudspeaker(rng):
    """A television or a wireless box. Most of them never hold their delay steady."""
    wander = rng.choice([0, 1e-5, 0.002, 0.01])
    return replace(near_loudspeaker(rng), delay=rng.uniform(0.1, 3), wander=wander)


def remarks(speakers, rng, count=100):
    """Scraps of talk, to be said over the host."""
    lengths = rng.uniform(0.5, 2.5, count) * RATE
    return [(rooms.snatch(speakers.talk, round(length), rng), None) for length in lengths]


def questions(
    speakers, kind, count, echo, rng, *, answer=None, above=6, wait=0, clips=None, host=None
):
    """`echo` turns what is played into what is heard.

    `answer` is None, "during" the question, or `wait` seconds after its "end"; `above` is in
    decibels over the echo. `clips` are pairs of a sound and its value, to say instead of answers.
    `host` is a voice, or else one of the system's is drawn.
    """
    host = host or _SYSTEM_VOICES[rng.integers(len(_SYSTEM_VOICES))]
    answers = ANSWERS[kind].items()
    clips = clips or [(c, value) for t, value in answers for c in speakers.clips.get(t, [])]
    played, table = np.zeros((2, round((8 + wait) * count + 4) * RATE))
    truth, at = [], 0.5
    for turn in range(count):
        line = voices.say(QUESTIONS[kind][turn % len(QUESTIONS[kind])], host) * _PLAYED_LEVEL
        rooms.add(played, line, at)
        asked, at = at, at + len(line) / RATE
        if answer:
            clip, value = clips[rng.integers(len(clips))]
            start = at + wait if answer == "end" else asked + (at - asked) * rng.uniform(0.3, 0.7)
            level = rooms.VOICE_LEVEL * rooms.decibels(above)
            rooms.add(table, rooms.from_seat(clip, turn, level), start)
            truth.append(Said(start, start + len(clip) / RATE, value))
            at = max(at, truth[-1].end)
        at += rng.uniform(1.5, 2)
    length = round((at + 2) * RATE)
    played = np.clip(played[:length], -1, 1)
    hiss = rng.normal(0, rooms.VOICE_LEVEL * rooms.decibels(-35), length)
    return Scene(kind, table[:length] + echo(played) + hiss, truth, played)
