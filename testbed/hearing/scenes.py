"""Recordings of a table, with the truth about what was said in them."""

from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.question import Question
from assistant.engine.words import Name
from assistant.hearing.audio import RATE
from testbed import phrases
from testbed.hearing import rooms
from testbed.hearing.texts import ANSWERS, COMMANDS

PLAYERS = tuple(map(Name, ("Marvin", "Sheila", "Leo", "Priya")))
PAUSE = 1.8
# Decibels from an answer down to six voices across the room.
QUIET = 30
LIVELY = 20
PARTY = 12
NOISE = {"quiet": QUIET, "party": PARTY, "loud": 6}
# Few questions have so many speakers, and those that have shouldn't outweigh the rest.
_MOST_CLIPS = 20
# Seconds from an answer's end to the talk on its heels.
_HEELS = (0.25, 0.5)
# Of the turns whose answer is among the recordings. Readers say the rest.
_RECORDED_SHARE = 0.7


@dataclass(frozen=True)
class Said:
    start: float
    end: float
    value: str | None


@dataclass(frozen=True)
class Scene:
    kind: str
    sound: np.ndarray
    truth: list
    played: np.ndarray | None = None
    # A plain recogniser is told of the commands only where some are said.
    has_commands: bool = False
    # Seconds after which the host has a new question.
    asked_every: float | None = None
    # A game's own questions and when each is put, in place of the sample of its kind.
    asked: tuple[tuple[float, Question], ...] = ()


def _laid_out(kind, placed, talk, below, rng):
    """(sound, value, seconds since the one before) round the table, over babble. None if empty."""
    truth, at = [], 0.0
    for clip, value, gap in placed:
        truth.append(Said(at + gap, at + gap + len(clip) / RATE, value))
        at = truth[-1].end
    track = rooms.babble(talk, round((at + 3) * RATE), below, rng)
    for seat, ((clip, *_), said) in enumerate(zip(placed, truth, strict=True)):
        level = rooms.VOICE_LEVEL * rooms.decibels(rng.uniform(-3, 3))
        rooms.add(track, rooms.from_seat(clip, seat, level), said.start)
    return Scene(kind, track, truth) if truth else None


def in_turn(kind, clips, talk, below, rng, pause=PAUSE):
    """(sound, value) pairs with a pause before each."""
    placed = [(clip, value, pause * rng.uniform(1, 1.25)) for clip, value in clips]
    return _laid_out(kind, placed, talk, below, rng)


def _shuffled(clips, values, rng, each=_MOST_CLIPS):
    pairs = [(clip, value) for text, value in values.items() for clip in clips.get(text, [])[:each]]
    return [pairs[i] for i in rng.permutation(len(pairs))]


def answers(speakers, kind, below, rng, each=_MOST_CLIPS):
    clips = _shuffled(speakers.clips, ANSWERS[kind], rng, each)
    return in_turn(kind, clips, speakers.talk, below, rng)


def banter(speakers, kind, rng, *, after, each=10, pause=PAUSE, heels=_HEELS):
    """Each answer comes 0.5 to 1 s after somebody's talk, or talk or a laugh comes on its heels."""
    said = _shuffled(speakers.clips, ANSWERS[kind], rng, each)
    return _amid_talk(speakers, kind, [(answer, after) for answer in said], rng, pause, heels)


def turns(speakers, questions, rng):
    """A game's own questions, with banter before two answers in three and after the third."""

    def answer(question):
        option = question.options[rng.integers(len(question.options))]
        recorded = speakers.clips.get(option.word.lower())
        if recorded and rng.random() < _RECORDED_SHARE:
            return recorded[rng.integers(len(recorded))], option.value
        reader, speed = rng.integers(3), rng.choice((1, 1.05, 1.1))
        return speakers.readers.say(option.word, reader, speed), option.value

    said = [(answer(question), turn % 3 == 2) for turn, question in enumerate(questions)]
    scene = _amid_talk(speakers, "turns", said, rng, 1.5 * PAUSE)
    starts = [0, *(answered.end + PAUSE for answered in scene.truth[:-1])]
    return replace(scene, asked=tuple(zip(starts, questions, strict=True)))


def _amid_talk(speakers, kind, said, rng, pause, heels=_HEELS):
    """Pairs of an answer, and whether the talk comes after it."""
    placed = []
    for turn, (answer, after) in enumerate(said):
        source = speakers.laughs if after and turn % 2 and speakers.laughs else speakers.talk
        talk = rooms.snatch(source, round(RATE * rng.uniform(1, 2 if after else 3)), rng), None
        if after:
            placed += [(*answer, pause), (*talk, rng.uniform(*heels))]
        else:
            placed += [(*talk, pause), (*answer, rng.uniform(0.5, 1))]
    scene = _laid_out(kind, placed, speakers.talk, LIVELY, rng)
    return scene and replace(scene, truth=[said for said in scene.truth if said.value])


