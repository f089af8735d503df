"""The folder of the user's own decks, which the lobby offers by name."""

import re
from contextlib import suppress
from pathlib import Path

from assistant import folders
from assistant.user_text import clean_text

# Each is read at the start, and listened for in the lobby.
MOST_DECKS = 20
_SUFFIXES = (
    *(".txt", ".md", ".markdown", ".html", ".htm", ".csv", ".tsv", ".xlsx", ".ods", ".docx"),
    *(".yaml", ".yml", ".json"),
)


def decks() -> dict[str, Path]:
    """The latest to be changed, by their names as they are said."""
    files: list[Path] = []
    with suppress(OSError):
        files = sorted(filter(_is_a_deck, folders.decks().iterdir()), key=_newest_first)
    return {_spoken(file.stem): file for file in reversed(files[:MOST_DECKS])}


def find(name: str) -> Path | None:
    wanted = _spoken(name).casefold()
    return next((file for said, file in decks().items() if said.casefold() == wanted), None)


def _is_a_deck(file: Path) -> bool:
    """Word and LibreOffice leave their locks beside a file that is open."""
    hidden = file.name.startswith((".", "~"))
    sayable = any(map(str.isalnum, file.stem))
    return file.suffix.casefold() in _SUFFIXES and file.is_file() and sayable and not hidden


def _newest_first(file: Path) -> tuple[float, str]:
    return -file.stat().st_mtime, file.name


def _spoken(name: str) -> str:
    return clean_text(re.sub("[-_.]", " ", name))
