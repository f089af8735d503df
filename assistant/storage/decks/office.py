"""Reads spreadsheets and Word documents.

This runs in a child process: one stray cell far out in a sheet can take all the memory.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import BadZipFile, ZipFile, is_zipfile

from assistant.storage.decks.passages import Passage
from assistant.storage.decks.web_pages import Page
from assistant.storage.text_files import file_error

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 30_000_000
_SECONDS = 10
# The parts of a file that hold text beside its body or its cells.
_MARGINS = re.compile(r"(word|xl)/.*(header|footer|notes|comments?|drawing|data)\d*\.xml")
_HEADING_STYLE = re.compile(r"(?i)heading|title|subtitle|caption|toc")
# Tracked deletions, text that is struck out or hidden, and a form's "Click here".
_GONE = ("del", "moveFrom", "strike", "dstrike", "vanish", "showingPlcHdr")
_SIGNS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "br": "<br>", "cr": "<br>"}
_TAGS = {"tbl": "table", "tr": "tr", "tc": "td"}


def read_office_file(path: Path) -> list[Passage]:
    try:
        if is_zipfile(path):
            with ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                    raise file_error(path, f"it is over {MAX_UNPACKED // 10**6} MB unpacked.")
        child = [sys.executable, "-P", "-m", __name__, str(path.absolute())]
        done = subprocess.run(child, capture_output=True, check=True, timeout=_SECONDS)
    except (subprocess.SubprocessError, BadZipFile):
        problem = "it is damaged, locked with a password, too big or in another format."
        raise file_error(path, f"{problem} Save it as .xlsx, .ods, .docx or plain text.") from None
    return [Passage(*passage) for passage in json.loads(done.stdout)]


def passages_in(path: Path) -> Iterator[Passage]:
    parts = {}
    if is_zipfile(path):
        with ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
    styles = _xml(parts.get("word/styles.xml"))
    names = {style.get("styleId"): n.get("val", "") for style in styles for n in style.iter("name")}
    margins = [_xml(parts[name]) for name in filter(_MARGINS.fullmatch, parts)]
    body = _html(_xml(parts.get("word/document.xml")), names)
    yield from Page().passages(f"{body}<aside>{''.join(_html(m, names) for m in margins)}</aside>")
    for comment in _xml(parts.get("content.xml")).iter("annotation"):
        yield Passage(0, " ".join(comment.itertext()), "margin")
    if "word/document.xml" not in parts:
        yield from _cells(path)


def _xml(data: bytes | None) -> Element:
    """Without namespaces, which differ between the versions of a format."""
    root = fromstring(data or b"<missing/>")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
        if element.tag == "Fallback":  # A text box's second copy.
            element.clear()
    return root


def _html(element: Element, styles: dict[str | None, str]) -> str:
    """Word's XML as it reads with every tracked change accepted."""
    if element.tag == "altChunk":
        raise ValueError("Another document is embedded, which only Word can read.")
    own = escape(element.text or "") if element.tag in ("t", "delText") else _SIGNS.get(element.tag)
    html = own or "".join(
        _html(e, styles) for e in element if not e.tag.endswith(("Pr", "txbxContent"))
    )
    marks = [element, *element.findall("rPr/*"), *element.findall("sdtPr/*")]
    if any(mark.tag in _GONE and mark.get("val") not in ("0", "false", "off") for mark in marks):
        return f"<del>{html}</del>"
    if element.tag == "p":
        style = "".join(styles.get(each.get("val"), "") for each in element.findall("pPr/pStyle"))
        listed = style.startswith("List") or element.find("pPr/numPr") is not None
        # Word keeps bullets apart from the text. Outside a list, a line break starts a new scene.
        item = f"<li>{html.replace('<br>', ' ')}" if listed else html
        html = f"<h1>{html}</h1>" if _HEADING_STYLE.match(style) else item
        # A paragraph whose end was deleted runs on into the next.
        runs_on = any(mark.tag in ("del", "moveFrom") for mark in element.findall("pPr/rPr/*"))
        boxes = "".join(_html(box, styles) for box in element.iter("txbxContent"))
        return f"{html}{'' if runs_on else '<br>' if html else '<hr>'}{boxes}"
    spanned = "<td>" * sum(int(n.get("val", 1)) - 1 for n in element.findall("tcPr/gridSpan"))
    return f"<{tag}>{html}</{tag}>{spanned}" if (tag := _TAGS.get(element.tag)) else html


def _cells(path: Path) -> Iterator[Passage]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    for sheet in book.sheets_metadata:
        aside = "" if sheet.visible == SheetVisibleEnum.Visible else "sheet"
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                if text := str(cell).removesuffix(".0" if isinstance(cell, float) else ""):
                    yield Passage(line, text, aside, 1, column, sheet.name)


if __name__ == "__main__":
    print(json.dumps(list(passages_in(Path(sys.argv[1])))))
