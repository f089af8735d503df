"""Tells that a sentence is a question, and what it is about.

People ask in too many ways to list, so a topic is found by its key words and its example questions.
grammars/en/questions.yaml describes the format.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from assistant.language.cues import Cues, Pattern
from assistant.language.sentence import PLAYER, Sentence
from assistant.language.similarity import Similarity

GENERAL = "general"
LOBBY = "lobby"
_WEIGHT_OF_A_SMALL_WORD = 0.3
# Against the share of key words.
_WEIGHT_OF_SIMILARITY = 2
# Enough for a topic that has none of its key words in the sentence.
_SIMILAR = 0.4


@dataclass(frozen=True)
class Topic:
    # "general", "lobby" or a game's name, and then its key there: "general/goal".
    name: str
    # How many of the sentence's words are its key words.
    cued: int
    # Their share of the sentence, with small words counting for little.
    share: float
    alias: str


class Topics:
    def __init__(
        self, files: Iterable[Mapping[str, Any]], examples: Sequence[Path], cues: Cues
    ) -> None:
        self._cues, self._example_files = cues, examples
        self._groups: dict[str, Mapping[str, Sequence[str]]] = {}
        self._lists: dict[str, list[str]] = {}
        for file in map(dict, files):
            self._lists |= file.pop("lists", {})
            self._groups |= file
        asking: Mapping[str, Any] = self._groups.pop("asking")
        self._leads, self._openings, self._signs, self._tags, self._proposals = (
            self._pattern(*asking[key])
            for key in ("lead", "opening", "anywhere", "tag", "proposal")
        )
        self._starts = self._pattern(*asking["start"])
        self._closings = self._pattern(*asking["closing"])
        self._personal, self._aliases = self._pattern(*asking["personal"]), asking["aliases"]
        self.commands = asking["commands"]
        self._small_words = self._pattern(*asking["small"]).words
        self._patterns: dict[str, Pattern] = {}

    def names(self, group: str) -> list[str]:
        return [f"{group}/{key}" for key in self._groups.get(group, {}) if key != "spoken"]

    def opens_as_a_question(self, sentence: Sentence) -> bool:
        """Its last clause does, or any does before a question mark. "..., right?" doesn't count."""
        clauses = [each for each in sentence.clauses() if not self._is_a_tag(each)]
        return any(map(self._opens, clauses if sentence.has_question_mark else clauses[-1:]))

    def may_start_so(self, opening: Sentence) -> bool:
        """By the first few words alone."""
        return self.may_ask(opening) or self._starts.is_in(opening)

    def is_for_a_person(self, sentence: Sentence) -> bool:
        return self._personal.is_in(sentence)

    def proposes(self, sentence: Sentence) -> bool:
        return self._proposals.is_in(sentence)

    def may_ask(self, sentence: Sentence) -> bool:
        opens = any(map(self._opens, sentence.clauses()))
        tagged = any(start and end == len(sentence) for start, end in self._tags.spans(sentence))
        return opens or tagged or sentence.has_question_mark or self._signs.is_in(sentence)

    def find(self, sentence: Sentence, groups: Sequence[str]) -> Topic | None:
        weights = [*map(self._weight, sentence.texts)]
        words = ["name" if word.mark == PLAYER else word.text for word in sentence.words]
        similar = self._similarity.to_topics(words)

        def share(cued: set[int]) -> float:
            return sum(weights[at] for at in cued) / sum(weights)

        found = []
        for name in (name for group in groups for name in self.names(group)):
            cued = max((self._cued(sentence, way) for way in self._templates(name)), key=share)
            if cued or similar.get(name, 0) >= _SIMILAR:
                alias = self._aliases.get(name.partition("/")[2], "")
                found.append(Topic(name, len(cued), share(cued), alias))

        def fit(topic: Topic) -> float:
            # A topic with no examples goes by its key words alone.
            return topic.share + _WEIGHT_OF_SIMILARITY * similar.get(topic.name, topic.share)

        return max(found, key=fit, default=None)

    def ways_to_ask(self, groups: Sequence[str]) -> list[list[Pattern]]:
        """Each in its parts, for a recogniser to learn the order of words from."""
        usual = [way for group in groups for way in self._groups.get(group, {}).get("spoken", ())]
        keyed = [way for group in groups for n in self.names(group) for way in self._templates(n)]
        ways = [*usual * (len(keyed) // len(usual)), *keyed]
        return [[*map(self._part, way.split("&"))] for way in ways]

    def compile(self) -> None:
        """Ahead of need, so that the first question doesn't wait for it."""
        for part in self._every_part:
            _ = part.regex
        _ = self._similarity

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(part.words for part in self._every_part))

    @cached_property
    def _every_part(self) -> list[Pattern]:
        ways = self.ways_to_ask(list(self._groups))
        return [self._leads, self._openings, self._signs, *(part for way in ways for part in way)]

    @cached_property
    def _similarity(self) -> Similarity:
        texts = (file.read_text(encoding="utf-8") for file in self._example_files)
        rows = (row.split("\t") for text in texts for row in text.splitlines())
        long = self._cues.contractions
        return Similarity(
            (topic, Sentence.read(text, long, ["name"]).texts) for topic, text in rows
        )

    def _templates(self, name: str) -> Sequence[str]:
        group, _, key = name.partition("/")
        return self._groups[group][key]

    def _cued(self, sentence: Sentence, template: str) -> set[int]:
        cued: set[int] = set()
        for part in template.split("&"):
            spans = (set(range(*span)) for span in self._part(part).spans(sentence))
            if not (new := max((span - cued for span in spans), key=len, default=None)):
                return set()
            cued |= new
        return cued

    def _weight(self, word: str) -> float:
        return _WEIGHT_OF_A_SMALL_WORD if word in self._small_words else 1

    def _opens(self, clause: Sentence) -> bool:
        starts = {0, *(end for start, end in self._leads.spans(clause) if start == 0)}
        closes = any(end == len(clause) for _, end in self._closings.spans(clause))
        return closes or any(start in starts for start, _ in self._openings.spans(clause))

    def _is_a_tag(self, clause: Sentence) -> bool:
        return (0, len(clause)) in self._tags.spans(clause)

    def _part(self, template: str) -> Pattern:
        if template not in self._patterns:
            self._patterns[template] = self._pattern(template)
        return self._patterns[template]

    def _pattern(self, *templates: str) -> Pattern:
        return Pattern(self._cues.expanded(template, self._lists) for template in templates)
