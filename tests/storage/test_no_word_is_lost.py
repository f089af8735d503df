"""Every word in a deck's file is in a scene or in a note, or the file is refused."""

import json
import random
import re
from itertools import count

import pytest

from assistant.errors import UserError
from assistant.storage.decks import office
from assistant.storage.decks.loading import load_deck
from tests.storage.office_files import ods, paragraph, run, table, xlsx, zipped

# Each @ becomes a word that the file has nowhere else.
TEXTS = ["@", "@ @ @.", "@ @ @ @ @.", "@ @, @ @", "@ @:", '"@," @ @!', "@; @", "@ # 4 @", "@ deck"]
TEXTS += ["Scene", "Text", "7", "", "# @", "1. @ @", "- @ @.", "@ &amp; @"]
LINES = ["{}", "{}", "- {}", "  {}", "", "=====", "// {}", "{}\t{}", "| {} | {} |"]
MARKDOWN = ["## {}", "> {}", "[{}](@ '@')", "![@](@)", "~~@~~ **{}**", "<!-- {}", "-->", "```@"]
MARKDOWN += ["[@]: @", "| Scene | @ |\n|--|--|\n| {} | {} | {} |", "<div>{}", "<@> {}", "{}\\"]
HTML = ["<p>{}", "<li>{}</li>", "<h2>{}</h2>", "<table><tr><td>{}", "<td>{}", "<tr>", "</table>"]
HTML += ["<!-- {} -->", "<nav>{}", "</nav>", "{}<br>", "<script>{}</script>", "<del>{}</del>"]
YAML = ["- {}", "- '@ @' # {}", "# {}", "- scene: @ @\n  @: @", "- | # @\n  @\n  @", "- &@ @ @"]
YAML += ["- @ @ # {}", "- @: @", "- [@]", "- text: @ @\n  scene: @", "- !@ @", "- !@ '@'"]


def text(rng):
    return rng.choice(TEXTS)


def some(rng, make):
    return [make() for _ in range(rng.randint(1, 6))]


def lines(rng, forms):
    return "\n".join(some(rng, lambda: rng.choice(forms).format(text(rng), text(rng), text(rng))))


def rows(rng):
    width = rng.randint(1, 3)
    return some(rng, lambda: [text(rng) for _ in range(width + (rng.random() < 0.1))])


def delimited(rng):
    separator, quote = rng.choice([",", ", ", ";", "\t", "|"]), rng.choice([str, '"{}"'.format])
    return "\n".join(separator.join(map(quote, row)) for row in rows(rng))


def word_block(rng, depth=0):
    def piece():
        plain = run(text(rng) + " ", rng.choice(["", "", "<w:vanish/>"]))
        tag = rng.choice(["ins", "del", "moveFrom", "moveTo", "hyperlink", "sdt", "smartTag"])
        if depth < 2 and rng.random() < 0.1:
            return f"<w:r><w:txbxContent>{word_block(rng, 2)}</w:txbxContent></w:r>"
        return rng.choice([plain, f"<w:{tag}>{plain}</w:{tag}>", "<w:r><w:br/></w:r>"])

    if depth < 2 and rng.random() < 0.2:
        return table(*([word_block(rng, depth + 1) for _ in row] for row in rows(rng)))
    properties = rng.choice(["", "", "<w:numPr/>", "<w:rPr><w:del/></w:rPr>"])
    return paragraph(f"<w:pPr>{properties}</w:pPr>", piece(), piece())


def document(rng):
    parts = ("document", rng.choice(["header1", "footer2", "footnotes", "endnotes", "comments"]))
    bodies = {part: "".join(some(rng, lambda: word_block(rng))) for part in parts}
    return {f"word/{n}.xml": f'<w:body xmlns:w="w">{body}</w:body>' for n, body in bodies.items()}


FORMATS = {
    "txt": lambda rng: lines(rng, LINES),
    "md": lambda rng: lines(rng, LINES + MARKDOWN),
    "html": lambda rng: lines(rng, HTML),
    "csv": delimited,
    "yaml": lambda rng: rng.choice(["", "@: @\nscenes:\n"]) + lines(rng, YAML),
    "json": lambda rng: json.dumps(
        {"@": "@", "scenes": [{"text": r[0], "@": r} for r in rows(rng)]}
    ),
    "xlsx": lambda rng: xlsx({"One": rows(rng), "Two": rows(rng)}),
    "ods": lambda rng: ods({"One": rows(rng), "Two": rows(rng)}),
    "docx": document,
}
WORD = re.compile(r"word\d+x")


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_word_is_in_a_scene_or_a_note(tmp_path, monkeypatch, suffix):
    # The same reading, without a process for each file.
    monkeypatch.setattr(office, "read_office_file", office.passages_in)
    rng, numbers, path, read = random.Random(suffix), count(), tmp_path / f"deck.{suffix}", 0

    def worded(template):
        return re.sub("@", lambda _: f"{rng.choice('Ww')}ord{next(numbers)}x", template)

    for _ in range(200):
        if isinstance(content := FORMATS[suffix](rng), str):
            path.write_text(content := worded(content))
        else:
            zipped(path, content := {name: worded(part) for name, part in content.items()})
        try:
            deck = load_deck(str(path), {})
        except UserError:
            continue
        told = [*deck.scenes, *(each.text for found in deck.notes.values() for each in found)]
        found = set(WORD.findall(" ".join(told).lower()))
        assert set(WORD.findall(str(content).lower())) == found, content
        read += 1
    assert read >= 80
