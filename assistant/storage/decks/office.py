"""Reads spreadsheets and Word documents.

The libraries run in a child process: one stray cell far out in a sheet can take all the memory.
"""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from assistant.storage.decks.lists import Entry, Found, Note
from assistant.storage.decks.sheets import Row, scene_columns, scenes_in_rows
from assistant.storage.text_files import file_error

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 30_000_000
_SECONDS, _MOST_COLUMNS = 10, 100
# A name, and rows of a number and cells. A document's paragraphs have no name, and one cell.
_Part = tuple[str, list[tuple[int, list[str]]]]


def scenes_in_office_file(path: Path) -> Found:
    try:
        child = [sys.executable, "-P", "-m", __name__, _kind(path), str(path.absolute())]
        done = subprocess.run(child, capture_output=True, check=True, timeout=_SECONDS)
    except (subprocess.SubprocessError, zipfile.BadZipFile):
        problem = (
            "I can't read it: it is damaged, locked with a password, too big or an old format."
        )
        raise file_error(path, f"{problem} Save it as .xlsx, .ods, .docx or plain text.") from None
    parts = [(name, [Row(*row) for row in rows]) for name, rows in json.loads(done.stdout) if rows]
    if not parts:
        return Found([])
    name, rows = max(parts, key=lambda part: _promise(*part))
    found = scenes_in_rows(rows, path) if name else _paragraphs(rows)
    others = (Note("other-part", 0, n or rows[0].cells[0]) for n, rows in parts if n != name)
    return Found(found.entries, (*found.notes, *others))


def _promise(name: str, rows: list[Row]) -> tuple[bool, int]:
    headed = any(scene_columns(row.cells) for row in rows[:3])
    return bool(name) and (headed or bool(scene_columns([name]))), len(rows)


def _paragraphs(rows: list[Row]) -> Found:
    styled = [Note("heading", line, cells[0]) for line, cells in rows if cells[1:]]
    return Found([Entry(line, cells[0]) for line, cells in rows if not cells[1:]], tuple(styled))


def _kind(path: Path) -> str:
    if not zipfile.is_zipfile(path):
        return "sheet"
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise file_error(
                path, f"it is too big. The limit is {MAX_UNPACKED // 10**6} MB unpacked."
            )
        return "document" if "word/document.xml" in archive.namelist() else "sheet"


def _sheets(path: str) -> list[_Part]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with Path(path).open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    shown = (each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    return [
        (n, _numbered(book.get_sheet_by_name(n).to_python(skip_empty_area=False))) for n in shown
    ]


def _document(path: str) -> list[_Part]:
    import docx

    document, rows = docx.Document(path), list[list[str]]()
    for paragraph in document.paragraphs:
        style = (paragraph.style.name or "") if paragraph.style else ""
        is_heading = style.startswith(("Heading", "Title", "Subtitle"))
        # Word keeps bullets and numbers apart from the text. A line break starts a new scene.
        listed = "numPr" in paragraph._p.xml or style.startswith("List")
        lines = [f"- {paragraph.text}"] if listed and paragraph.text else paragraph.text.split("\n")
        rows += [[paragraph.text, "heading"]] if is_heading else [[line] for line in lines]
    tables = [
        (f"table {n}", _numbered([[cell.text for cell in row.cells] for row in table.rows]))
        for n, table in enumerate(document.tables, 1)
    ]
    return [("", _numbered(rows)), *tables]


def _numbered(rows: list[list[Any]]) -> list[tuple[int, list[str]]]:
    texts = ([_text(cell) for cell in row[:_MOST_COLUMNS]] for row in rows)
    return [(line, cells) for line, cells in enumerate(texts, 1) if "".join(cells).strip()]


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


if __name__ == "__main__":
    print(json.dumps({"sheet": _sheets, "document": _document}[sys.argv[1]](sys.argv[2])))
