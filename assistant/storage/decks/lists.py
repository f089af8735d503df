"""Tells the scenes of a list from its title, headings, comments, bullets and numbers."""

import re
from itertools import pairwise, zip_longest

from assistant.storage.decks.passages import LeftOut, Passage, ends_sentence, words
from assistant.storage.text_files import LOST_LETTER

COMMENT = re.compile(r"\s*(?:#(?!\d)|//)")
SCENE_HEADING = re.compile(r"(?i)\W*((the|my|our) )?scen(e|ario)s?([ _-]?(text|description))?\W*")
_BULLET = re.compile(
    r"[-*+\u2013\u2014] (?:\[[ xX]\] )?|-(?=[^\W\d])"
    # Round and square bullets, arrows, ticks, and the private characters that Word uses.
    r"|[\xb7\u2022\u2023\u2043\u25a0-\u25ff\u2610-\u2612\u2713\u2714\u27a2\u27a4\uf0a7\uf0b7] ?"
)
# "3.5 metres", "10:30 at night" and "3-legged" are not numbering.
_MARK = re.compile(
    _BULLET.pattern + r"|(?i:scene |#)?\d{1,4}(?:\.?\) ?|[.:](?![\d.]) ?| [-\u2013\u2014] )"
    r"|[(\[]\d{1,4}[)\]] ?|#\d{1,4} |[a-zA-Z][.)] "
)
_BARE_NUMBER = re.compile(r"\d{1,4} (?=[^a-z])")
# The whole line names the deck, as "Zoe's party deck" does and "Dad mops our deck" doesn't.
_TITLE = re.compile(
    r"(?:(?:the|our|my|(?:\w+ and |the \w+ )?\w+ s) )?"
    r"(?:(?!(?:an?|the|our|my|your|his|her|their|s|is|are|on|in|off|under|below|above) )\w+ ){0,3}"
    r"(?:(?:scenes|scenarios)\b.*|deck(?: (?:v?\d+|one|two|for|from|by)\b.*)?)"
)
_MOST_WORDS_IN_A_HEADING = 8


def is_marked(text: str) -> bool:
    return bool(_MARK.match(text.lstrip()))


def comments(passages: list[Passage]) -> LeftOut:
    return ((each, "comment") for each in passages if COMMENT.match(each.text))


def headings(passages: list[Passage]) -> LeftOut:
    listed = 2 * sum(is_marked(each.text) for each in passages) >= len(passages)
    rest = []
    for each, below in zip_longest(passages, passages[1:], fillvalue=Passage(0)):
        colon = each.text.rstrip("*_").endswith(":")
        over_items = listed and is_marked(below.text) and may_be_heading(each.text)
        if SCENE_HEADING.fullmatch(each.text) or over_items or (colon and _is_short(each.text)):
            yield each, "heading"
        else:
            rest.append(each)
    if len(rest) > 1 and _is_title(rest[0], rest[1:]):
        yield rest[0], "heading"


def may_be_heading(text: str) -> bool:
    return _is_short(text) and not is_marked(text) and not ends_sentence(text)


def _is_short(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_IN_A_HEADING


def _is_title(first: Passage, rest: list[Passage]) -> bool:
    if is_marked(first.text) or ends_sentence(first.text):
        return False
    over_a_list = first.text.endswith(":") or all(is_marked(each.text) for each in rest)
    set_apart = rest[0].line > first.line + 1 and all(ends_sentence(each.text) for each in rest)
    names_the_deck = bool(_TITLE.fullmatch(" ".join(words(first.text.partition("(")[0]))))
    return over_a_list or (_is_short(first.text) and (set_apart or names_the_deck))


def unmarked(scenes: list[Passage]) -> dict[Passage, str]:
    """A number goes only where the list is numbered: elsewhere it is part of the scene."""
    texts = [each.text for each in scenes]
    marks = [_BARE_NUMBER.match(text) for text in texts]
    if len(texts) < 2 or not all(mark and int(mark[0]) == n for n, mark in enumerate(marks, 1)):
        pattern = _MARK if 2 * sum(map(is_marked, texts)) >= len(texts) else _BULLET
        marks = [pattern.match(text) for text in texts]
    return {s: s.text[mark.end() if mark else 0 :] for s, mark in zip(scenes, marks, strict=True)}


def repeats(scenes: dict[Passage, str]) -> LeftOut:
    firsts: dict[str, Passage] = {}
    for each, text in scenes.items():
        # An item that is only its number was never filled in.
        if not words(text) or firsts.setdefault(text.casefold(), each) != each:
            yield each, "repeat" if words(text) else "markup"


def doubts(scenes: list[Passage]) -> LeftOut:
    """These stay scenes, and are noted."""
    if 2 * sum(ends_sentence(each.text) for each in scenes) > len(scenes):
        for each, below in pairwise(scenes):
            if not (ends_sentence(each.text) or is_marked(below.text)):
                yield each, "may-run-on"
    yield from ((each, "damaged") for each in scenes if LOST_LETTER in each.text)
