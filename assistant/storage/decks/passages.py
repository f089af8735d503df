"""What every format is read into: all of a file's text, in pieces that know their place."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

_SENTENCE_END = re.compile(r"[.!?\u2026\u3002\uff01\uff1f]\W*$")


class Passage(NamedTuple):
    line: int
    text: str = ""
    # Why it is no scene, where the format itself says so: "heading", "comment", "deleted".
    aside: str = ""
    # Tables and columns count from 1. Running text has 0.
    table: int = 0
    column: int = 0
    sheet: str = ""


# Passages that are no scenes, each with the reason.
LeftOut = Iterator[tuple[Passage, str]]


def grouped(passages: Iterable[Passage], field: str) -> dict[Any, list[Passage]]:
    groups: dict[Any, list[Passage]] = {}
    for passage in passages:
        groups.setdefault(getattr(passage, field), []).append(passage)
    return groups


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def ends_sentence(text: str) -> bool:
    """The heading "No." doesn't count."""
    return len(text.strip()) > 4 and bool(_SENTENCE_END.search(text.rstrip()[-10:]))
