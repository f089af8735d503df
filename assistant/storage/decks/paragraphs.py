"""Joins up the lines of a text file whose scenes are wrapped."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from assistant.storage.decks.lists import Entry, Found, Note, ends_sentence, is_comment, is_marked


def unwrapped(lines: list[str]) -> Found:
    entries = [Entry(number, line) for number, line in enumerate(lines, 1)]
    blocks = [list(run) for filled, run in groupby(entries, _has_words) if filled]
    runs = [run for block in blocks for run in _split_at_marks(block)]
    # Where one paragraph is plainly wrapped and none is plainly a list, all are paragraphs.
    by_paragraph = len(runs) > 1 and any(map(_is_wrapped, runs)) and not any(map(_is_a_list, runs))
    groups = [group for run in runs for group in ([run] if by_paragraph else _sentences(run))]
    joined = [Entry(group[0].line, " ".join(text for _, text in group)) for group in groups]
    underlines = [entry for entry in entries if entry.text.strip() and not _has_words(entry)]
    return Found(sorted(joined + underlines), tuple(_doubts(groups)))


def _has_words(entry: Entry) -> bool:
    return any(map(str.isalnum, entry.text))


def _split_at_marks(block: list[Entry]) -> list[list[Entry]]:
    """Nothing runs on into a bullet, or into or out of a comment or a heading."""
    runs = [block[:1]]
    for above, entry in pairwise(block):
        before, text = above.text.strip(), entry.text.strip()
        heading = before.endswith(":") and len(runs[-1]) == 1 and not text[0].islower()
        next_heading = (
            ends_sentence(before)
            and not entry.text[0].isspace()
            and is_marked(runs[-1][0].text.strip())
        )
        if is_marked(text) or is_comment(text) or is_comment(before) or heading or next_heading:
            runs.append([])
        runs[-1].append(entry)
    return runs


def _runs_on(above: Entry, below: Entry) -> bool:
    text = below.text.strip()
    return not ends_sentence(above.text.strip()) and text[0].islower()


def _sentences(run: list[Entry]) -> Iterator[list[Entry]]:
    """A line runs on only as part of a whole sentence: some lists have no capitals or stops."""
    groups = [run[:1]]
    for above, below in pairwise(run):
        if not _runs_on(above, below):
            groups.append([])
        groups[-1].append(below)
    for group in groups:
        whole = not group[0].text.strip()[0].islower() and ends_sentence(group[-1].text.strip())
        yield from [group] if whole else ([entry] for entry in group)


def _is_wrapped(run: list[Entry]) -> bool:
    return any(len(group) > 1 for group in _sentences(run))


def _is_a_list(run: list[Entry]) -> bool:
    """Wrapping seldom falls on the end of a sentence twice."""
    return sum(ends_sentence(entry.text.strip()) for entry in run) > 2


def _doubts(groups: list[list[Entry]]) -> Iterator[Note]:
    ends = [ends_sentence(group[-1].text.strip()) for group in groups]
    for (above, below), (ended, _) in zip(pairwise(groups), pairwise(ends), strict=True):
        touching = below[0].line == above[-1].line + 1 and not is_marked(below[0].text.strip())
        if touching and not ended and 2 * sum(ends) > len(ends):
            yield Note("may-run-on", above[0].line, above[0].text.strip())
