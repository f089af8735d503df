"""A deck of scenes: a shipped one, or a file of the user's."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import UserError
from assistant.storage.decks import office
from assistant.storage.decks.lists import Entry, Found, Note, scenes_in_list
from assistant.storage.decks.paragraphs import unwrapped
from assistant.storage.decks.sheets import is_sheet, scenes_in_sheet
from assistant.storage.decks.yaml_lists import scenes_in_yaml
from assistant.storage.text_files import LINE_END, file_error, read_bytes, read_text_file
from assistant.user_text import clean_text, did_you_mean, quoted

MAX_BYTES, MAX_OFFICE_BYTES = 2_000_000, 10_000_000
MAX_LINES = 50_000
MAX_SCENES = 5_000
MAX_SCENE = 500
_MARKUP = re.compile(r"<(?:!doctype|\?xml|html|body|p|li|ul|ol|div|table)\b[^>]*>", re.IGNORECASE)


@dataclass(frozen=True)
class Deck:
    scenes: tuple[str, ...]
    # What was left out, or could be read in two ways, in the order of the file.
    notes: tuple[Note, ...] = ()


def load_deck(name_or_path: str, shipped: Mapping[str, tuple[str, ...]]) -> Deck:
    for name, deck in shipped.items():
        if re.sub("[-_ ]", "", name_or_path.casefold()) == name.replace("-", ""):
            return Deck(deck)
    path = _find(name_or_path, shipped)
    entries, of_the_file = _entries(path)
    for line, text in entries:
        if len(" ".join(text.split())) > MAX_SCENE:
            problem = f"this scene is too long. The limit is {MAX_SCENE} characters."
            raise file_error(path, f"{problem} Put each scene on a line of its own.", line)
    listed, of_the_list = scenes_in_list(entries)
    # One note a line is enough, and the later has the last word.
    notes = {note.line or note: note for note in (*of_the_file, *of_the_list)}
    scenes: dict[str, Entry] = {}
    for entry in listed:
        if scenes.setdefault(entry.text.casefold(), entry) != entry:
            notes[entry.line] = Note("repeat", *entry)
    if not scenes:
        raise file_error(path, "there are no scenes in it. Write one scene a line.")
    if len(scenes) > MAX_SCENES:
        raise file_error(path, f"there are too many scenes. The limit is {MAX_SCENES:,}.")
    in_order = sorted(notes.values(), key=lambda note: note.line)
    return Deck(tuple(text for _, text in scenes.values()), tuple(in_order))


def _find(name_or_path: str, shipped: Collection[str]) -> Path:
    # Unlike pathlib's, this doesn't raise on an unknown ~user.
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111
    if name_or_path and (found := _in_any_case(path)):
        return found
    if path.suffix or len(path.parts) > 1:
        raise file_error(path, "there is no such deck file.")
    choices = f"Choose {', '.join(shipped)}, or a file of your own."
    hint = did_you_mean(name_or_path, shipped)
    raise UserError(f"There is no deck {quoted(name_or_path)}. {choices}{hint}")


def _in_any_case(path: Path) -> Path | None:
    if os.path.lexists(path):
        return path
    wanted = clean_text(path.name).casefold()
    try:
        alike = [p for p in path.parent.iterdir() if clean_text(p.name).casefold() == wanted]
    except (OSError, ValueError):
        return None
    return alike[0] if len(alike) == 1 else None


def _entries(path: Path) -> Found:
    if read_bytes(path, MAX_OFFICE_BYTES).startswith(office.SIGNATURES):
        return office.scenes_in_office_file(path)
    text = read_text_file(path, MAX_BYTES).text
    lines = LINE_END.split(text)
    if len(lines) > MAX_LINES:
        raise file_error(path, f"there are too many lines. The limit is {MAX_LINES:,}.")
    # Notepad turns deck.csv into deck.csv.txt.
    suffix = Path(path.name.casefold().removesuffix(".txt")).suffix
    if suffix in (".html", ".htm", ".xml", ".mht") or _MARKUP.search(text[:1000]):
        raise file_error(path, "this is a web page or XML. Copy its scenes into a plain text file.")
    if suffix in (".yaml", ".yml", ".json"):
        return Found(scenes_in_yaml(text, path))
    if suffix in (".csv", ".tsv", ".tab") or is_sheet(lines):
        return scenes_in_sheet(lines, path)
    return unwrapped(lines)
