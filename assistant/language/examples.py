"""Made-up sentences for one question, from which a recogniser learns which words follow which."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from assistant.engine.words import Entry, Name, Phrase
from assistant.language.cues import Pattern, forms
from assistant.language.language import Language

Example = tuple[str | Name, ...]

_SENTENCES = {"answer": 2000, "command": 4000, "aside": 700}
_PLAIN_SHARE, _CONTRACTED_SHARE = 0.3, 0.7


def examples(
    language: Language, kind: str, phrases: Sequence[Phrase], names: Sequence[Name]
) -> Iterator[Example]:
    """`kind` is a key of "spoken" in the cue files, and the phrases fill its slot."""
    chance, cues, entries = Random(0), language.cues, _by_entry(phrases)
    short = {tuple(long.split()): short for short, long in cues.spoken_contractions.items()}

    def filled(pattern: Pattern) -> Iterator[str | Name]:
        for word in pattern.example(chance):
            if word == kind.upper():
                yield from cue(chance.choice(entries))
            elif word == "NAME":
                yield from [chance.choice(names)] if names else ()
            elif word == "NEWCOMER":
                yield chance.choice(language.first_names).lower()
            elif word != "ANY":
                ways = forms(word)
                yield chance.choice([ways[0], chance.choice(ways)])

    def cue(phrases: Sequence[Phrase]) -> Iterator[str | Name]:
        its_cues = cues.of(phrases[0].entry)
        if not its_cues or chance.random() < _PLAIN_SHARE:
            return iter(chance.choice(phrases).words)
        sizes = [len(each.pattern.templates) for each in its_cues]
        return filled(chance.choices(its_cues, sizes)[0].pattern)

    for _ in range(_SENTENCES[kind] if phrases or kind == "aside" else 0):
        yield _contracted(list(filled(cues["spoken", kind])), short, chance)


def _by_entry(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    entries: dict[Entry | None, list[Phrase]] = {}
    for phrase in phrases:
        entries.setdefault(phrase.entry, []).append(phrase)
    return list(entries.values())


def _contracted(words: list[str | Name], short: Mapping[Any, str], chance: Random) -> Example:
    for at in range(len(words) - 1):
        if (pair := tuple(words[at : at + 2])) in short and chance.random() < _CONTRACTED_SHARE:
            words[at : at + 2] = [short[pair]]
    return tuple(words)
