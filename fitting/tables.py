"""Made-up tables to learn from: a question, what is said to it and past it, and a noisy room."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

from assistant.engine.question import Question
from assistant.engine.words import Name
from assistant.hearing.audio import RATE
from assistant.language.interpreter import Interpreter
from assistant.language.reading import Fit
from fitting.cast import any_size, pick, rhymes
from fitting.questions import some_question
from testbed import phrases
from testbed.hearing import rooms
from testbed.shipped import ENGLISH

_MENTIONS = (
    *("I'd never {}", "not {}", "don't say {}", "why did you say {}", "she said {} last time"),
    *("{} is a funny thing to say", "{} or what", "I bet it isn't {}", "who said {}"),
)
_ASIDES = (
    *("oh", "wow", "ha ha", "hmm", "um", "okay", "oops", "ouch", "ooh", "oh no", "come on", "what"),
    *("thanks", "sorry", "really", "hang on", "nice one", "so close", "your go", "good luck"),
    *("I know", "let me think", "that's funny", "pass the crisps", "I'm hungry", "look", "mum"),
)
_STOCK = (
    *("what", "what", "wait", "wait", "sorry", "pardon", "hang on", "hold on", "huh", "I think"),
    *("she would", "I'd never", "computer, sing a song", "{} or {}", "{} or {}", "not {}"),
    *("{}, no wait, {}", "{}, I mean {}", "not {}, {}"),
)
_EVENTS, _SENTENCE_SHARE, _AS_OFFERED = 40, 0.45, 0.7
_NOISY, _CLEAR = (4, 6, 6, 8, 10, 12, 12, 14), (17, 20, 20, 24, 30, 30, 36, 55)
_REVERBERATION = (0.15, 0.25, 0.35, 0.45, 0.55, 0.7)
_SIZES = ((4, 3.5, 2.4), (5.8, 4.6, 2.7), (7, 5, 3))


@dataclass(frozen=True)
class Event:
    start: float
    end: float
    kind: str
    # That of a phrase, or None if it wasn't one.
    meaning: tuple | None


@dataclass(frozen=True)
class Table:
    question: Question
    sound: np.ndarray
    events: list
    # Decibels from an answer down to the noise.
    below: float


def table(cast, rng, *, drill=False, in_sentences=False):
    """A drill has only answers and near misses, in a room quiet enough to tell them apart."""
    question, near_misses = some_question(cast, rng, longest_remark=7 if in_sentences else 3)
    # Some tables leave the game, for a chat or for the party across the room.
    shares = (0.03, 0.12, 0.85) if in_sentences else (0.12, 0.08, 0.8)
    silent, chatty = (0, 0) if drill else rng.multinomial(1, shares)[:2]
    events = pick((0, 6), rng) if silent or chatty else _EVENTS
    only = ("answer", "near miss") if drill else None
    sounds = [
        _sentence(cast, question, rng)
        if in_sentences and question.kind != "made-up" and rng.random() < _SENTENCE_SHARE
        else _event(cast, question, near_misses, only, rng, in_sentences)
        for _ in range(events)
    ]
    sounds += [("chat", _talk(cast, 8, 25, rng), None) for _ in range(12 * chatty)]
    truth, at = [], 2.0
    for kind, sound, meaning in sounds:
        truth.append(Event(at, at + len(sound) / RATE, kind, meaning))
        at = truth[-1].end + rng.uniform(*pick(((0.25, 0.6), (0.5, 1.2), (1.2, 3), (1.2, 3)), rng))
    room = _room(cast, rng)
    below = pick(_CLEAR if drill else (*_NOISY[4 * in_sentences :], *_CLEAR), rng)
    track = _noise(cast, room, round((240 if silent else at + 1) * RATE), rng, crowd=silent)
    track *= rooms.VOICE_LEVEL * rooms.decibels(-below)
    for (_, sound, _), said in zip(sounds, truth, strict=True):
        heard = fftconvolve(sound, room(pick((0.5, 0.7, 0.9, 1.2), rng)))
        level = rooms.VOICE_LEVEL * rooms.decibels(rng.laplace(0, 2))
        rooms.add(track, heard * level / heard[: len(sound)].std(), said.start)
    band = pick((50, 50, 120, 250), rng), pick((7900, 7900, 6000, 4000), rng)
    track = sosfilt(butter(1, band, "bandpass", fs=RATE, output="sos"), track)
    return Table(question, track * rooms.decibels(rng.uniform(-15, 12)), truth, below)


def _text(phrase):
    return " ".join(w.text.lower() if isinstance(w, Name) else w for w in phrase.words)


def _sentence(cast, question, rng):
    """Something that people say at such a question, or else at any."""
    own = rng.random() < 0.5 and question.kind in phrases.SITUATIONS
    rows = [
        row
        for row in phrases.read(phrases.SEEN)
        if (row.at in phrases.SITUATIONS[question.kind] if own else row.means[0] in "!-")
    ]
    names = [phrase.subject for phrase in question.phrases if phrase.value == "return"]
    row = pick(rows, rng)
    for stand_in, name in zip(phrases.PLAYERS, names, strict=True):
        row = replace(row, said=row.said.replace(stand_in, name))
    name = next((word for word in question.words if word in names), names[0])
    colour = next((word for word in question.words if word in phrases.COLOURS), "green")
    text = row.filled(pick(("clink", "oomph"), rng), name, colour)[0]
    if rng.random() < 0.25:
        said = [
            *rng.permutation([_text(min(o.phrases[:2], key=_text)) for o in question.options])
        ] * 2
        text = pick(_STOCK, rng).format(*said)
    return "sentence", cast.say(text, rng), _meaning(question, text)


def _meaning(question, text):
    reading = Interpreter(question, ENGLISH).read(text)
    return reading.meaning if reading.fit >= Fit.PARTIAL else None


def _event(cast, question, near_misses, only, rng, in_sentences):
    """A kind of event, its sound, and what it means to the host."""
    meanings = {_text(phrase): phrase.meaning for phrase in reversed(question.phrases)}

    def one_of(role, recorded_share):
        texts = [text for text, meaning in meanings.items() if meaning[0] == role]
        recorded = [text for text in texts if text in cast.words or text in cast.remarks]
        offered = [word.lower() for word in question.words if word.lower() in texts]
        if offered and rng.random() < _AS_OFFERED:
            return pick(offered, rng)
        texts = recorded if recorded and rng.random() < recorded_share else texts
        return pick(texts, rng)

    def say(text, meant=None):
        meaning = meanings.get(meant or text)
        return cast.say(text, rng), meaning or (_meaning(question, text) if in_sentences else None)

    def padded():
        place, answer = pick(("before", "before", "after"), rng), one_of("answer", 0.5)
        pad = " ".join(pick(ENGLISH.grammar.wordings("padding", place), rng))
        return say(f"{pad} {answer}" if place == "before" else f"{answer} {pad}", answer)

    def near_miss():
        word = pick(one_of("answer", 0.7).split(), rng)
        return say(pick(near_misses or rhymes(word) or _ASIDES, rng))

    def remark():
        ours = {text for text in meanings if " " not in text}
        return say(pick([text for text in cast.remarks if not ours & {*text.split()}], rng))

    corrects = any(meaning[0] == "correction" for meaning in meanings.values())
    kinds = {
        "answer": (36, lambda: say(one_of("answer", 0.75))),
        "command": (9, lambda: say(one_of("command", 0.4))),
        "correction": (2.5 * corrects, lambda: say(one_of("correction", 0))),
        "padded": (2.5, padded),
        "near miss": (6, near_miss),
        "word": (6, lambda: say(cast.some_word(rng))),
        "remark": (6, remark),
        "aside": (3, lambda: say(pick(_ASIDES, rng))),
        "mention": (3, lambda: say(pick(_MENTIONS, rng).format(one_of("answer", 0.7)))),
        "talk": (20, lambda: (_talk(cast, 0.4, 3, rng), None)),
        "long talk": (4, lambda: (_talk(cast, 3, 8, rng), None)),
        "noise": (5, lambda: (any_size(pick(cast.events, rng)[: 2 * RATE], rng), None)),
    }
    shares = np.array([share for share, _ in kinds.values()])
    kind = pick(only, rng) if only else str(rng.choice(list(kinds), p=shares / shares.sum()))
    return kind, *kinds[kind][1]()


def _talk(cast, shortest, longest, rng):
    length = round(RATE * np.exp(rng.uniform(np.log(shortest), np.log(longest))))
    return any_size(rooms.snatch(cast.talk, length, rng), rng)


def _room(cast, rng):
    """A function from a distance to the room's response."""
    if (chance := rng.random()) < 0.08:
        return lambda distance: np.ones(1)
    if chance < 0.14 and cast.rooms:
        measured = pick(cast.rooms, rng)
        return lambda distance: measured[np.abs(measured).argmax() :][: RATE // 2]
    reverberation, size = pick(_REVERBERATION, rng), pick(_SIZES, rng)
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
