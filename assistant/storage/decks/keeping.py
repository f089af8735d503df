"""Adds the table's typed scenes to a deck in the user's own folder."""

from collections.abc import Sequence

from assistant import folders
from assistant.storage.decks.loading import MAX_BYTES
from assistant.storage.text_files import LINE_END, read_text_file, write_atomically


def keep_scenes(deck: str, scenes: Sequence[str]) -> None:
    """The file is written as UTF-8, since a scene may have letters that its encoding lacks."""
    path = folders.decks() / f"{deck}.txt"
    text = read_text_file(path, MAX_BYTES).text.rstrip() if path.exists() else ""
    lines = LINE_END.split(text) if text else []
    lines += [scene for scene in scenes if scene not in lines]
    write_atomically(path, "\n".join([*lines, ""]).encode())
