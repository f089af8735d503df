"""Turns the templates of the phrase files into phrases."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression

from assistant.engine.words import Name, Phrase, Role

NAME_SLOT = "NAME"
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
Wording = tuple[str, ...]


class Grammar:
    def __init__(self, files: Iterable[Mapping[str, Any]]) -> None:
        # Topic, then value, then its templates. Several files may add to one topic.
        self.templates: dict[str, dict[str, Sequence[str]]] = {}
        # The topics that can be open beside a player's name.
        self.beside_names: list[str] = []
        self._casts: dict[str, Sequence[str]] = {}
        for file in files:
            for topic, values in file.items():
                if topic == "beside-names":
                    self.beside_names += values
                elif topic == "cast":
                    self._casts.update(values)
                else:
                    self.templates.setdefault(topic, {}).update(values)
        # Every step of the dialogue asks for these again.
        self.as_commands = cache(self._as_commands)
        self.corrections = lru_cache(maxsize=64)(self._corrections)

    def cast(self, game: str) -> Sequence[str]:
        """The characters and things that a game speaks of, which make confusing names."""
        return self._casts.get(game, ())

    def wordings(self, topic: str, value: str) -> tuple[Wording, ...]:
        return _spelt_out(*self.templates[topic][value])

    def phrases_for(
        self, topic: str, key: str, value: str | None = None, name: Name | None = None
    ) -> tuple[Phrase, ...]:
        """Every way to say one entry of a topic. Wordings with a NAME need `name`."""
        ways = (
            tuple(name if name and word == NAME_SLOT else word for word in words)
            for words in self.wordings(topic, key)
            if name or NAME_SLOT not in words
        )
        return tuple(Phrase(words, value or key, entry=(topic, key)) for words in ways)

    def answers(self, topic: str, name: Name | None = None) -> tuple[Phrase, ...]:
        keys = self.templates[topic]
        return tuple(phrase for key in keys for phrase in self.phrases_for(topic, key, name=name))

    @property
    def commands(self) -> tuple[Phrase, ...]:
        """The commands that are always available."""
        return self.as_commands("command")

    def _as_commands(self, topic: str) -> tuple[Phrase, ...]:
        return _with_role(self.answers(topic), "command")

    def about(self, topic: str, player: str, name: Name) -> tuple[Phrase, ...]:
        """The commands of a topic that name a player."""
        return _with_role(self.answers(topic, name), "command", player)

    def _corrections(self, last_answers: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
        """Each answer to the question before, led by "no" or the like."""
        return tuple(
            _led_by(lead, phrase, kind)
            for phrase in last_answers
            for kind in self.templates["correction"]
            for lead in self.wordings("correction", kind)
        )

    def correction(self, answer: Phrase, kind: str) -> Phrase:
        return _led_by(self.wordings("correction", kind)[0], answer, kind)


@cache
def _spelt_out(*templates: str) -> tuple[Wording, ...]:
    sentences = (
        tuple(sentence.split())
        for template in templates
        for sentence in sample_expression(parse_sentence(template).expression)
    )
    return tuple(dict.fromkeys(sentences))


def _led_by(lead: Wording, answer: Phrase, kind: str) -> Phrase:
    words = (*lead, *answer.words)
    return replace(answer, words=words, role="correction", detail=kind, lead=len(lead))


def _with_role(
    phrases: Iterable[Phrase], role: Role, subject: str | None = None
) -> tuple[Phrase, ...]:
    return tuple(replace(phrase, role=role, subject=subject) for phrase in phrases)
