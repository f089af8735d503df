"""Text as shown -> text that every voice says properly, and none takes for markup."""

import re
import unicodedata
from collections.abc import Mapping

from anyascii import anyascii

# Far above any line of the host's. A voice's time and memory grow with the length.
MOST_CHARACTERS = 600
# SSML and SAPI read <tags>; eSpeak, Piper and macOS read [[commands]].
_MARKUP = re.compile(r"[<>\[\]{}\\|^~*_`#]")
_SPOKEN_SIGNS = "£€°"


class Respeller:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = {_plain(written).lower(): said for written, said in spellings.items()}
        self._written = re.compile(rf"\b({'|'.join(map(re.escape, self._spellings))})\b", re.I)

    def __call__(self, text: str) -> str:
        """Empty where there is nothing to say."""
        plain = _plain(text[:MOST_CHARACTERS])[:MOST_CHARACTERS]
        said = self._written.sub(lambda match: self._spellings[match[0].lower()], plain)
        return said if any(map(str.isalnum, said)) else ""


def _plain(text: str) -> str:
    letters = "".join(map(_in_latin, unicodedata.normalize("NFC", text)))
    return " ".join(_MARKUP.sub(" ", letters).split()).lstrip("-.,;:!? ")


def _in_latin(character: str) -> str:
    """English voices spell other scripts out, or say "Chinese letter"."""
    if character in _SPOKEN_SIGNS:
        return character
    if character in "\N{EM DASH}\N{EN DASH}":
        return ", "
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    return " " if category[0] == "C" or category == "So" else anyascii(character)
