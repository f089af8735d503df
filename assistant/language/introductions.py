"""Finds the names in "Hi, I'm Siobhan and this is Leo"."""

import re
from unicodedata import category

from assistant.language.language import Language
from assistant.language.reading import Piece, covered
from assistant.language.sentence import NUMBERS, Sentence, words_of

# Nobody is called "Yes" or "What", though someone may be "Big" or "A".
_NEVER_A_NAME = ("courtesy", "retraction", "denial", "doubt", "query")
_MOST_WORDS = 8


def names_in(text: str, language: Language) -> list[str]:
    """As they were written. A line that is plainly no name has none."""
    names: list[str] = []
    introduced = False
    for part in _parts(text):
        if _is_hosting(part, language):
            # "I'm Sarah, and I'm just hosting."
            names, introduced = names[:-1] if introduced else names, False
        elif _is_an_age(part, names, language):
            continue
        elif (name := _name_in(part, language)) is not None:
            names, introduced = [*names, name], name.strip() != part.strip()
    return [name for name in names if not _is_punctuation(name)]


def is_hosting(text: str, language: Language) -> bool:
    return any(_is_hosting(part, language) for part in _parts(text))


def looks_like_a_name(name: str, language: Language) -> bool:
    """Unless it is ordinary words with no capitals of their own, or a small number."""
    words = words_of(name)
    if not words or words[0] in language.first_name_words:
        return True
    if name.istitle() or name.isupper():
        return not (len(words) == 1 and words[0] in NUMBERS)
    ordinary = language.common_words | language.cues.words | language.topics.words
    return len(name) == 1 or not all(w in ordinary or w.endswith("ing") for w in words)


def _is_punctuation(text: str) -> bool:
    """A picture, such as an emoji, will do for a name."""
    return bool(text.strip()) and not any(c.isalnum() or category(c) == "So" for c in text)


def _parts(text: str) -> list[str]:
    return re.split(r",? (?:and|&|but) |,", text.rstrip(",.!") or text)


def _is_hosting(part: str, language: Language) -> bool:
    sentence = Sentence.read(part, language.cues.contractions, ())
    cues = language.cues.of(("not-playing", "hosting"))
    return any((0, len(sentence)) in cue.pattern.spans(sentence) for cue in cues)


def _is_an_age(part: str, names: list[str], language: Language) -> bool:
    """A bare number is one only after a name, as players may go by numbers."""
    if len(part.split()) > 1:
        return _is_all(part, language, "introduction", "age")
    before = words_of(names[-1]) if names else NUMBERS
    return bool(before) and before[-1] not in NUMBERS and " ".join(words_of(part)) in NUMBERS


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
    if len(words) == 1 and _is_all(text, language, "introduction", "name"):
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
