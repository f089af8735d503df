"""English as people type it: blanks, slashes, titles, shouts and drawn-out words.

An abbreviation that has only one reading is a line of speech.yaml instead.
"""

import re
from collections.abc import Callable


def _not_drawn_out(match: re.Match[str]) -> str:
    word = match[0]
    if len(set(word.lower())) == 1:
        return word[:3]  # Such as "www" and "zzz".
    word = re.sub(r"(?i)^(s|n|g|hell)o{3,}$", r"\1o", word)
    word = re.sub(r"(?i)([aiuy])\1{2,}", r"\1", word)
    return re.sub(r"(?i)([a-z])\1{2,}", r"\1\1", word)


_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?:_{3,}|\b_+\b)(?: _+\b)*(?=('?))", lambda match: " blank" if match[1] else " blank "),
    (r"\b[A-Za-z]+\*{2,}[a-z]+|(?<![\w*])[A-Za-z]\*{3,}", "bleep"),
    (r"#(?=[A-Za-z])", "hashtag "),
    (r"(?<=[a-z])\(s\)", "s"),
    (r"(?<=\w\.\.\.)(?=\w)", " "),
    (r"\b[Ww]/o\b", "without"),
    (r"\b[Ww]/ ?", "with "),
    (r"\band/or\b", "and or"),
    # One slash between two words: a path or an address keeps its own.
    (r"(?<!\S)([A-Za-z]{2,})/([A-Za-z]{2,})(?![\w/]|\.\w)", r"\1 or \2"),
    (r"(?<=[a-z] )([A-Z][a-z]+|\d+[a-z]{2}) St\b(?!\.? [A-Z])", r"\1 Street"),
    # The voices would end the sentence at the full stop.
    (r"\b(?<!&)(Mrs?|Ms|Dr|Prof|St|Mt|Sgt|Capt|vs|[Aa]pprox)\. ?(?=\w)", r"\1 "),
    (r"(?<!&)\bMs(?= [A-Z])", "Miz"),
    (r"\bA\+", "A-plus"),
    (r"\b([A-Z]{2,})s\b", r"\1's"),
    # The voices read other words in capitals as words, but these two as initials.
    (
        r"(?<!THE )\b(?:(?<=[A-Z]{2} )(?:IT|US)\b|(?:IT|US)(?='S| [A-Z]{2}))",
        lambda match: match[0].lower(),
    ),
    (r"\b[A-Za-z]*([A-Za-z])\1\1[A-Za-z]*", _not_drawn_out),
]


def shorthand_as_said(text: str) -> str:
    for pattern, said in _RULES:
        text = re.sub(pattern, said, text)
    return text
