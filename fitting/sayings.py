"""What is said at a made-up table: to its question, and past it."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from assistant.engine.words import QUESTION, Name
from assistant.hearing.audio import RATE
from assistant.language.interpreter import Interpreter
from assistant.language.reading import Fit
from fitting.cast import any_size, pick, rhymes
from testbed import phrases
from testbed.hearing import rooms
from testbed.shipped import ENGLISH

ASIDES = (
    *("oh", "wow", "ha ha", "hmm", "um", "okay", "oops", "ouch", "ooh", "oh no", "come on", "what"),
    *("thanks", "sorry", "really", "hang on", "nice one", "so close", "your go", "good luck"),
    *("I know", "let me think", "that's funny", "pass the crisps", "I'm hungry", "look", "mum"),
)
STOCK = (
    *("what", "what", "wait", "wait", "sorry", "pardon", "hang on", "hold on", "huh", "I think"),
    *("she would", "I'd never", "computer, sing a song", "{} or {}", "{} or {}", "not {}"),
    *("{}, no wait, {}", "{}, I mean {}", "not {}, {}"),
)
_RUNNING_ON = (*("up", "up", "off", "out", "down", "back"), *("over", "away", "mum", "dad", "her"))
# The share of answers that are in the very words that the host offers.
_AS_OFFERED = 0.7
# Every fourth question is left for calibrating.
CALIBRATING_EVERY = 4


@dataclass(frozen=True)
class Saying:
    kind: str
    sound: np.ndarray
    # As a candidate's `key` has it, or None if it means nothing to the host.
    key: object = None


@cache
def lines(name):
    """Model-written: table talk, and talk with a slot for an answer's word."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def _text(phrase):
    return " ".join(w.text.lower() if isinstance(w, Name) else w for w in phrase.words)


def _key(phrase):
    return phrase.meaning, phrase.detail if phrase.value == QUESTION else ""


