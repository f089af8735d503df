"""Turns the templates in grammars/en/phrases into the phrases of a question."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression
from ruamel.yaml import YAML

from assistant.folders import ENGLISH
from assistant.language.phrases import Name, Phrase, Question, Role

NAME_SLOT = "NAME"
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
Wording = tuple[str, ...]


def read_data(path: Path) -> Any:
    """A shipped YAML file, with every scalar a string, so that "no" stays a word."""
    return YAML(typ="base").load(path.read_text(encoding="utf-8"))


@cache
def templates() -> Mapping[str, Mapping[str, Sequence[str]]]:
    """Topic, then value, then its templates."""
    files = sorted((ENGLISH / "phrases").glob("*.yaml"))
    return {topic: values for file in files for topic, values in read_data(file).items()}


@cache
def wordings(topic: str, value: str) -> tuple[Wording, ...]:
    sentences = (
        tuple(sentence.split())
        for template in templates()[topic][value]
        for sentence in sample_expression(parse_sentence(template).expression)
    )
    return tuple(dict.fromkeys(sentences))


def phrases_for(
    topic: str, key: str, value: str | None = None, name: Name | None = None
) -> list[Phrase]:
    """Every way to say one entry of a topic. Wordings with a NAME need `name`."""
    return [
        Phrase(tuple(name if name and word == NAME_SLOT else word for word in words), value or key)
        for words in wordings(topic, key)
        if name or NAME_SLOT not in words
    ]


def answers(topic: str) -> list[Phrase]:
    return [phrase for key in templates()[topic] for phrase in phrases_for(topic, key)]


def with_role(phrases: Iterable[Phrase], role: Role, subject: str | None = None) -> list[Phrase]:
    return [replace(phrase, role=role, subject=subject) for phrase in phrases]


@cache
def commands() -> tuple[Phrase, ...]:
    """The commands that are always available."""
    return tuple(with_role(answers("command"), "command"))


def about(topic: str, player: str, name: Name) -> list[Phrase]:
    """The commands of a topic that name a player."""
    found = (phrase for key in templates()[topic] for phrase in phrases_for(topic, key, name=name))
    return with_role(found, "command", player)


def corrections(last_answers: Iterable[Phrase]) -> list[Phrase]:
    """Each answer to the question before, as "no, splash"."""
    return [
        Phrase((*lead, *phrase.words), phrase.value, "correction")
        for phrase in last_answers
        for lead in wordings("correction", "lead")
    ]


def standard_question(kind: str, names: Sequence[Name]) -> Question:
    """A question of one kind as it stands in mid-game, with all that is listening beside it."""
    if kind == "player":
        offered = [p for name in names for p in phrases_for("player", "name", name.text, name)]
    else:
        offered = answers(kind)
    repairs = corrections(offered) if kind not in ("yes-no", "garlic") else []
    seats = [phrase for name in names for phrase in about("seat", name.text, name)]
    return Question(0, kind, (*offered, *repairs, *commands(), *seats))
