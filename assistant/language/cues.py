"""The cue files: the many ways in which a sentence can point to an answer or a command.

grammars/en/cues/sentences.yaml describes their format.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from assistant.engine.words import Entry
from assistant.language.sentence import PLAYER, STRANGER, Sentence

Span = tuple[int, int]
# Alternatives, each a run of words and of more alternatives.
_Ways = list[list["str | _Ways"]]

_SIGNS = {
    **{"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|"},
    "NAME": rf"(?:{PLAYER}\w+)+",
    "NEWCOMER": rf"(?:{STRANGER}\w+){{1,2}}",
    "ANY": r"(?:\W\w+){1,3}",
}
_PIECE = re.compile(r"[\w+]+|\S")


class Pattern:
    def __init__(self, templates: Iterable[str]) -> None:
        self.templates = tuple(templates)

    def is_in(self, sentence: Sentence) -> bool:
        return bool(self.templates and self.regex.search(sentence.marked))

    def spans(self, sentence: Sentence) -> list[Span]:
        """Every run of words that fits one of the templates."""
        marked, at, regex = sentence.marked, sentence.offsets, self.regex
        if not self.is_in(sentence):
            return []
        starts = (start for start in range(len(sentence)) if regex.match(marked, at[start]))
        return [
            (start, end)
            for start in starts
            for end in range(start + 1, len(at))
            if regex.fullmatch(marked, at[start], at[end])
        ]

    def example(self, chance: Random) -> list[str]:
        """One run of words that fits, with its slots unfilled."""

        def words(ways: _Ways) -> Iterator[str]:
            for part in chance.choice(ways):
                yield from [part] if isinstance(part, str) else words(part)

        return list(words(self._ways))

    @cached_property
    def _ways(self) -> "_Ways":
        return _parsed(iter(_PIECE.findall("|".join(self.templates))))

    @cached_property
    def words(self) -> frozenset[str]:
        pieces = {piece for template in self.templates for piece in _PIECE.findall(template)}
        return frozenset(form for piece in pieces - set(_SIGNS) for form in forms(piece))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        pieces = _PIECE.findall("|".join(self.templates))
        parts = (_SIGNS.get(piece) or rf"\W(?:{'|'.join(forms(piece))})" for piece in pieces)
        return re.compile(rf"(?:{''.join(parts)})\b")


@dataclass(frozen=True)
class Cue:
    pattern: Pattern
    # Which of a command's replies it asks for.
    detail: str = ""
    # People say it to each other too.
    everyday: bool = False
    # It means this only with nothing but courtesies round it.
    alone: bool = False


class Cues:
    def __init__(self, files: Iterable[Mapping[str, Any]]) -> None:
        self._topics: dict[str, dict[str, Any]] = {}
        for file in files:
            for topic, entries in file.items():
                merged = self._topics.setdefault(topic, {})
                for key, value in entries.items():
                    merged[key] = merged[key] + value if key in merged else value
        self.spoken_contractions: Mapping[str, str] = self._topics.pop("contractions")
        # Keyed without their apostrophes, which typists leave out.
        self.contractions = self._topics.pop("spellings") | {
            short.replace("'", ""): long for short, long in self.spoken_contractions.items()
        }
        self._lists: Mapping[str, list[str]] = self._topics.pop("lists")
        self._patterns = {
            (topic, key): Pattern(map(self.expanded, templates))
            for topic in ("glue", "position", "relative", "introduction", "spoken")
            for key, templates in self._topics.pop(topic).items()
        }
        self._cues: dict[Entry, list[Cue]] = {}
        for topic, entries in self._topics.items():
            for key, templates in entries.items():
                value, _, detail = key.partition(".")
                self._cues.setdefault((topic, value), []).extend(self._grouped(templates, detail))

    def __getitem__(self, entry: Entry) -> Pattern:
        """What is no answer or command in itself."""
        return self._patterns[entry]

    @property
    def entries(self) -> list[Entry]:
        return list(self._cues)

    def keys(self, topic: str) -> list[str]:
        return [key for its_topic, key in self._patterns if its_topic == topic]

    def of(self, entry: Entry | None) -> Sequence[Cue]:
        return self._cues.get(entry, ()) if entry else ()

    def compile(self) -> None:
        """Ahead of need, so that the first sentence doesn't wait for it."""
        for pattern in self._every_pattern():
            _ = pattern.regex

    def _every_pattern(self) -> Iterator[Pattern]:
        yield from (pattern for (topic, _), pattern in self._patterns.items() if topic != "spoken")
        yield from (cue.pattern for cues in self._cues.values() for cue in cues)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that any cue has."""
        return frozenset().union(*(pattern.words for pattern in self._every_pattern()))

    def _grouped(self, templates: Sequence[str], detail: str) -> Iterator[Cue]:
        for sign in ("", "~", "="):
            signed = [t.removeprefix(sign) for t in templates if t[0] in sign or not sign]
            ours = [self.expanded(template) for template in signed if template[0] not in "~="]
            if ours:
                yield Cue(Pattern(ours), detail, everyday=bool(sign), alone=sign == "=")

    def expanded(self, template: str, more_lists: Mapping[str, list[str]] | None = None) -> str:
        def either(named: re.Match[str]) -> str:
            ways = (more_lists or {}).get(named[1]) or self._lists[named[1]]
            return f"({'|'.join(self.expanded(way, more_lists) for way in ways)})"

        return re.sub("<([a-z-]+)>", either, template)


def _parsed(pieces: Iterator[str]) -> _Ways:
    ways: _Ways = [[]]
    for piece in pieces:
        if piece in ")]":
            return [*ways, *([[] for _ in ways] if piece == "]" else [])]
        if piece == "|":
            ways.append([])
        else:
            ways[-1].append(_parsed(pieces) if piece in "([" else piece)
    return ways


def forms(piece: str) -> tuple[str, ...]:
    """A word, and with a plus its regular endings. Nobody says the misspelt ones."""
    if not piece.endswith("+"):
        return (piece,)
    word = piece[:-1]
    stems = (word[:-1],) if word.endswith("e") else (word, word + word[-1])
    return (word, f"{word}s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing")))
