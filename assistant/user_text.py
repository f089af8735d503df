"""Users' own words, made safe to print, speak and save."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

MAX_SCENE = 500
_TERMINAL_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# The zero-width joiners stay: Persian, Indic scripts and emoji need them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def clean_text(text: str) -> str:
    """One line that is safe to print, speak and save."""
    visible = _INVISIBLE.sub("", _TERMINAL_ESCAPE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def quoted(text: str) -> str:
    """A user's words, cut short enough for a message."""
    text = clean_text(text)
    return f'"{text[:50]}..."' if len(text) > 53 else f'"{text}"'


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:100].casefold(), list(choices), n=1)
    return f" Did you mean {close[0]}?" if close else ""
