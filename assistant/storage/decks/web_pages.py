"""Reads HTML, which Markdown and Word documents are turned into as well."""

import re
from collections import Counter
from html import unescape
from html.parser import HTMLParser

from assistant.storage.decks.paragraphs import unwrapped
from assistant.storage.decks.passages import Passage, words

_ASIDES = {
    "heading": re.compile(r"h\d|title|caption|summary"),
    "margin": re.compile(r"nav|header|footer|aside|button|select"),
    "markup": re.compile(r"script|style|noscript|template|svg"),
    "deleted": re.compile(r"del|s|strike"),
}
_BLOCK = re.compile(r"p|div|li|[uod]l|d[dt]|br|hr|h\d|pre|blockquote|section|article|details|table")
_INLINE = re.compile(r"[abiu]|em|strong|span|font|code|img|su[bp]|mark|small|ins|t(body|head|foot)")
_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n(?:[ -] .*\n)*)+---$", re.MULTILINE)


class Page(HTMLParser):
    """Each paragraph and row is a line, as in a browser. In Markdown, line ends count too."""

    def __init__(self, *, markdown: bool = False) -> None:
        super().__init__()
        self.texts: dict[Passage, list[str]] = {}
        self.line, self._last_line_with_words, self._tables = 1, 0, 0
        self._markdown = markdown
        # The elements that are open, innermost last.
        self._cells: list[Passage] = []
        self._asides: list[tuple[str, str]] = []

    def feed(self, data: str) -> None:
        super().feed(data.replace("<![", "<!"))  # Some of these sections make the parser raise.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        asides = [(tag, aside) for aside, tags in _ASIDES.items() if tags.fullmatch(tag)]
        self._asides += asides
        if _BLOCK.fullmatch(tag) or tag == "tr":
            self.line = max(self.line + (tag == "hr"), self._last_line_with_words + 1)
            self.handle_data(" " if self._cells else "- " * (tag == "li"))
        if tag == "table":
            self._tables += 1
            self._cells.append(Passage(self.line, table=self._tables))
        elif tag in ("tr", "td", "th") and self._cells:
            cell = self._cells[-1]
            line, column = (self.line, 0) if tag == "tr" else (cell.line, cell.column + 1)
            self._cells[-1] = cell._replace(line=line, column=column)
        elif tag == "li" and self._cells and words("".join(self.texts.get(self._cells[-1], ""))):
            self._cells[-1] = self._cells[-1]._replace(line=self.line)  # A list in one cell.
        elif self._markdown and not (asides or _BLOCK.fullmatch(tag) or _INLINE.fullmatch(tag)):
            self.handle_data(self.get_starttag_text() or "")  # As in "<Name> is in the bath".

    def handle_endtag(self, tag: str) -> None:
        if innermost := [n for n, (opened, _) in enumerate(self._asides) if opened == tag]:
            del self._asides[innermost[-1] :]
        self._cells = self._cells[:-1] if tag == "table" else self._cells
        if _BLOCK.fullmatch(tag):
            self.line = max(self.line, self._last_line_with_words + 1)

    def handle_data(self, data: str) -> None:
        aside = self._asides[0][1] if self._asides else ""
        for n, text in enumerate(
            data.split("\n") if self._markdown and not self._cells else [data]
        ):
            self.line += n > 0
            place = self._cells[-1] if self._cells else Passage(self.line)
            self.texts.setdefault(place._replace(aside=aside), []).append(text)
            if words(text):
                self._last_line_with_words = self.line

    def handle_comment(self, data: str) -> None:
        self.texts.setdefault(Passage(self.line, aside="comment"), []).append(f"{data} ")

    def passages(self, html: str = "") -> list[Passage]:
        self.feed(html)
        self.close()
        return [place._replace(text="".join(texts)) for place, texts in self.texts.items()]


def read_markdown(lines: list[str]) -> list[Passage]:
    from markdown_it import MarkdownIt

    # Lists, underlines and line ends are left as they were typed, to be read as in plain text.
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    markdown.disable(["list", "code", "lheading", "hr", "newline"])
    page = Page(markdown=True)
    body = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(lines))
    for token in markdown.parse(body.replace("\0", "")):
        page.line = max(page.line, token.map[0] + 1 if token.map else 0)
        html = markdown.renderer.render([token], markdown.options, {})
        page.feed(html.rstrip("\n").replace("<br />\n", "\n"))
    shown = page.passages()
    apart = [each for each in shown if each.aside or each.table]
    # The addresses of links, and whatever else Markdown doesn't show.
    unmatched = Counter(word for each in shown for word in words(each.text))
    for number, line in enumerate(lines, 1):
        written = Counter(words(unescape(line)))
        lost = (word for word in written if written[word] > unmatched[word])
        apart.append(Passage(number, " ".join(lost), "markup"))
        unmatched.subtract(written)
    return [*unwrapped([each for each in shown if not (each.aside or each.table)]), *apart]
