"""Finds the sheet, the tables and the column that hold the scenes."""

from itertools import pairwise
from pathlib import Path

from assistant.storage.decks.lists import SCENE_HEADING, is_marked, may_be_heading
from assistant.storage.decks.passages import LeftOut, Passage, ends_sentence, grouped, words
from assistant.storage.text_files import file_error

_HEADER_WITHIN_ROWS = 20
# Taken only where no column called "scene" has the scenes, and in this order.
_TEXT_HEADINGS = ("text", "description", "situation", "prompt")
_Cells = list[Passage]


def names_scenes(text: str) -> bool:
    return bool(SCENE_HEADING.fullmatch(text)) or " ".join(words(text)) in _TEXT_HEADINGS


def header_of(cells: _Cells) -> _Cells:
    """A title may be "Scenes" too, so the fullest header is the true one."""
    rows = list(grouped(cells, "line").values())[:_HEADER_WITHIN_ROWS]
    headers = (row for row, below in pairwise([*rows, []]) if _is_header(row, below))
    return max(headers, key=lambda row: (len(row), row[-1].column), default=[])


def _is_header(row: _Cells, below: _Cells) -> bool:
    prose = any(len(c.text.split()) > (2 if c.text.endswith((".", "!")) else 8) for c in row)
    longest = max(below or row, key=lambda cell: len(cell.text))
    title = len(row) == 1 and longest.column != row[0].column
    return not prose and not title and any(names_scenes(cell.text) for cell in row)


def other_sheets(passages: _Cells) -> LeftOut:
    sheets = grouped(passages, "sheet")
    named = [name for name, cells in sheets.items() if names_scenes(name) or header_of(cells)]
    best = max(named or sheets, key=lambda name: len(grouped(sheets[name], "line")), default="")
    return ((each, "sheet") for each in passages if each.sheet != best)


def other_cells(passages: _Cells, path: Path) -> LeftOut:
    """Reads each table with a known header, or else the longest if it is longer than the text."""
    tables = {0: list[Passage]()} | grouped(passages, "table")
    longest = max(tables, key=lambda number: len(grouped(tables[number], "line")))
    text, scenes = tables.pop(0), 0
    chosen = {number for number, cells in tables.items() if header_of(cells)} or {longest}
    for number, cells in tables.items():
        if number not in chosen:
            yield from ((cell, "table") for cell in cells)
            continue
        header, rows = header_of(cells), list(grouped(cells, "line").values())
        # Titles stand above the header, or alone above rows that mostly have several cells.
        full = [row for row in rows if len(row) > 1 or not may_be_heading(row[0].text)]
        top = rows.index(header or (full if 2 * len(cells) > 3 * len(rows) else rows)[0])
        text += [cell for row in rows[:top] for cell in row]
        reasons = dict(_beside_the_scenes(header, rows[top:], path))
        scenes += sum(map(len, rows[top:])) - len(reasons)
        yield from reasons.items()
    # Text with no more sentences than the tables have scenes only introduces them.
    if scenes and sum(ends_sentence(each.text) or is_marked(each.text) for each in text) <= scenes:
        yield from ((each, "outside") for each in text)


def _beside_the_scenes(header: _Cells, rows: list[_Cells], path: Path) -> LeftOut:
    names = [cell.text for cell in header]
    body = [cell for row in rows if [cell.text for cell in row] != names for cell in row]
    column = scene_column(header, grouped(body, "column"), path)
    # A header in words of the user's own is short, and holds no sentence and no number.
    plain = len(rows[0]) > 1 and not any(c.text.isdigit() or ends_sentence(c.text) for c in rows[0])
    short = plain and not header and 2 * len(column[0].text) * len(rows) < _size(column)
    if short and (len(column[0].text.split()) < 4 or _are_sentences(column)):
        names = [cell.text for cell in rows[0]]
    scenes = set(column)
    for row in rows:
        if [cell.text for cell in row] == names:
            yield from ((cell, "columns" if header else "heading") for cell in row)
        else:
            # A form's spare rows have only their numbers.
            lost = scenes.isdisjoint(row) and not all(cell.text.isdigit() for cell in row)
            yield from ((c, "no-scene" if lost else "columns") for c in row if c not in scenes)


def scene_column(header: _Cells, columns: dict[int, _Cells], path: Path) -> _Cells:
    named = [columns.get(c.column, []) for c in header if SCENE_HEADING.fullmatch(c.text)]
    texts = [c.column for name in _TEXT_HEADINGS for c in header if words(c.text) == [name]]
    if len(known := [*named, *(columns.get(n, []) for n in texts[:1])]) and len(named) < 2:
        # "Scene" may stand over the scenes' titles or numbers.
        titles = 2 * _size(known[0]) < _size(known[-1]) or _are_sentences(known[-1])
        scenes = known[-1] if titles and not _are_sentences(known[0]) else known[0]
        if not scenes or not all(cell.text.isdigit() for cell in scenes):
            return scenes
    best, *others = sorted(named if named[1:] else columns.values(), key=_size, reverse=True)
    if others and 2 * _size(others[0]) > _size(best):
        first, second = sorted((best[0].column, others[0][0].column))
        advice = 'Put a header row on top, with "scene" over only one of them.'
        raise file_error(path, f"the scenes could be in column {first} or {second}. {advice}")
    return best


def _size(cells: _Cells) -> int:
    return sum(len(cell.text) for cell in cells)


def _are_sentences(cells: _Cells) -> bool:
    return 2 * sum(ends_sentence(cell.text) and " " in cell.text for cell in cells) > len(cells)