class Sayings:
    def __init__(self, cast, question, near_misses, rng):
        self._cast, self._question, self._near_misses, self._rng = cast, question, near_misses, rng
        self._phrases = {_text(phrase): phrase for phrase in reversed(question.phrases)}
        self._interpreter = Interpreter(question.typeable, ENGLISH)

    def any(self, sentences=1.0, only=None):
        """`sentences` multiplies their share. `only` names the kinds to draw from."""
        roles = {phrase.role for phrase in self._question.phrases}
        sentences *= self._question.kind != "made-up"
        kinds = {
            "answer": (36, lambda: self._say(self._one_of("answer", 0.75))),
            "command": (9, lambda: self._say(self._one_of("command", 0.4))),
            "correction": (
                2.5 * ("correction" in roles),
                lambda: self._say(self._one_of("correction", 0)),
            ),
            "padded": (2.5, self._padded),
            "sentence": (14 * sentences, self._sentence),
            "question": (10 * sentences, self._a_question),
            "mention": (4 + 2 * sentences, self._mention),
            "near miss": (6, self._near_miss),
            "idiom": (3, self._idiom),
            "word": (6, lambda: self._say(self._cast.some_word(self._rng))),
            "remark": (7, self._remark),
            "aside": (3, lambda: self._say(pick(ASIDES, self._rng))),
            "talk": (22, lambda: (self.talk(0.4, 3), None)),
            "clear talk": (0, self._clear_talk),
            "long talk": (3, lambda: (self.talk(3, 8), None)),
            "noise": (5, self._noise),
        }
        shares = np.array([share for share, _ in kinds.values()])
        drawn = str(self._rng.choice(list(kinds), p=shares / shares.sum()))
        kind = pick(only, self._rng) if only else drawn
        return Saying(kind, *kinds[kind][1]())

    def talk(self, shortest, longest):
        rng = self._rng
        length = round(RATE * np.exp(rng.uniform(np.log(shortest), np.log(longest))))
        return any_size(rooms.snatch(self._cast.talk, length, rng), rng)

    def _say(self, text, meant=None, least_fit=Fit.PLAIN):
        """It means what it would if it were typed."""
        sound = self._cast.say(text, self._rng)
        if phrase := self._phrases.get(meant or text):
            return sound, _key(phrase)
        reading = self._interpreter.read(text)
        if reading.fit < (least_fit if reading.phrase else Fit.PARTIAL):
            return sound, None
        return sound, _key(reading.phrase) if reading.phrase else reading.gap

    def _one_of(self, role, recorded_share):
        cast, rng = self._cast, self._rng
        texts = [text for text, phrase in self._phrases.items() if phrase.role == role]
        recorded = [text for text in texts if text in cast.words or text in cast.remarks]
        offered = [word.lower() for word in self._question.words if word.lower() in texts]
        if offered and rng.random() < _AS_OFFERED:
            return pick(offered, rng)
        return pick(recorded if recorded and rng.random() < recorded_share else texts, rng)

    def _padded(self):
        place, answer = pick(("before", "before", "after"), self._rng), self._one_of("answer", 0.5)
        pad = " ".join(pick(ENGLISH.grammar.wordings("padding", place), self._rng))
        return self._say(f"{pad} {answer}" if place == "before" else f"{answer} {pad}", answer)

    def _mention(self):
        answer = self._one_of("answer", 0.7)
        said = pick((answer, answer.split()[0]), self._rng)
        return self._say(pick(lines("mentions.txt"), self._rng).format(said))

    def _near_miss(self):
        word = pick(self._one_of("answer", 0.7).split(), self._rng)
        return self._say(pick(self._near_misses or rhymes(word) or ASIDES, self._rng))

    def _idiom(self):
        """An answer's first word, which runs on into something else: "shut up", "call my dad"."""
        rng, word = self._rng, self._one_of("answer", 0.7).split()[0]
        talk = re.findall("[a-z']+", pick(lines("talk.txt"), rng).lower())
        ending = " ".join(talk[-rng.integers(1, 4) :])
        text = f"{word} {pick((pick(_RUNNING_ON, rng), ending), rng)}"
        return self._say(text) if text in self._phrases else (self._cast.say(text, self._rng), None)

    def _remark(self):
        ours = {text for text in self._phrases if " " not in text}
        others = [text for text in self._cast.remarks if not ours & {*text.split()}]
        return self._cast.say(pick(others, self._rng), self._rng), None

    def _clear_talk(self):
        """The recorded talk is hard to make out, so without this any clear sentence would pass."""
        return self._cast.say(pick(lines("talk.txt"), self._rng), self._rng), None

    def _noise(self):
        return any_size(pick(self._cast.events, self._rng)[: 2 * RATE], self._rng), None

    def _sentence(self):
        """Something that people say at such a question, or else at any."""
        rng, question = self._rng, self._question
        if rng.random() < 0.25:
            said = [_text(min(option.phrases[:2], key=_text)) for option in question.options]
            return self._say(pick(STOCK, rng).format(*[*rng.permutation(said)] * 2))
        rows = phrases.read(phrases.SEEN)
        own = self._at_such_a_question(rows) if rng.random() < 0.6 else []
        return self._row(pick(own or [row for row in rows if row.means[0] in "!-"], rng))

    def _a_question(self):
        rows = [
            row
            for n, row in enumerate(phrases.read(phrases.SEEN_QUESTIONS))
            if n % CALIBRATING_EVERY
        ]
        return self._row(pick(self._at_such_a_question(rows) or rows, self._rng))

    def _at_such_a_question(self, rows):
        return [row for row in rows if row.at in phrases.SITUATIONS.get(self._question.kind, ())]

    def _row(self, row):
        question = self._question
        names = [phrase.subject for phrase in question.phrases if phrase.value == "return"]
        for stand_in, name in zip(phrases.PLAYERS, names, strict=True):
            row = replace(row, said=row.said.replace(stand_in, name))
        name = next((word for word in question.words if word in names), names[0])
        colour = next((word for word in question.words if word in phrases.COLOURS), "green")
        text = row.filled(pick(("clink", "oomph"), self._rng), name, colour)[0]
        sound, key = self._say(text, least_fit=Fit.PARTIAL)
        return sound, None if row.means == "-" and isinstance(key, tuple) else key
