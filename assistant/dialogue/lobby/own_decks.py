"""Offers the decks in the user's own folder by name."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from assistant.dialogue.state import State, Step
from assistant.engine.question import Option
from assistant.engine.words import Phrase
from assistant.language.sentence import words_of
from assistant.presenting.narration import Tell, say


def options(state: State) -> list[Option]:
    """A deck also answers to any word of its name that no other has."""
    decks, grammar = state.setup.own_decks, state.language.grammar
    counts = Counter(word for name in decks for word in {*words_of(name)})

    def phrases(name: str) -> Iterator[Phrase]:
        rare = (w for w in words_of(name) if w not in state.language.cues.words and w.isalpha())
        for called in dict.fromkeys((name, *(word for word in rare if counts[word] == 1))):
            yield from grammar.phrases_for(
                "own-deck", "name", decks[name], state.people.name(called)
            )

    return [Option(decks[name], name, name, tuple(phrases(name))) for name in decks]


def listed(state: State) -> list[Tell]:
    names = [*state.setup.own_decks]
    in_words = state.language.lines.listed(names, "or-else")
    return [say("own-decks", names=in_words, n=len(names))] if names else []


def mention(state: State) -> Step:
    """Once an evening."""
    return replace(state, decks_offered=True).do(*([] if state.decks_offered else listed(state)))


def choose(state: State, deck: str) -> Step:
    name = next(name for name, key in state.setup.own_decks.items() if key == deck)
    chosen = replace(state.choices, deck=deck, made_up=False)
    return replace(state, choices=chosen).do(say("own-deck-chosen", name=name))
