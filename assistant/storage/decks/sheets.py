"""Finds the column of scenes in a spreadsheet, or in its CSV or TSV."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import dropwhile
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from assistant.storage.decks.lists import (
    Entry,
    Found,
    Note,
    ends_sentence,
    fold_heading,
    is_scene_heading,
)
from assistant.storage.text_files import file_error
from assistant.user_text import clean_text

_SEPARATORS = "\t;,|"
_ROWS_ABOVE_HEADER = 20
# Taken only where no column is called "scene", and in this order.
_OTHER_HEADINGS = ("text", "description", "situation", "prompt")
_OPEN_QUOTE = "a quote opens here and never closes."
_NAME_THE_COLUMN = 'Put a header row on top, with "scene" over the scenes.'


class Row(NamedTuple):
    line: int
    cells: list[str]


def scene_columns(headings: Collection[str]) -> list[int]:
    columns = [index for index, heading in enumerate(headings) if is_scene_heading(heading)]
    other = text_column(headings)
    return columns or ([] if other is None else [other])


def is_sheet(lines: list[str]) -> bool:
    """Spreadsheets also save as .txt."""
    filled = [line for line in lines if line.strip()]
    if len(filled) > 1 and all("\t" in line.strip() for line in filled):
        return True
    headers = (re.split(f"[{_SEPARATORS}]", line) for line in filled[:_ROWS_ABOVE_HEADER])
    return any(_is_header(cells) and len(cells) > 1 for cells in headers)


def scenes_in_rows(rows: list[Row], path: Path) -> Found:
    headers = [row for row in rows[:_ROWS_ABOVE_HEADER] if _is_header(row.cells)]
    if len({n for row in rows for n, cell in enumerate(row.cells) if cell.strip()}) == 1:
        return Found([Entry(line, "".join(cells)) for line, cells in rows])
    if header := max(headers, key=_filled, default=None):
        return _under_header(header, rows[rows.index(header) + 1 :], path)
    below_titles = list(dropwhile(lambda row: _filled(row) < 2, rows))
    return _wordiest_column(below_titles or rows, path)


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def holds_the_scenes(named: list[str], other: list[str]) -> bool:
    """Whether "scene" is over the scenes, and not over their numbers or titles."""

    def are_sentences(cells: list[str]) -> bool:
        return 2 * sum(ends_sentence(cell) and " " in cell for cell in cells) > len(cells)

    much_shorter = 2 * sum(map(len, named)) < sum(map(len, other))
    return are_sentences(named) or not (much_shorter or are_sentences(other))


def text_column(headings: Iterable[str]) -> int | None:
    folded = [fold_heading(heading) for heading in headings]
    return next((folded.index(name) for name in _OTHER_HEADINGS if name in folded), None)


def scenes_in_sheet(lines: list[str], path: Path) -> Found:
    separators = _SEPARATORS
    if declared := re.fullmatch(r'"?sep=([^"\s]|\t)"?\s*', lines[0], re.IGNORECASE):
        separators, lines = declared[1], ["", *lines[1:]]
    # Sniffers are misled by a title row, and by the commas in sentences, so the header decides.
    readings = {separator: _rows(lines, separator, path) for separator in separators}
    headers = [
        (_filled(row), len(row.cells), -row.line, separator, index)
        for separator, rows in readings.items()
        for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER])
        if _is_header(row.cells)
    ]
    # A title may be "Scenes" too, so the fullest header is the true one.
    _, width, above, separator, index = max(headers, default=(0, 0, 0, "", 0))
    if width > 1:
        header, *body = readings[separator][index:]
        _check_quotes(lines, body, separator, path)
        _check_split(lines, header, body, separator, path)
        return _under_header(header, body, path)
    for separator, rows in readings.items():
        if body := _regular_rows(rows, lines, separator):
            _check_quotes(lines, body, separator, path)
            return _wordiest_column(body, path)
    return Found(_single_column(lines, -above, path))


def _is_header(cells: list[str]) -> bool:
    # A scene can hold the word "scene" between commas, but it reads as a sentence.
    prose = any(
        len(cell.split()) > 8 or (cell.endswith((".", "!")) and len(cell.split()) > 2)
        for cell in cells
    )
    return not prose and bool(scene_columns(cells))


def _rows(lines: list[str], separator: str, path: Path) -> list[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            source = lines[line - 1]
            if separator == "\t" and reader.line_num == line and _quotes_are_speech(source):
                cells = source.split("\t")
            if any(map(clean_text, cells)) and not source.startswith("# "):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise file_error(path, "this cell is too long, or its quote never closes.", line) from None
    return rows


def _quotes_are_speech(line: str) -> bool:
    """Between tabs, many programs quote nothing."""
    return line.count('"') % 2 == 0 and not _is_well_quoted([line], "\t")


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _check_quotes(lines: list[str], rows: list[Row], separator: str, path: Path) -> None:
    """A quote left open swallows the rows below it."""
    for line, cells in rows:
        breaks = sum(cell.count("\n") for cell in cells)
        if breaks and not _is_well_quoted(lines[line - 1 : line + breaks], separator):
            raise file_error(path, _OPEN_QUOTE, line)


def _check_split(
    lines: list[str], header: Row, body: list[Row], separator: str, path: Path
) -> None:
    """A comma in a scene without quotes cuts it in two."""
    column = scene_columns(header.cells)[0]
    spaced = f"{separator} " in lines[header.line - 1]
    for line, cells in body:
        scene, after = [*cells[column:], "", ""][:2]
        runs_on = (
            after[:1].isalpha()
            and scene[-1:].isalpha()
            and f"{scene}{separator} {after}" in lines[line - 1]
        )
        if (runs_on and not spaced) or any(map(str.strip, cells[len(header.cells) :])):
            problem = "this row doesn't fit the header. Put its scene in double quotes."
            raise file_error(path, problem, line)


def _under_header(header: Row, body: list[Row], path: Path) -> Found:
    columns = scene_columns(header.cells)
    body = [row for row in body if row.cells != header.cells]
    if len(columns) > 1:
        return _wordiest_column(body, path, columns)
    entries = _column(body, columns[0])
    if (other := text_column(header.cells)) is not None and other != columns[0]:
        beside = _column(body, other)
        if not holds_the_scenes(*([text for _, text in each] for each in (entries, beside))):
            return Found(beside, (Note("column", header.line, header.cells[other]),))
    if entries and all(text.strip().isdigit() for _, text in entries):  # Headed "Scene #".
        return _wordiest_column(body, path)
    empty = (row for row in body if not "".join(row.cells[columns[0] :][:1]).strip())
    return Found(entries, tuple(Note("no-scene", line, " ".join(cells)) for line, cells in empty))


def _regular_rows(rows: list[Row], lines: list[str], separator: str) -> list[Row]:
    """The rows below any title, if this separator really makes columns of them."""
    wide = [row for row in rows if len(row.cells) > 1]
    if not wide:
        return []
    width = Counter(len(row.cells) for row in wide).most_common(1)[0][0]
    body = rows[[len(row.cells) for row in rows].index(width) :]
    # In a sentence a comma has a space after it, or digits on both sides.
    between_cells = re.compile(
        r"\t" if separator == "\t" else r"(?!(?<=\d),\d{3}\b)" + re.escape(separator) + "(?! )"
    )
    tabular = sum(
        "\n" in "".join(row.cells)
        or bool(between_cells.search(lines[row.line - 1]))
        or row.cells[0].isdigit()
        for row in body
        if len(row.cells) > 1
    )
    return body if 2 * tabular > len(rows) else []


def _wordiest_column(body: list[Row], path: Path, among: list[int] | None = None) -> Found:
    if not body:
        return Found([])
    lengths = {
        column: fmean(len(cell) for row in body for cell in row.cells[column : column + 1] or [""])
        for column in among or range(min(100, max(len(row.cells) for row in body)))
    }
    best, *others = sorted(lengths, key=lambda column: -lengths[column])
    if others and 2 * lengths[others[0]] > lengths[best]:
        first, second = sorted((best + 1, others[0] + 1))
        advice = 'Call only one of them "scene".' if among else _NAME_THE_COLUMN
        raise file_error(path, f"the scenes could be in column {first} or {second}. {advice}")
    entries = _column(body, best)
    # A header in words of the user's own is short, and holds no sentence and no number.
    headed = all(not cell.isdigit() and not ends_sentence(cell) for cell in body[0].cells)
    if not among and headed and entries and 2 * len(entries[0].text) < lengths[best]:
        below = [entry for entry in entries if entry.text != entries[0].text]
        return Found(below, (Note("column", *entries[0]),))
    return Found(entries)


def _column(rows: list[Row], column: int) -> list[Entry]:
    cells = [Entry(row.line, row.cells[column]) for row in rows if column < len(row.cells)]
    return [cell for cell in cells if cell.text.strip()]


def _single_column(lines: list[str], header_line: int, path: Path) -> list[Entry]:
    """Commas are part of the scenes here: where semicolons separate, nothing quotes them."""
    entries = []
    below = enumerate(lines[header_line:], header_line + 1)
    for number, line in below:
        parts = [line.strip()]
        broken = parts[0].startswith('"') and line.count('"') % 2
        if broken:  # A cell with line breaks in it.
            for _, more in below:
                parts.append(more)
                if more.count('"') % 2:
                    break
        text = " ".join(parts).rstrip(",;\t ")
        if text.startswith('"') and text.endswith('"') and '"' not in text[1:-1].replace('""', ""):
            text = text[1:-1].replace('""', '"')
        elif broken:
            raise file_error(path, _OPEN_QUOTE, number)
        entries.append(Entry(number, text))
    return entries