def overlap(speakers, kind, rng, under=(3, 9), each=10, words=None):
    """Each answer falls in the middle of a remark that is `under` it by some decibels.

    `words` are said in their place, and answer nothing.
    """
    said = _shuffled(speakers.clips, dict.fromkeys(words) if words else ANSWERS[kind], rng, each)
    scene = in_turn(kind, said, speakers.talk, QUIET, rng, pause=2.5 * PAUSE)
    for answer in scene.truth if scene else ():
        start, end = answer.start - rng.uniform(0.3, 2), answer.end + rng.uniform(0, 1.5)
        talk = rooms.steady_talk(speakers.talk, round((end - start) * RATE), rng)
        level = rooms.VOICE_LEVEL * rooms.decibels(-rng.uniform(*under))
        rooms.add(scene.sound, rooms.from_seat(talk, rng.integers(5), level), start)
    return scene


def with_television(scene, speakers, rng):
    voice = rooms.television(speakers.talk, len(scene.sound), rng)
    return replace(scene, sound=scene.sound + voice)


def television(speakers, kind, rng, each=10):
    said = _shuffled(speakers.clips, ANSWERS[kind], rng, each)
    scene = in_turn(kind, said, speakers.talk, QUIET, rng, pause=1.5 * PAUSE)
    return scene and with_television(scene, speakers, rng)


def commands(speakers, kind, below, rng):
    scene = in_turn(kind, _shuffled(speakers.clips, COMMANDS, rng), speakers.talk, below, rng)
    return scene and replace(scene, has_commands=True)


def sentences(speakers, kind, rng, *, meant=True):
    """Everyday ways to answer or command. Without `meant`, those that are no move."""
    readers = speakers.readers
    rows = [r for r in phrases.read(readers.sentences) if r.at in phrases.SITUATIONS[kind]]
    said = (row.filled(("clink", "oomph")[n % 2], "Leo", "green") for n, row in enumerate(rows))
    ours = [(text, means) for text, means in said if (means != "-") == meant and "|" not in means]
    if meant:
        clips = [(readers.say(text, n), means.lstrip("!")) for n, (text, means) in enumerate(ours)]
    else:
        clips = [(clip, None) for text, _ in ours for clip in readers.each_says(text)]
    shuffled = [clips[i] for i in rng.permutation(len(clips))]
    scene = in_turn(kind, shuffled, speakers.talk, LIVELY, rng, pause=2.5)
    return replace(scene, has_commands=True)


def word_by_word(speakers, kind, rng, readers=range(3), gaps=(0.45, 0.7, 1.0)):
    def slowly(text, reader, gap):
        words = (speakers.readers.say(word, reader) for word in text.split())
        return np.trim_zeros(np.concatenate([np.pad(w, (0, round(gap * RATE))) for w in words]))

    said = ANSWERS[kind].items()
    clips = [(slowly(text, r, gap), value) for text, value in said for r in readers for gap in gaps]
    return in_turn(kind, clips, speakers.talk, LIVELY, rng, pause=2.5)


def babble(speakers, kind, rng, minutes=10):
    """A party across the room, while the table says nothing."""
    return Scene(kind, rooms.babble(speakers.talk, minutes * 60 * RATE, PARTY, rng, loop=None), [])


def lone_words(speakers, kind, words, below, rng):
    clips = _shuffled(speakers.clips, dict.fromkeys(words), rng)
    # One recording of a word is said from several seats.
    return in_turn(kind, clips * -(-30 // max(1, len(clips))), speakers.talk, below, rng)


def after_answers(speakers, kind, others, rng):
    """The voices whose answers the listener has learnt go on to say `others`, which are none."""
    said = [*_shuffled(speakers.clips, ANSWERS[kind], rng), *((clip, None) for clip in others)]
    return in_turn(kind, said, speakers.talk, LIVELY, rng)


def among_remarks(speakers, kind, talk, rng):
    said = [*_shuffled(speakers.clips, ANSWERS[kind] | COMMANDS, rng, 2), *talk]
    scene = in_turn(kind, [said[i] for i in rng.permutation(len(said))], speakers.talk, LIVELY, rng)
    return replace(scene, has_commands=True)


def remarks(speakers, kind, rng):
    clips = _shuffled(speakers.remarks, dict.fromkeys(speakers.remarks), rng, 1)
    return in_turn(kind, clips, speakers.talk, LIVELY, rng)


def household(speakers, kind, rng):
    return in_turn(kind, [(sound, None) for sound in speakers.sounds], speakers.talk, LIVELY, rng)


def chatter(speakers, kind, rng):
    clips = [(speakers.talk[i], None) for i in rng.permutation(len(speakers.talk))]
    return in_turn(kind, clips, speakers.talk, QUIET, rng, pause=0.4)


def screams(speakers, count, rng):
    """Choruses of four, out of step and loud enough to clip."""
    shouts, truth = speakers.clips["garlic"], []
    track = rooms.babble(speakers.talk, (4 * count + 3) * RATE, PARTY, rng)
    for at in range(2, 4 * count, 4):
        end = at
        for seat, i in enumerate(rng.choice(len(shouts), 4)):
            start = at + rng.uniform(0, 0.25)
            rooms.add(track, rooms.from_seat(shouts[i], seat, 0.3), start)
            end = max(end, start + len(shouts[i]) / RATE)
        truth.append(Said(at, end, "garlic"))
    return Scene("garlic", track, truth)
