"""Tells a slip of the fingers from another word."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from assistant.language.sounds import looked_up

_CLOSE_ENOUGH = 0.75


def mended(typed: str, expected: Iterable[str], common: Collection[str]) -> str:
    """The expected word that it is nearest to, unless another is as near."""
    scored = sorted(((_likeness(typed, word), word) for word in expected), reverse=True)
    near = [(likeness, word) for likeness, word in scored[:2] if likeness >= _CLOSE_ENOUGH]
    if not near or (len(near) > 1 and near[0][0] == near[1][0]):
        return typed
    word = near[0][1]
    return typed if _is_another_word(typed, word, common) else word


def _is_another_word(typed: str, word: str, common: Collection[str]) -> bool:
    """ "Think" is not "tink", nor "unpause" "pause". But "role" is "roll"."""
    ways = set(looked_up(typed))
    if ways & set(looked_up(word)):
        return False
    return typed in common or (typed[0] != word[0] and (bool(ways) or len(typed) > len(word) + 1))


def _likeness(typed: str, word: str) -> float:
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
