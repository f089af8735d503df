"""Reads lines of plain text, and joins up those that are wrapped."""

import re
from collections.abc import Callable, Iterator

from assistant.storage.decks.lists import COMMENT, is_marked, may_be_heading
from assistant.storage.decks.passages import Passage, ends_sentence, words

_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_Lines = list[Passage]


def unwrapped(lines: _Lines) -> Iterator[Passage]:
    underlines = {each.line for each in lines if _UNDERLINE.fullmatch(each.text)}
    paragraphs = _runs([each for each in lines if words(each.text)], _is_same_paragraph)
    sentences = [sentence for paragraph in paragraphs for sentence in _sentences(paragraph)]
    wrapped = len(paragraphs) > 1 and len(sentences) < sum(map(len, paragraphs))
    # Wrapping seldom falls on the end of a sentence twice.
    listed = any(sum(ends_sentence(line.text) for line in each) > 2 for each in paragraphs)
    for group in paragraphs if wrapped and not listed else sentences:
        text = " ".join(line.text for line in group)
        underlined = group[-1].line + 1 in underlines and may_be_heading(text)
        yield Passage(group[0].line, text, "heading" if underlined else "")


def _runs(lines: _Lines, continues: Callable[[_Lines, Passage], bool]) -> list[_Lines]:
    runs: list[_Lines] = []
    for line in lines:
        if not (runs and continues(runs[-1], line)):
            runs.append([])
        runs[-1].append(line)
    return runs


def _is_same_paragraph(run: _Lines, line: Passage) -> bool:
    above, text = run[-1].text, line.text
    marked = is_marked(text) or COMMENT.match(text) or COMMENT.match(above)
    heading = len(run) == 1 and above.rstrip().endswith(":") and not text.strip()[0].islower()
    item_ended = is_marked(run[0].text) and ends_sentence(above) and not text[0].isspace()
    return line.line == run[-1].line + 1 and not (marked or heading or item_ended)


def _sentences(paragraph: _Lines) -> Iterator[_Lines]:
    """A line runs on only as part of a whole sentence: some lists have no capitals or stops."""
    for run in _runs(paragraph, _is_same_sentence):
        whole = not run[0].text.strip()[0].islower() and ends_sentence(run[-1].text)
        yield from [run] if whole or _hangs(run[0], run[-1]) else ([line] for line in run)


def _is_same_sentence(run: _Lines, line: Passage) -> bool:
    unfinished = not ends_sentence(run[-1].text) and line.text.strip()[0].islower()
    return unfinished or _hangs(run[0], line)


def _hangs(item: Passage, line: Passage) -> bool:
    """Whether the line is indented under a list item's sentence."""
    indented = line.text[0].isspace() and not item.text[0].isspace()
    return indented and is_marked(item.text) and not may_be_heading(item.text.partition(" ")[2])
