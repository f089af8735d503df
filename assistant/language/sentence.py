"""A typed line or a transcript, as the words that cues are matched against."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Self

Words = tuple[str, ...]

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_SPELT_OUT = {str(number): word for number, word in enumerate(NUMBERS)}
_WORD_OR_BREAK = re.compile(r"\w+(?:['\u2019]\w+)*|[,.;:!?\u2013\u2014\u2026]| - ")
# What stands before a word in `Sentence.marked`.
PLAIN = " "
PLAYER = "@"
STRANGER = "#"


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Lower-case words without accents or punctuation, and with small numbers spelt out."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return tuple(_SPELT_OUT.get(word, word) for word in re.findall(r"\w+", kept))


@dataclass(frozen=True)
class Word:
    text: str
    written: str
    # Punctuation parts one clause from the next.
    clause: int = 0
    mark: str = PLAIN


@dataclass(frozen=True)
class Sentence:
    words: tuple[Word, ...]
    has_question_mark: bool = False

    @classmethod
    def read(cls, text: str, contractions: Mapping[str, str], names: Collection[str]) -> Self:
        """`names` are the words of the players' names, which are left as they stand."""
        words: list[Word] = []
        clause = 0
        for written in _WORD_OR_BREAK.findall(unicodedata.normalize("NFC", text)):
            word = " ".join(words_of(written))
            clause += not word
            if word in names:
                parts = [word]
            elif word in contractions:
                parts = contractions[word].split()
            elif ending := re.fullmatch(r"(.+)(['\u2019](?:s|d|ll))", written.casefold()):
                parts = [*words_of(ending[1]), contractions[f"'{ending[2][1:]}"]]
            else:
                parts = [word[:-1], contractions["'s"]] if _is_owners(word, names) else word.split()
            words += (Word(part, written, clause) for part in parts)
        return cls(tuple(words), "?" in text)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def texts(self) -> Words:
        return tuple(word.text for word in self.words)

    @cached_property
    def marked(self) -> str:
        return "".join(word.mark + word.text for word in self.words)

    @cached_property
    def offsets(self) -> list[int]:
        """Where each word starts in `marked`, and where the last one ends."""
        offsets = [0]
        for text in self.texts:
            offsets.append(offsets[-1] + 1 + len(text))
        return offsets

    def clauses(self) -> list["Sentence"]:
        return [Sentence(tuple(run)) for _, run in groupby(self.words, lambda word: word.clause)]

    def part(self, start: int, end: int | None = None) -> Self:
        return replace(self, words=self.words[start:end])


def _is_owners(word: str, names: Collection[str]) -> bool:
    """As in "Leos turn"."""
    return word.endswith("s") and word[:-1] in names
