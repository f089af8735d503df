"""Takes the title, headings, bullets and numbers off a list of scenes."""

import re
from itertools import pairwise
from typing import NamedTuple

from assistant.user_text import clean_text

_HEADING = re.compile(r"(?:(?:the|my|our) )?(?:scene|scenario)s?(?: ?(?:text|description))?")
_COMMENT = re.compile(r"#(?!\d)|//")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BULLET = re.compile(
    r"(?:[-*+\u2013\u2014] (?:\[[ xX]\] )?|-(?=[^\W\d])"
    # Round and square bullets, arrows, ticks, and the private characters that Word uses.
    r"|[\xb7\u2022\u2023\u2043\u25a0-\u25ff\u2610-\u2612\u2713\u2714\u27a2\u27a4\uf0a7\uf0b7] ?)"
)
# "3.5 metres", "10:30 at night" and "3-legged" are not numbering.
_NUMBERING = re.compile(
    r"(?:(?:scene |#)?\d{1,4}(?:\.?\) ?|[.:](?![\d.]) ?| [-\u2013\u2014] )"
    r"|[(\[]\d{1,4}[)\]] ?|#\d{1,4} |[a-z][.)] )",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(\d{1,4}) (?=[^a-z])")
_SENTENCE_END = re.compile(r"[.!?\u2026\u3002\uff01\uff1f]\W*$")
# "Our funny scenes" and "Zoe's deck", but not "a shark on the deck" or "a deck of cards".
_TITLE_WORD = re.compile(
    r"(?<!\bthe )(?<!\ba )(?<!\bon )\b(?:scenes|deck|scenarios)\b(?! of| chair)", re.IGNORECASE
)
_MOST_WORDS_IN_A_HEADING = 8


class Entry(NamedTuple):
    line: int
    text: str


class Note(NamedTuple):
    """Something that the user may not expect. `about` ends the id of the line "deck-ABOUT"."""

    about: str
    line: int = 0
    text: str = ""


class Found(NamedTuple):
    entries: list[Entry]
    notes: tuple[Note, ...] = ()


def fold_heading(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def is_scene_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(fold_heading(text)))


def ends_sentence(text: str) -> bool:
    """The heading "No." doesn't count."""
    return len(text.strip()) > 4 and bool(_SENTENCE_END.search(text[-10:]))


def scenes_in_list(entries: list[Entry]) -> Found:
    cleaned = [Entry(line, clean_text(text)) for line, text in entries]
    underlined = {above for above, below in pairwise(cleaned) if _UNDERLINE.fullmatch(below.text)}
    worded = [entry for entry in cleaned if any(map(str.isalnum, entry.text))]
    comments = {entry for entry in worded if is_comment(entry.text)}
    listed = [entry for entry in worded if entry not in comments]
    is_a_list = 2 * sum(is_marked(entry.text) for entry in listed) >= len(listed)
    above_items = {
        above for above, below in pairwise(listed) if is_a_list and is_marked(below.text)
    }
    headings = {
        entry
        for entry in listed
        if _is_heading(entry.text, stands_out=entry in underlined or entry in above_items)
    }
    scenes = [entry for entry in listed if entry not in headings]
    if len(scenes) > 1 and _is_title(scenes[0], scenes[1:]):
        headings.add(scenes.pop(0))
    notes = [Note("comment", *each) for each in comments] + [Note("heading", *e) for e in headings]
    return Found([entry for entry in _unmarked(scenes) if entry.text], tuple(notes))


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def is_marked(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBERING.match(text))


def _is_heading(text: str, *, stands_out: bool) -> bool:
    if is_scene_heading(text):
        return True
    if is_marked(text) and not text.endswith(":"):
        return False
    short = len(text.split()) <= _MOST_WORDS_IN_A_HEADING
    return short and (text.rstrip("*_").endswith(":") or (stands_out and not ends_sentence(text)))


def _is_title(first: Entry, rest: list[Entry]) -> bool:
    if is_marked(first.text) or ends_sentence(first.text):
        return False
    if first.text.endswith(":") or all(is_marked(entry.text) for entry in rest):
        return True
    if len(first.text.split()) > _MOST_WORDS_IN_A_HEADING:
        return False
    set_apart = rest[0].line > first.line + 1
    sentences_follow = all(ends_sentence(entry.text) for entry in rest)
    return bool(_TITLE_WORD.search(first.text)) or (set_apart and sentences_follow)


def _unmarked(scenes: list[Entry]) -> list[Entry]:
    """A number goes only where the list is numbered: elsewhere it is part of the scene."""
    bare = [_BARE_NUMBER.match(entry.text) for entry in scenes]
    if len(scenes) > 1 and all(found and int(found[1]) == n for n, found in enumerate(bare, 1)):
        return [Entry(line, text.partition(" ")[2]) for line, text in scenes]
    numbered = 2 * sum(is_marked(entry.text) for entry in scenes) >= len(scenes)
    unmarked = []
    for line, text in scenes:
        mark = _BULLET.match(text) or (_NUMBERING.match(text) if numbered else None)
        unmarked.append(Entry(line, text[mark.end() :] if mark else text))
    return unmarked
