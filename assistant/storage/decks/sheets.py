"""Finds the column of scenes in a spreadsheet's CSV or TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from assistant.storage.decks.lists import Entry, ends_sentence, fold_heading, is_scene_heading
from assistant.storage.text_files import file_error
from assistant.user_text import clean_text

_SEPARATORS = "\t;,|"
_ROWS_ABOVE_HEADER = 20
# Taken only where no column is called "scene", and in this order.
_OTHER_HEADINGS = ("text", "description", "situation", "prompt")
_OPEN_QUOTE = "a quote opens here and never closes."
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
    # Sniffers are misled by a title row, and by the commas in sentences, so the header decides.
    readings = {separator: _rows(lines, separator, path) for separator in separators}
    headers = [
        (sum(bool(cell.strip()) for cell in row.cells), len(row.cells), -row.line, separator, index)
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
    return _single_column(lines, -above, path)


def _is_header(cells: list[str]) -> bool:
    # A scene can hold the word "scene" between commas, but it reads as a sentence.
    prose = any(
        len(cell.split()) > 8 or (cell.endswith((".", "!")) and len(cell.split()) > 2)
        for cell in cells
    )
    return not prose and bool(scene_columns(cells))


def _rows(lines: list[str], separator: str, path: Path) -> list[_Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            source = lines[line - 1]
            if separator == "\t" and reader.line_num == line and _quotes_are_speech(source):
                cells = source.split("\t")
            if any(map(clean_text, cells)) and not source.startswith("# "):
                rows.append(_Row(line, cells))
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


def _check_quotes(lines: list[str], rows: list[_Row], separator: str, path: Path) -> None:
    """A quote left open swallows the rows below it."""
    for line, cells in rows:
        breaks = sum(cell.count("\n") for cell in cells)
        if breaks and not _is_well_quoted(lines[line - 1 : line + breaks], separator):
            raise file_error(path, _OPEN_QUOTE, line)


def _check_split(
    lines: list[str], header: _Row, body: list[_Row], separator: str, path: Path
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


def _under_header(header: _Row, body: list[_Row], path: Path) -> list[Entry]:
    columns = scene_columns(header.cells)
    body = [row for row in body if row.cells != header.cells]
    if len(columns) > 1:
        return _wordiest_column(body, path, columns)
    entries = _column(body, columns[0])
    if entries and all(text.strip().isdigit() for _, text in entries):  # Headed "Scene #".
        return _wordiest_column(body, path)
    return entries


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
    # A header in words of the user's own is short, and holds no sentence and no number.
    headed = all(not cell.isdigit() and not ends_sentence(cell) for cell in body[0].cells)
    if not among and headed and entries and 2 * len(entries[0].text) < lengths[best]:
        return [entry for entry in entries if entry.text != entries[0].text]
    return entries


def _column(rows: list[_Row], column: int) -> list[Entry]:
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
