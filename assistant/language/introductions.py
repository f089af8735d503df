"""Finds the names in "Hi, I'm Siobhan and this is Leo"."""

import re

from assistant.language.language import Language
from assistant.language.reading import Piece, covered
from assistant.language.sentence import Sentence, words_of

# Nobody is called "Yes" or "What", though someone may be "Big" or "A".
_NEVER_A_NAME = ("courtesy", "retraction", "denial", "doubt", "query")
_MOST_WORDS = 8


def names_in(text: str, language: Language) -> list[str]:
    """As they were written. A line that is plainly no name has none."""
    parts = re.split(r",? (?:and|&) |,", text.rstrip(",.!") or text)
    names = (_name_in(part, language) for part in parts)
    return [name for name in names if name is not None]


def _name_in(part: str, language: Language) -> str | None:
    words = part.split()
    if " ".join(words_of(part)) in language.first_name_words or not words:
        return part

    def longest(key: str, runs: list[list[str]]) -> int:
        fitting = (r for r in runs if _is_all(" ".join(r), language, "introduction", key))
        return max(map(len, fitting), default=0)

    words = words[longest("before", [words[:n] for n in range(1, _MOST_WORDS)]) :]
    words = words[: len(words) - longest("after", [words[-n:] for n in range(1, _MOST_WORDS)])]
    name = " ".join(words)
    return name if name and not _is_talk(name, language) else None


def _is_talk(text: str, language: Language) -> bool:
    words = words_of(text)
    if " ".join(words) in language.first_name_words:
        return False
    if _is_all(text, language, "glue", *_NEVER_A_NAME):
        return True
    if text.istitle() or text.isupper() or len(text) == 1:
        return False
    lower = [word for word in text.split() if word.islower() and word != "the"]
    if not text.islower() and any(word in language.cues.words for word in lower):
        return True
    ordinary = all(word in language.common_words or word in language.cues.words for word in words)
    small = _is_all(text, language, "glue", *language.cues.keys("glue"))
    return small or (ordinary and len(words) > 2)


def _is_all(text: str, language: Language, topic: str, *keys: str) -> bool:
    cues = language.cues
    sentence = Sentence.read(text, cues.contractions, ())
    pieces = [Piece(*span, key) for key in keys for span in cues[topic, key].spans(sentence)]
    cut = covered(len(sentence), pieces)
    return bool(cut) and all(piece.kind != "strange" for piece in cut)
