"""Spells a pronunciation with words that a model has: "Mateusz" as "ma tay whoosh"."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.evidence.recogniser import Tokens
from assistant.language.sounds import Phones, dictionary, distance, is_vowel

_LONGEST_PIECE = 7
# Added to the phone distance for each word, and for each phone that is left out.
_NEW_WORD = 0.25
_LEFT_OUT = 1.0
# Words are filed by their outline: consonants without voicing, and every vowel alike.
_VOICELESS = {"B": "P", "D": "T", "G": "K", "V": "F", "Z": "S", "ZH": "SH", "JH": "CH", "DH": "TH"}


@cache
def _mark(phone: str) -> str:
    phone = _VOICELESS.get(phone, phone)
    return "a" if is_vowel(phone) else phone if len(phone) == 1 else phone[0].lower()


def _outline(phones: Sequence[str]) -> bytes:
    return "".join(map(_mark, phones)).encode()


@cache
def _index() -> tuple[NDArray[np.bytes_], NDArray[np.int32]]:
    """Sorted outlines, and where each entry starts in the dictionary. Arrays keep it small."""
    text = dictionary()

    def entries() -> Iterator[tuple[bytes, int]]:
        start = 1
        while (end := text.find("\n", start)) > 0:
            phones = text[start:end].split()[1:]
            if len(phones) <= _LONGEST_PIECE:
                yield _outline(phones), start
            start = end + 1

    table = np.fromiter(entries(), [("outline", f"S{_LONGEST_PIECE}"), ("start", np.int32)])
    order = np.argsort(table["outline"], kind="stable")
    return table["outline"][order], table["start"][order]


def _words_like(
    phones: Phones, known: Callable[[str], bool], count: int
) -> list[tuple[float, str]]:
    (outlines, starts), text, outline = _index(), dictionary(), _outline(phones)
    found: dict[Phones, str] = {}
    for start in starts[outlines.searchsorted(outline) : outlines.searchsorted(outline, "right")]:
        entry, *theirs = text[start : text.find("\n", start)].split()
        word = entry.partition("(")[0]
        if tuple(theirs) not in found and word.isalpha() and known(word):
            found[tuple(theirs)] = word
    return sorted((distance(phones, theirs), word) for theirs, word in found.items())[:count]


def sound_alikes(phones: Phones, known: Callable[[str], bool], count: int) -> list[Tokens]:
    """The closest runs of known words, best first."""
    best: list[list[tuple[float, Tokens]]] = [[(0.0, ())]]
    for end in range(1, len(phones) + 1):
        runs = [(cost + _LEFT_OUT, run) for cost, run in best[-1]]
        for start in range(max(0, end - _LONGEST_PIECE), end):
            for apart, word in _words_like(phones[start:end], known, count):
                runs += [(cost + apart + _NEW_WORD, (*run, word)) for cost, run in best[start]]
        best.append(sorted(runs)[: count + 1])
    return list(dict.fromkeys(run for _, run in best[-1] if run))[:count]
