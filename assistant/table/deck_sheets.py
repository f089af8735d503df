"""Finds the column of scenes in a spreadsheet's CSV or TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from assistant.table.deck_lists import Entry, fold_heading, is_scene_heading
from assistant.text_files import clean_text, file_error

_SEPARATORS = "\t;,|"
_ROWS_ABOVE_HEADER = 20
# Taken only where no column is called "scene", and in this order.
_OTHER_HEADINGS = ("text", "description", "situation", "prompt")
_NAME_THE_COLUMN = 'Put a header row on top, with "scene" over the scenes.'


class _Row(NamedTuple):
    line: int
    cells: list[str]


def scene_columns(headings: Iterable[str]) -> list[int]:
    folded = [fold_heading(heading) for heading in headings]
    columns = [index for index, heading in enumerate(folded) if is_scene_heading(heading)]
    return columns or [folded.index(name) for name in _OTHER_HEADINGS if name in folded][:1]


def is_sheet(lines: list[str]) -> bool:
    """Spreadsheets also save as .txt."""
    filled = [line for line in lines if line.strip()]
    if len(filled) > 1 and all("\t" in line.strip() for line in filled):
        return True
    headers = (re.split(f"[{_SEPARATORS}]", line) for line in filled[:_ROWS_ABOVE_HEADER])
    return any(_is_header(cells) and len(cells) > 1 for cells in headers)


def scenes_in_sheet(lines: list[str], path: Path) -> list[Entry]:
    separators = _SEPARATORS
    if declared := re.fullmatch(r'"?sep=([^"\s]|\t)"?\s*', lines[0], re.IGNORECASE):
        separators, lines = declared[1], ["", *lines[1:]]
    readings = {separator: _rows(lines, separator, path) for separator in separators}
    headers = [
        (len(row.cells), -row.line, separator, index)
        for separator, rows in readings.items()
        for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER])
        if _is_header(row.cells)
    ]
    # A title may be "Scenes" too, so the widest header is the true one.
    width, above, separator, index = max(headers, default=(0, 0, "", 0))
    if width > 1:
        header, *body = readings[separator][index:]
        _check_quotes(lines, body, separator, path)
        return _under_header(header, body, path)
    if not width:
        for separator, rows in readings.items():
            if body := _regular_rows(rows, lines, separator):
                _check_quotes(lines, body, separator, path)
                return _wordiest_column(body, path)
    return _single_column(lines, -above, path)


def _is_header(cells: list[str]) -> bool:
    columns = scene_columns(cells)
    # A scene can hold such a word between commas, but it reads as a sentence.
    return bool(columns) and not any(
        len(cell.split()) > 5 or (cell.rstrip().endswith((".", "!")) and len(cell.strip()) > 4)
        for cell in cells
    )


def _rows(lines: list[str], separator: str, path: Path) -> list[_Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(map(clean_text, cells)) and not lines[line - 1].startswith("# "):
                rows.append(_Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise file_error(path, "this cell is too long, or its quote never closes.", line) from None
    return rows


def _check_quotes(lines: list[str], rows: list[_Row], separator: str, path: Path) -> None:
    """A quote left open swallows the rows below it."""
    for row in rows:
        if breaks := sum(cell.count("\n") for cell in row.cells):
            source = (f"{line}\n" for line in lines[row.line - 1 : row.line + breaks])
            try:
                next(csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                raise file_error(path, "a quote opens here and never closes.", row.line) from None


def _under_header(header: _Row, body: list[_Row], path: Path) -> list[Entry]:
    columns = scene_columns(header.cells)
    for row in body:
        # A cell past the header that begins with a space is the second half of a sentence.
        if any(map(str.strip, row.cells[len(header.cells) :])):
            problem = "this row has more cells than the header. Put its scene in double quotes."
            raise file_error(path, problem, row.line)
    body = [row for row in body if row.cells != header.cells]
    if len(columns) > 1:
        return _wordiest_column(body, path, columns)
    return _column(body, columns[0])


def _regular_rows(rows: list[_Row], lines: list[str], separator: str) -> list[_Row]:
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


def _wordiest_column(body: list[_Row], path: Path, among: list[int] | None = None) -> list[Entry]:
    if not body:
        return []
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
    # A header in words of the user's own.
    if not among and entries and 3 * len(entries[0].text) < lengths[best]:
        return [entry for entry in entries if entry.text != entries[0].text]
    return entries


def _column(rows: list[_Row], column: int) -> list[Entry]:
    cells = [Entry(row.line, row.cells[column]) for row in rows if column < len(row.cells)]
    return [cell for cell in cells if cell.text.strip()]


def _single_column(lines: list[str], header_line: int, path: Path) -> list[Entry]:
    """Commas are part of the scenes here: where semicolons separate, nothing quotes them."""
    entries = []
    number = header_line
    while number < len(lines):
        first, text = number + 1, lines[number].strip()
        number += 1
        if text.startswith('"') and text.count('"') % 2:
            # A cell with line breaks in it.
            row = _rows(lines[first - 1 : first + 99], "\t", path)[:1]
            _check_quotes(lines, [_Row(first, cells) for _, cells in row], "\t", path)
            number += sum(cell.count("\n") for _, cells in row for cell in cells)
            text = " ".join(lines[first - 1 : number]).strip()
        if cell := re.fullmatch(r'"((?:[^"]|"")*)"[\s,;]*', text):
            text = cell[1].replace('""', '"')
        entries.append(Entry(first, text.rstrip(",;\t ")))
    return entries
