"""Matches a typed line to a phrase, forgiving case, punctuation, padding and small typos."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from assistant.engine.words import Phrase
from assistant.language.grammar import DIGITS, Grammar

Words = tuple[str, ...]
_CLOSE_ENOUGH = 0.75
_DIGITS = {str(digit): word for digit, word in enumerate(DIGITS)}


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Lower-case words without accents or punctuation, and with single digits spelt out."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return tuple(_DIGITS.get(word, word) for word in re.findall(r"\w+", kept))


def exact(line: str, phrases: Iterable[Phrase]) -> Phrase | None:
    """The first phrase that the line spells."""
    typed = words_of(line)
    return next((phrase for phrase in phrases if typed and words_of(phrase.text) == typed), None)


def approximate(line: str, phrases: Sequence[Phrase], grammar: Grammar) -> Phrase | None:
    """The phrase that the line is nearest to, unless another meaning is as near."""
    spellings = [(words_of(phrase.text), phrase) for phrase in phrases]
    scored = [
        (likeness, phrase)
        for typed in _without_padding(words_of(line), grammar)
        for spelling, phrase in spellings
        if (likeness := _likeness(typed, spelling)) >= _CLOSE_ENOUGH
    ]
    if not scored:
        return None
    best = max(likeness for likeness, _ in scored)
    nearest = [phrase for likeness, phrase in scored if likeness == best]
    meanings = {phrase.meaning for phrase in nearest}
    return nearest[0] if len(meanings) == 1 else None


def _without_padding(words: Words, grammar: Grammar) -> Iterator[Words]:
    yield words
    for before in grammar.wordings("padding", "before"):
        lead = words_of(" ".join(before))
        if words[: len(lead)] == lead and len(words) <= 12:
            yield from _without_padding(words[len(lead) :], grammar)
    for after in grammar.wordings("padding", "after"):
        if words[-len(after) :] == after:
            yield words[: -len(after)]


def _likeness(typed: Words, spelling: Words) -> float:
    if not typed or len(typed) != len(spelling):
        return 0
    return min(map(_word_likeness, typed, spelling))


def _word_likeness(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if _undrawn(typed) == _undrawn(word) and not word.isdigit():
        return 0.95
    if len(word) < 4:
        # One letter turns a short word into another: "no", "not".
        return 0.8 if len(word) == 3 and sorted(typed) == sorted(word) else 0
    if abs(len(typed) - len(word)) > 2:
        return 0
    return SequenceMatcher(None, typed, word).ratio()


@lru_cache(maxsize=1024)
def _undrawn(word: str) -> str:
    """Makes "yeees" and "yes" the same."""
    return re.sub(r"(.)\1+", r"\1", word)
