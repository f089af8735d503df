"""Texts as Whisper reads and writes them."""

import json
import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from anyascii import anyascii

Tokens = tuple[int, ...]

# Its special tokens.
START = 50257
NO_TIMES = 50362
NO_SPEECH = 50361
_ENDINGS = ("<|endoftext|>", ".", "!", "?", ",", "...")
_SPACE = "Ġ"


def in_prose(text: str) -> str:
    text = re.sub(r"\bi\b", "I", " ".join((anyascii(text) or "oh").split()))
    return text[:1].upper() + text[1:]


class Tokeniser:
    def __init__(self, vocabulary: Path) -> None:
        self._ids: dict[str, int] = json.loads(vocabulary.read_bytes())
        self._pieces: list[str] = sorted(self._ids, key=self._ids.__getitem__)
        self.endings = [self._ids[ending] for ending in _ENDINGS]
        self.full_stop = self._ids["."]
        self.split = lru_cache(maxsize=1024)(self._split)

    def piece(self, token: int) -> str:
        return self._pieces[token].replace(_SPACE, " ")

    def _split(self, text: str) -> Tokens:
        """Byte-pair encoding of ASCII words. A piece's number is also its turn to be merged."""
        tokens: list[int] = []
        for word in re.findall(rf"{_SPACE}?[A-Za-z0-9]+|'[a-z]+", f" {text}".replace(" ", _SPACE)):
            pieces = list(word)
            while merges := [
                (self._ids[a + b], n)
                for n, (a, b) in enumerate(pairwise(pieces))
                if a + b in self._ids
            ]:
                n = min(merges)[1]
                pieces[n : n + 2] = [pieces[n] + pieces[n + 1]]
            tokens += (self._ids[piece] for piece in pieces)
        return tuple(tokens)
