"""A deck of scenes: a shipped one, or a file of the user's.

Every word in a file is in a scene, or in a note of what was left out, or the file is refused.
A reader turns all of the file's text into passages, and a sieve can only give one a reason to go.
"""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from html import unescape
from html.entities import html5
from pathlib import Path

from assistant.errors import UserError
from assistant.storage.decks import delimited, lists, office, own_folder, tables, web_pages
from assistant.storage.decks.paragraphs import unwrapped
from assistant.storage.decks.passages import Passage, grouped, words
from assistant.storage.decks.yaml_lists import read_yaml
from assistant.storage.text_files import LINE_END, file_error, read_bytes, read_text_file
from assistant.user_text import MAX_SCENE, clean_text, did_you_mean, quoted

MAX_BYTES = 2_000_000
MAX_OFFICE_BYTES = 10_000_000
MAX_LINES = 50_000
MAX_SCENES = 5_000
# Text that was escaped twice has "&amp;quot;" for "&quot;".
_WEB_ESCAPE = re.compile(r"&(?:amp;)*((#)\w{1,8};|\w+;)")
_MARKUP = re.compile(r"(?i)<(?:!doctype|\?xml|html|body|p|li|ul|ol|div|table)\b[^>]*>")


@dataclass(frozen=True)
class Deck:
    scenes: tuple[str, ...]
    # What was left out, or could be read in two ways, by the reason.
    notes: Mapping[str, list[Passage]] = field(default_factory=dict)


def load_deck(name_or_path: str, shipped: Mapping[str, tuple[str, ...]]) -> Deck:
    for name, deck in shipped.items():
        if re.sub("[-_ ]", "", name_or_path.casefold()) == name.replace("-", ""):
            return Deck(deck)
    path = _find(name_or_path, shipped)
    cleaned = (each._replace(text=_cleaned(each.text)) for each in _read(path))
    passages = sorted((each for each in cleaned if words(each.text)), key=lambda each: each.line)
    left_out = {each: each.aside for each in passages if each.aside}
    cells = partial(tables.other_cells, path=path)
    for sieve in (tables.other_sheets, lists.comments, cells, lists.headings):
        left_out.update(sieve([each for each in passages if each not in left_out]))
    texts = lists.unmarked([each for each in passages if each not in left_out])
    left_out.update(lists.repeats(texts))
    scenes = [each for each in texts if each not in left_out]
    if not scenes:
        raise file_error(path, "there are no scenes in it. Write one scene a line.")
    if len(scenes) > MAX_SCENES:
        raise file_error(path, f"there are too many scenes. The limit is {MAX_SCENES:,}.")
    if too_long := [scene.line for scene in scenes if len(scene.text) > MAX_SCENE]:
        problem = f"this scene is too long. The limit is {MAX_SCENE} characters."
        raise file_error(path, f"{problem} Put each scene on a line of its own.", too_long[0])
    noted = left_out | dict(lists.doubts(scenes))
    notes = (each._replace(aside=noted[each]) for each in passages if each in noted)
    return Deck(tuple(texts[each] for each in scenes), grouped(notes, "aside"))


def _cleaned(text: str) -> str:
    """Only whole web escapes are undone: html.unescape alone finds "&not" in "pens&notes"."""
    whole = _WEB_ESCAPE.sub(
        lambda m: html5.get(m[1]) or (unescape(f"&{m[1]}") if m[2] else m[0]), text
    )
    return clean_text(whole)


def _find(name_or_path: str, shipped: Collection[str]) -> Path:
    # Unlike pathlib's, this doesn't raise on an unknown ~user.
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111
    if name_or_path and (found := _in_any_case(path)):
        return found
    if own := own_folder.find(name_or_path):
        return own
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


def _read(path: Path) -> list[Passage]:
    if read_bytes(path, MAX_OFFICE_BYTES).startswith(office.SIGNATURES):
        return office.read_office_file(path)
    lines = LINE_END.split(read_text_file(path, MAX_BYTES).text)
    if len(lines) > MAX_LINES:
        raise file_error(path, f"there are too many lines. The limit is {MAX_LINES:,}.")
    # Notepad turns deck.csv into deck.csv.txt.
    suffix = Path(path.name.casefold().removesuffix(".txt")).suffix
    if suffix in (".md", ".markdown"):
        return web_pages.read_markdown(lines)
    if suffix in (".html", ".htm"):
        return web_pages.Page().passages("\n".join(lines))
    if suffix in (".xml", ".mht") or _MARKUP.search("\n".join(lines)[:1000]):
        raise file_error(path, "this is a web page or XML. Copy its scenes into a plain text file.")
    if suffix in (".yaml", ".yml", ".json"):
        return read_yaml(lines, path)
    if suffix in (".csv", ".tsv", ".tab") or delimited.has_columns(lines):
        return delimited.read_delimited(lines, path)
    return list(unwrapped([Passage(number, line) for number, line in enumerate(lines, 1)]))
