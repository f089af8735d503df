"""Text as shown -> text that every voice says properly, and none takes for markup."""

import re
import unicodedata
from collections.abc import Mapping

from anyascii import anyascii

from assistant.speech.numerals import numerals_as_said
from assistant.speech.shorthand import shorthand_as_said

# Far above any line of the host's. A voice's time and memory grow with the length.
MOST_CHARACTERS = 600
# Signs and abbreviations are longer in words.
_MOST_SPOKEN = 2 * MOST_CHARACTERS
# SSML and SAPI read <tags>; eSpeak, Piper and macOS read [[commands]].
_MARKUP = re.compile(r"[<>\[\]{}\\|^~*_`#]")
_SPOKEN_SIGNS = "£€¥₹¢°"
_SIGNS_IN_WORDS = {"\N{EM DASH}": ", ", "\N{EN DASH}": ", ", "²": " squared", "³": " cubed"}
_DASH_OF_A_RANGE = re.compile(r"(?<=\d)\N{EN DASH}(?=[$£€]?\d)")


class Respeller:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = {_latin(written).lower(): said for written, said in spellings.items()}
        self._written = re.compile(rf"\b({'|'.join(map(re.escape, self._spellings))})\b", re.I)

    def __call__(self, text: str) -> str:
        """Empty where there is nothing to say."""
        latin = _latin(text[:MOST_CHARACTERS])[:MOST_CHARACTERS]
        plain = _without_markup(shorthand_as_said(numerals_as_said(latin)))[:_MOST_SPOKEN]
        said = self._written.sub(lambda match: self._spellings[match[0].lower()], plain)
        return said if any(map(str.isalnum, said)) else ""


def _without_markup(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split()).lstrip("-.,;:!? ")


def _latin(text: str) -> str:
    composed = unicodedata.normalize("NFC", _DASH_OF_A_RANGE.sub("-", text))
    return " ".join("".join(map(_in_latin, composed)).split())


def _in_latin(character: str) -> str:
    """English voices spell other scripts out, or say "Chinese letter"."""
    if character in _SPOKEN_SIGNS:
        return character
    if character in _SIGNS_IN_WORDS:
        return _SIGNS_IN_WORDS[character]
    category = unicodedata.category(character)
    if category == "No":  # Or "1½" would become "11/2".
        return f" {anyascii(character)}"
    if category == "Cf":
        return ""
    return " " if category[0] == "C" or category == "So" else anyascii(character)
