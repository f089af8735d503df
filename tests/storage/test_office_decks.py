import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from assistant.storage.decks.loading import load_deck
from tests.storage.office_files import OPEN_XML, ods, paragraph, run, table, xlsx, zipped

SCENES = ("A bear & a goat are in the café.", "3 penguins are in the bath.", "A duck, undecided.")
TABLE = [["No.", "Scene", "By"], *([str(n), scene, "Leo"] for n, scene in enumerate(SCENES, 1))]
SHEETS = {"Shopping": [["milk"], ["eggs"], ["jam"], ["tea"], ["figs"]], "Party": TABLE}


@pytest.mark.parametrize(("name", "files"), [("ours.xlsx", xlsx), ("ours.ODS", ods)])
def test_a_workbook_gives_its_column_of_scenes_and_names_the_other_sheet(tmp_path, name, files):
    deck = load_deck(str(zipped(tmp_path / name, files(SHEETS))), {})
    assert deck.scenes == SCENES
    assert {each.sheet for each in deck.notes["sheet"]} == {"Shopping"}
    assert set(deck.notes) == {"sheet", "columns"}


def test_a_document_gives_its_paragraphs_without_their_heading(tmp_path):
    document = docx.Document()
    document.add_heading("What we thought of on Sunday.")
    for scene in SCENES:
        document.add_paragraph(scene, "List Bullet")
    document.save(tmp_path / "ours.docx")
    deck = load_deck(str(tmp_path / "ours.docx"), {})
    assert deck.scenes == SCENES
    assert noted(deck) == {"heading": ["What we thought of on Sunday."]}


def test_a_document_gives_its_table(tmp_path):
    document = docx.Document()
    for row, texts in zip(document.add_table(len(TABLE), 3).rows, TABLE, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(tmp_path / "ours.docx")
    assert load_deck(str(tmp_path / "ours.docx"), {}).scenes == SCENES


def noted(deck):
    return {reason: [each.text for each in found] for reason, found in deck.notes.items()}


def test_a_document_is_read_as_word_shows_it_and_the_rest_is_noted(tmp_path):
    box = f"<w:txbxContent>{paragraph(run('A fox is in a box.'))}</w:txbxContent>"
    compatibility = f'xmlns:mc="{OPEN_XML}/markup-compatibility/2006"'
    inner = table([paragraph(run("Scene"))], [paragraph(run("A hen is nesting."))])
    body = [
        paragraph(
            run("You wash the "),
            "<w:del><w:r><w:delText>car</w:delText></w:r></w:del>",
            f"<w:ins>{run('dog')}</w:ins>",
            f"<w:moveFrom>{run(' at noon')}</w:moveFrom>",
            run("."),
        ),
        paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("A bear ")),
        paragraph(
            f"<w:hyperlink>{run('sings')}</w:hyperlink><w:moveTo>{run(' at noon.')}</w:moveTo>"
        ),
        f"<w:sdt><w:sdtContent>{paragraph(run('A goat is in control.'))}</w:sdtContent></w:sdt>",
        paragraph(
            run("A duck "),
            f"<w:r><mc:AlternateContent {compatibility}><mc:Choice>{box}</mc:Choice>"
            f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>",
            run("swims", "<w:strike/>"),
            run("dives.", '<w:strike w:val="0"/>'),
        ),
        table([paragraph(run("Round two")), inner]),
    ]
    document = docx.Document()
    document.element.body[:0] = parse_xml(f"<w:body {nsdecls('w')}>{''.join(body)}</w:body>")
    document.sections[0].header.add_paragraph("Top secret")
    document.add_comment(document.paragraphs[0].runs[0], "Too wet?")
    document.save(path := tmp_path / "ours.docx")
    with zipfile.ZipFile(path, "a") as archive:
        footnote = f"<w:footnotes {nsdecls('w')}>{paragraph(run('By Leo'))}</w:footnotes>"
        archive.writestr("word/footnotes.xml", footnote)
    deck = load_deck(str(path), {})
    assert deck.scenes == (
        "You wash the dog.",
        "A bear sings at noon.",
        "A goat is in control.",
        "A duck dives.",
        "A fox is in a box.",
        "A hen is nesting.",
    )
    assert {reason: set(texts) for reason, texts in noted(deck).items()} == {
        "deleted": {"car at noon", "swims"},
        "table": {"Round two"},
        "columns": {"Scene"},
        "margin": {"Top secret", "Too wet?", "By Leo"},
    }
