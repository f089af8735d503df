import zipfile
from xml.sax.saxutils import escape

import docx
import pytest

from assistant.storage.decks.loading import load_deck

SCENES = ("A bear & a goat are in the café.", "3 penguins are in the bath.", "A duck, undecided.")
TABLE = [["No.", "Scene", "By"], *([str(n), scene, "Leo"] for n, scene in enumerate(SCENES, 1))]
SHEETS = {"Shopping": [["milk"], ["eggs"], ["jam"], ["tea"], ["figs"]], "Party": TABLE}
OPEN_XML = "http://schemas.openxmlformats.org"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def rows(table, row, cell):
    return "".join(row.format("".join(cell.format(escape(text)) for text in r)) for r in table)


def xlsx():
    cell, related = '<c t="inlineStr"><is><t>{}</t></is></c>', f"{OPEN_XML}/officeDocument/2006"
    link = f'<Relationship Id="{{0}}" Type="{related}/relationships/{{1}}" Target="{{2}}"/>'
    sheets = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in SHEETS)
    links = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in SHEETS)
    book = link.format("book", "officeDocument", "xl/workbook.xml")
    return {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{related}/relationships">'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    } | {
        f"xl/worksheets/{name}.xml": "<worksheet><sheetData>"
        f"{rows(table, '<row>{}</row>', cell)}</sheetData></worksheet>"
        for name, table in SHEETS.items()
    }


def ods():
    row = "<table:table-row>{}</table:table-row>"
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    tables = "".join(
        f'<table:table table:name="{name}">{rows(table, row, cell)}</table:table>'
        for name, table in SHEETS.items()
    )
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f"{tables}</office:spreadsheet></office:body></office:document-content>",
    }


@pytest.mark.parametrize(("name", "files"), [("ours.xlsx", xlsx), ("ours.ODS", ods)])
def test_a_workbook_gives_its_column_of_scenes_and_names_the_other_sheet(tmp_path, name, files):
    with zipfile.ZipFile(tmp_path / name, "w") as archive:
        for inner, text in files().items():
            archive.writestr(inner, text)
    deck = load_deck(str(tmp_path / name), {})
    assert deck.scenes == SCENES
    assert ("other-part", 0, "Shopping") in deck.notes


def test_a_document_gives_its_paragraphs_without_their_heading(tmp_path):
    document = docx.Document()
    document.add_heading("What we thought of on Sunday.")
    for scene in SCENES:
        document.add_paragraph(scene, "List Bullet")
    document.save(tmp_path / "ours.docx")
    deck = load_deck(str(tmp_path / "ours.docx"), {})
    assert deck.scenes == SCENES
    assert deck.notes == (("heading", 1, "What we thought of on Sunday."),)


def test_a_document_gives_its_table(tmp_path):
    document = docx.Document()
    for row, texts in zip(document.add_table(len(TABLE), 3).rows, TABLE, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(tmp_path / "ours.docx")
    assert load_deck(str(tmp_path / "ours.docx"), {}).scenes == SCENES
