"""The insides of spreadsheets and Word documents."""

import zipfile
from xml.sax.saxutils import escape

OPEN_XML = "http://schemas.openxmlformats.org"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def rows(table, row, cell):
    return "".join(row.format("".join(cell.format(escape(text)) for text in r)) for r in table)


def xlsx(tables):
    cell, related = '<c t="inlineStr"><is><t>{}</t></is></c>', f"{OPEN_XML}/officeDocument/2006"
    link = f'<Relationship Id="{{0}}" Type="{related}/relationships/{{1}}" Target="{{2}}"/>'
    sheets = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in tables)
    links = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in tables)
    book = link.format("book", "officeDocument", "xl/workbook.xml")
    return {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{related}/relationships">'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    } | {
        f"xl/worksheets/{name}.xml": "<worksheet><sheetData>"
        f"{rows(table, '<row>{}</row>', cell)}</sheetData></worksheet>"
        for name, table in tables.items()
    }


def ods(tables):
    row = "<table:table-row>{}</table:table-row>"
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    body = "".join(
        f'<table:table table:name="{name}">{rows(table, row, cell)}</table:table>'
        for name, table in tables.items()
    )
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f"{body}</office:spreadsheet></office:body></office:document-content>",
    }


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path
