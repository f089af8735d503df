"""What every recogniser offers to the listener."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from assistant.engine.words import Name
from assistant.hearing.audio import Samples
from assistant.language.sounds import Phones

# A run of words that the recogniser knows.
Tokens = tuple[str, ...]
# Sentences, each with a whole-number weight. A recogniser may string several together.
DecoderGrammar = Mapping[Tokens, int]


@dataclass(frozen=True)
class TimedWord:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Transcript:
    """`score` is a log-likelihood, to be compared only with others of the same sound."""

    words: tuple[TimedWord, ...]
    score: float

    @property
    def tokens(self) -> Tokens:
        return tuple(word.text for word in self.words)


class Decodings(NamedTuple):
    # The sound forced into each grammar: several tries, best first.
    matches: list[list[Transcript]]
    # The sound as any everyday words: the rival that a match has to beat.
    everyday: Transcript


class Recogniser(Hashable, Protocol):
    # Its networks go by this name in the weights file.
    name: str

    def spellings(self, word: str | Name) -> Sequence[Tokens]:
        """The ways to put a word in a grammar, best first. Nothing else may go into one."""

    def knows(self, word: str) -> bool:
        """Whether it can go into a sentence as it is."""

    def phones(self, token: str) -> Phones:
        """How a word of a transcript sounds."""

    def expect(self, grammars: Sequence[DecoderGrammar]) -> None:
        """Gets ready for them, without keeping the caller waiting."""

    def hear(self, sound: Samples, grammars: Sequence[DecoderGrammar]) -> Decodings: ...

    def transcribe(self, sound: Samples, corpus: Sequence[str]) -> list[Transcript]:
        """Any run of the corpus's words, likelier in its order: several tries, best first."""


def pcm(sound: Samples) -> bytes:
    """16-bit samples at one level, however faint the microphone."""
    peak = max(float(np.abs(sound).max(initial=0)), 1e-4)
    return (sound * (12000 / peak)).astype("<i2").tobytes()
