"""Writes down a name that the host has never met, as it sounded."""

import re

from assistant.engine.words import Name, Phrase
from assistant.hearing.evidence.whisper.features import Opinion
from assistant.language.introductions import names_in
from assistant.language.language import Language
from assistant.language.sounds import unlikeness

# Two pronunciations that are at most this unlike are one name.
_SAME_NAME = 0.25


def as_it_sounded(whisper: Opinion, known: Phrase | None, language: Language) -> Phrase | None:
    """None for talk, or if it sounds like the `known` name, whose spelling is the better bet.

    Otherwise that name is the second guess.
    """
    *_, text = "", *whisper.writing()
    words = re.findall("[A-Za-z]+", "".join(names_in(text, language)[-1:]))
    if len(set(words)) != 1:
        return None
    name = Name(words[0].title())
    ours = language.names.pronunciations(name)
    other = next((word for word in known.words if isinstance(word, Name)), None) if known else None
    theirs = language.names.pronunciations(other) if other else ()
    if any(unlikeness(one, way) <= _SAME_NAME for one in ours for way in theirs):
        return None
    return Phrase((name,), name.text, or_else=other.text if other else None)
