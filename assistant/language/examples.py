"""Made-up sentences for one question, from which a recogniser learns which words follow which."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Any

from assistant.engine.words import Entry, Name, Phrase
from assistant.language.cues import Pattern, forms
from assistant.language.language import Language

Example = tuple[str | Name, ...]

_SENTENCES = {"answer": 2000, "command": 4000, "aside": 700, "question": 6000}
_PLAIN_SHARE = 0.3
_CONTRACTED_SHARE = 0.7


def examples(
    language: Language, kind: str, phrases: Sequence[Phrase], names: Sequence[Name]
) -> Iterator[Example]:
    """`kind` is a key of "spoken" in the cue files, and the phrases fill its slot."""
    chance, cues, entries = Random(0), language.cues, _by_entry(phrases)

    def filled(pattern: Pattern) -> Iterator[str | Name]:
        for word in pattern.example(chance):
            if word == kind.upper():
                yield from cue(chance.choice(entries))
            else:
                yield from _said(word, language, names, chance)

    def cue(phrases: Sequence[Phrase]) -> Iterator[str | Name]:
        its_cues = cues.of(phrases[0].entry)
        if not its_cues or chance.random() < _PLAIN_SHARE:
            return iter(chance.choice(phrases).words)
        sizes = [len(each.pattern.templates) for each in its_cues]
        return filled(chance.choices(its_cues, sizes)[0].pattern)

    for _ in range(_SENTENCES[kind] if phrases or kind == "aside" else 0):
        yield _contracted(list(filled(cues["spoken", kind])), language, chance)


def questions(
    language: Language, groups: Sequence[str], names: Sequence[Name]
) -> Iterator[Example]:
    """On those groups of topics, and for the commands that only tell."""
    chance, topics = Random(0), language.topics
    told = (entry for entry in language.cues.entries if entry[1] in topics.commands)
    ways = [*topics.ways_to_ask(groups), *([c.pattern] for e in told for c in language.cues.of(e))]
    for parts in islice(cycle(ways), _SENTENCES["question"]):
        words = [word for part in parts for word in part.example(chance)]
        said = [each for word in words for each in _said(word, language, names, chance)]
        yield _contracted(said, language, chance)


def _said(word: str, language: Language, names: Sequence[Name], chance: Random) -> list[str | Name]:
    if word == "NAME":
        return [chance.choice(names)] if names else []
    if word == "NEWCOMER":
        return [chance.choice(language.first_names).lower()]
    if word == "ANY":
        return []
    ways = forms(word)
    return [chance.choice([ways[0], chance.choice(ways)])]


def _by_entry(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    entries: dict[Entry | None, list[Phrase]] = {}
    for phrase in phrases:
        entries.setdefault(phrase.entry, []).append(phrase)
    return list(entries.values())


@cache
def _contractions(language: Language) -> Mapping[Any, str]:
    return {tuple(long.split()): short for short, long in language.cues.spoken_contractions.items()}


def _contracted(words: list[str | Name], language: Language, chance: Random) -> Example:
    short = _contractions(language)
    for at in range(len(words) - 1):
        if (pair := tuple(words[at : at + 2])) in short and chance.random() < _CONTRACTED_SHARE:
            words[at : at + 2] = [short[pair]]
    return tuple(words)
