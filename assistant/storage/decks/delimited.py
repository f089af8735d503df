"""Cuts CSV and TSV into cells.

The csv module can't tell a sentence's own commas, quotes and "&amp;" from those of the format.
"""

import re
from collections.abc import Iterator
from html.entities import name2codepoint
from pathlib import Path
from statistics import multimode

from assistant.storage.decks.paragraphs import unwrapped
from assistant.storage.decks.passages import Passage, ends_sentence, grouped, words
from assistant.storage.decks.tables import header_of
from assistant.storage.text_files import file_error

_SEPARATORS = "\t;,|"
_LINES_TO_JUDGE_BY = 200
# Speech, a web escape and a number such as 1,000 may hold a separator.
_UNBROKEN = r'(?<!\w)"[^"\n\t]*"(?!\w)|[ ]\d+(?:,\d\d\d)+(?=[ .])'
_UNBROKEN += rf"|&(?:amp;)*(?:\#\w+|apos|{'|'.join(name2codepoint)});"
_CELL = r"""(?mx) (?: (?P<comment> ^\#[ ].* )
  | [ ]* "(?P<quoted> (?:[^"]|"")*+ )" [ ]*
  | (?P<open> [ ]*" [^"\n]* $ )
  | [ ]* \d+
  | (?: {unbroken} | (?!{end}). )*+
) (?P<end> {end} )"""


def has_columns(lines: list[str]) -> bool:
    """Spreadsheets also save as .txt."""
    filled = [line.lstrip() for line in lines if line.strip()]
    tabbed = len(filled) > 1 and all("\t" in line for line in filled)
    return tabbed or any(len(_header(lines, separator)) > 1 for separator in _SEPARATORS)


def read_delimited(lines: list[str], path: Path) -> list[Passage]:
    declared = re.fullmatch(r'(?i)"?sep=([^"\s]|\t)"?\s*', lines[0])
    lines, separators = (["", *lines[1:]], declared[1]) if declared else (lines, _SEPARATORS)
    # Sniffers are misled by a title row, and by the commas in sentences, so the header decides.
    separator = max(separators, key=lambda each: len(_header(lines, each)))
    if headed := len(header := _header(lines, separator)) > 1:
        top = header[0].line
        goes_on = "" if f"{separator} " in lines[top - 1] else "."
    else:
        separator = next((each for each in separators if _makes_columns(lines, each)), "")
        # After "1, " the columns may have spaces between them, and a capital starts the next.
        top, goes_on = 1, "[a-z]" if any(re.match(r"\d+\W ", line) for line in lines) else "."
    cells = list(_cells([""] * (top - 1) + lines[top - 1 :], separator, goes_on))
    rows = grouped(cells, "line")
    widths = [len(row) for row in rows.values() if len(row) > 1] or [1]
    width = widths[0] if headed else min(multimode(widths))
    for line, row in rows.items():
        whole = not headed and any(ends_sentence(cell.text) for cell in row[:width])
        if row[-1].aside == "open":
            raise file_error(path, "a quote opens here and never closes.", line)
        if any(words(cell.text) for cell in row[width:]) and not whole:
            problem = "this row doesn't fit the columns. Put its scene in double quotes."
            raise file_error(path, problem, line)
    return [*unwrapped([Passage(n, lines[n - 1]) for n in range(1, top)]), *cells]


def _header(lines: list[str], separator: str) -> list[Passage]:
    cells = _cells(lines[:_LINES_TO_JUDGE_BY], separator)
    rows = grouped(cells, "line").values()
    return header_of([cell for row in rows if any(words(c.text) for c in row) for cell in row])


def _makes_columns(lines: list[str], separator: str) -> bool:
    # The comma in "1,000" makes no column.
    plain = [re.sub(r"(?<=\d),(?=\d{3}\b)", "", line) for line in lines[:_LINES_TO_JUDGE_BY]]
    rows = grouped(_cells(plain, separator, "."), "line").values()
    filled = [row for row in rows if any(words(cell.text) and not cell.aside for cell in row)]
    return 2 * sum(len(row) > 1 for row in filled) > len(filled)


def _cells(lines: list[str], separator: str, goes_on: str = "") -> Iterator[Passage]:
    """A separator and a space are part of an unfinished sentence if `goes_on` matches next."""
    sign = re.escape(separator)
    end = rf"{sign}|\n" if separator else r"[,;\t ]{0,200}\n"
    in_prose = rf"|(?<![.!?]){sign}[ ](?={goes_on})" if goes_on and separator.strip() else ""
    cell = _CELL.format(end=end, unbroken=_UNBROKEN + in_prose)
    # Excel may pad each row with thousands of empty cells.
    source = re.sub(r"([,;\t]{100})[,;\t]+", r"\1", "\n".join([*lines, ""]))
    line, column, breaks = 1, 1, 0
    for found in re.finditer(cell, source):
        text = found[0].removesuffix(found["end"])
        text = text if found["quoted"] is None else found["quoted"].replace('""', '"')
        aside = "comment" if found["comment"] else "open" if found["open"] else ""
        yield Passage(line, text, aside, 1, column)
        column, breaks = column + 1, breaks + found[0].count("\n")
        if found["end"].endswith("\n"):
            line, column = 1 + breaks, 1
