"""Made-up tables to learn from: a question, what is said, a noisy room, and at times the host."""

from dataclasses import dataclass

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

from assistant.hearing.audio import RATE
from fitting.acoustics import ROOM_SIZES
from fitting.cast import any_size, pick
from fitting.questions import some_question
from fitting.sayings import Saying, Sayings
from testbed.hearing import rooms, talking_over, voices
from testbed.hearing.scenes import Scene

# Raise it when the tables change. Evidence that was cached on the old ones is then not used.
VERSION = 3
# An answer from earlier in the evening, which is only there to be remembered.
EARLIER = "earlier"
# A remark that something else is said over.
UNDERNEATH = "underneath"

_SAYINGS = 40
_EARLIER_ANSWERS = (0, 0, 3, 8, 16)
# Decibels from an answer down to the noise.
_NOISY = (4, 6, 6, 8, 10, 12, 12, 14)
_CLEAR = (17, 20, 20, 24, 30, 30, 36, 55)
# The ranges of the seconds between two sayings.
_PAUSES = ((0.25, 0.6), (0.5, 1.2), (1.2, 3), (1.2, 3))
_REVERBERATION = (0.15, 0.25, 0.35, 0.45, 0.55, 0.7)
# Each kind of table, and its share. A drill has only answers and near misses, in a room quiet
# enough to tell them apart. At a crowd, the only sound is the party across the room.
_KINDS = {"game": 0.55, "over the host": 0.12, "drill": 0.19, "crowd": 0.07, "chat": 0.07}
_ONLY = {
    "drill": (*("answer", "near miss") * 3, "idiom", "idiom"),
    "talkative": ("clear talk", "clear talk", "clear talk", "mention"),
    "commanding": ("command", "command", "command", "answer", "aside"),
}
_IN_THE_CLEAR = ("drill", "talkative", "over the host", "overlap", "television")
# Decibels from an answer down to a remark that it falls in, and to a television.
_UNDER = (1, 12)
_TELEVISION = (7, 18)


@dataclass(frozen=True)
class Truth:
    start: float
    end: float
    kind: str
    key: object
    below: float


def table(cast, rng, *, sentences, kind=None):
    """`sentences` multiplies the share of whole sentences and questions."""
    question, near_misses = some_question(cast, rng, longest_remark=7 if sentences > 1 else 3)
    drawn = str(rng.choice(list(_KINDS), p=list(_KINDS.values())))
    kind = kind or drawn
    sayings = _sayings(Sayings(cast, question, near_misses, rng), kind, sentences, rng)
    below = pick(_CLEAR if kind in _IN_THE_CLEAR else (*_NOISY, *_CLEAR), rng)
    truth, at = [], 3.0
    for saying in sayings:
        truth.append(Truth(at, at + len(saying.sound) / RATE, saying.kind, saying.key, below))
        at = truth[-1].end + rng.uniform(*pick(_PAUSES, rng)) + 2 * (kind == "overlap")
    room, length = _room(cast, rng), round((at + (180 if kind == "crowd" else 1)) * RATE)
    track = _noise(cast, room, length, rng, crowd=kind == "crowd")
    track *= rooms.VOICE_LEVEL * rooms.decibels(-below)
    for saying, said in zip(sayings, truth, strict=True):
        heard = fftconvolve(saying.sound, room(pick((0.5, 0.7, 0.9, 1.2), rng)))
        level = rooms.VOICE_LEVEL * rooms.decibels(rng.laplace(0, 2))
        rooms.add(track, heard * level / heard[: len(saying.sound)].std(), said.start)
    if kind == "television":
        _add_talk(track, cast, room(1.8), (0, length / RATE), _TELEVISION, rng)
    for said in [said for said in truth if kind == "overlap" and said.kind != EARLIER]:
        span = said.start - rng.uniform(0.1, 1.5), said.end + rng.uniform(-0.1, 1)
        _add_talk(track, cast, room(pick((0.7, 0.9, 1.2), rng)), span, _UNDER, rng)
        truth.append(Truth(*span, UNDERNEATH, None, below))
    played = _host(length, rng) if kind == "over the host" else None
    if played is not None:
        level = rooms.VOICE_LEVEL * rooms.decibels(rng.uniform(-6, 4))
        track += talking_over.near_loudspeaker(rng).echo(played, level)
    return Scene(
        question.kind, _through_a_microphone(track, rng), truth, played, asked=((0, question),)
    )


def _sayings(sayings, kind, sentences, rng):
    earlier = (sayings.any(only=["answer"]) for _ in range(pick(_EARLIER_ANSWERS, rng)))
    found = [Saying(EARLIER, each.sound, each.key) for each in earlier]
    count = pick((0, 6), rng) if kind in ("crowd", "chat") else _SAYINGS
    found += [sayings.any(sentences, _ONLY.get(kind)) for _ in range(count)]
    return found + [Saying("chat", sayings.talk(5, 15)) for _ in range(10 * (kind == "chat"))]


def _add_talk(track, cast, response, span, under, rng):
    length = round((span[1] - span[0]) * RATE)
    heard = fftconvolve(
        any_size(rooms.steady_talk(cast.talk, 2 * length, rng), rng)[:length], response
    )
    level = rooms.VOICE_LEVEL * rooms.decibels(-rng.uniform(*under))
    rooms.add(track, heard * level / heard[:length].std(), span[0])


def _host(length, rng):
    """It asks now and then, whoever else is speaking."""
    lines = [line for ours in talking_over.QUESTIONS.values() for line in ours]
    played, at = np.zeros(length), 0.3
    while at < length / RATE - 5:
        line = 0.1 * voices.say(pick(lines, rng), talking_over.DEFAULT_VOICE)
        rooms.add(played, line, at)
        at += len(line) / RATE + rng.uniform(0.5, 4)
    return np.clip(played, -1, 1)


def _through_a_microphone(track, rng):
    band = pick((50, 50, 120, 250), rng), pick((7900, 7900, 6000, 4000), rng)
    narrowed = sosfilt(butter(1, band, "bandpass", fs=RATE, output="sos"), track)
    return narrowed * rooms.decibels(rng.uniform(-15, 12))


def _room(cast, rng):
    """A function from a distance to the room's response."""
    if (chance := rng.random()) < 0.08:
        return lambda distance: np.ones(1)
    if chance < 0.14 and cast.rooms:
        measured = pick(cast.rooms, rng)
        return lambda distance: measured[np.abs(measured).argmax() :][: RATE // 2]
    reverberation, size = pick(_REVERBERATION, rng), pick(ROOM_SIZES, rng)
    return lambda distance: rooms.response(distance, reverberation, size)


def _noise(cast, room, length, rng, *, crowd):
    """Other people's talk at unit level, or else music, a kitchen or a fan, or a mix."""
    murmur = np.zeros(length)
    for talker in range(rng.integers(4, 9)):
        speech = np.concatenate([cast.talk[i] for i in rng.permutation(len(cast.talk))])
        speech = np.resize(any_size(speech[:length], rng), length)
        murmur += fftconvolve(speech, room(1.4 + talker % 3 / 10))[:length]
    fan = sosfilt(butter(1, 500, fs=RATE, output="sos"), rng.normal(size=length))
    other = np.roll(np.resize(pick([fan, *cast.noises], rng), length), rng.integers(length))
    mix = murmur / murmur.std() + pick((0.05, 0.5, 0.5) if crowd else (0.05, 0.5, 0.5, 5), rng) * (
        other / other.std()
    )
    return mix / mix.std()
