"""How players' names sound, and which of them cannot be told apart."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product

from anyascii import anyascii

from assistant.engine.words import Name
from assistant.language.grammar import DIGITS, NAME_SLOT, Grammar
from assistant.language.sounds import Phones, distance, guessed, looked_up, pronounce

# Nobody calls out more than this, and it bounds the work that a pasted paragraph can cause.
_MOST_WORDS = 4
_MOST_LETTERS = 20
_MOST_WAYS = 4


def latin_words(text: str) -> tuple[str, ...]:
    """Any text as lower-case Latin words, with its digits spelt out."""
    words = re.findall(r"[a-z]+|\d", anyascii(text).lower().replace("'", ""))
    spelt = (DIGITS[int(word)] if word.isdigit() else word[:_MOST_LETTERS] for word in words)
    return tuple(islice(spelt, _MOST_WORDS))


def written_words(name: Name) -> tuple[str, ...]:
    return latin_words(name.text) or latin_words(name.said_like or "") or ("player",)


class Names:
    def __init__(self, native_ways: Mapping[str, str], grammar: Grammar) -> None:
        self._native_ways, self._grammar = native_ways, grammar

    def respelling_of(self, name: Name) -> str | None:
        """The user's own pronunciation, else the native one if the name is a common one."""
        if name.said_like and latin_words(name.said_like):
            return name.said_like
        words = written_words(name)
        native = [self._native_ways.get(word, word) for word in words]
        return " ".join(native) if native != list(words) else None

    def speakable(self, name: Name) -> str:
        """Latin text that an English voice says well."""
        if respelling := self.respelling_of(name):
            return " ".join(anyascii(respelling).lower().split()).capitalize()
        latin = " ".join(re.sub(r"[^A-Za-z0-9'.-]", " ", anyascii(name.text)).split())
        return latin if latin_words(latin) else "Player"

    def pronunciations(self, name: Name) -> tuple[Phones, ...]:
        """The ways in which a table may say the name, likeliest first."""
        return _pronunciations(written_words(name), self.respelling_of(name))

    def clash(self, name: Name, others: Sequence[Name]) -> str | None:
        """The other player's name, or the phrase, that this name would be mistaken for."""
        ours = self.pronunciations(name)
        for other in others:
            if _alike(ours, self.pronunciations(other)):
                return other.text
        return next((text for text, theirs in self._reserved.items() if _alike(ours, theirs)), None)

    @cached_property
    def _reserved(self) -> Mapping[str, Sequence[Phones]]:
        """The short phrases that can be open beside a name."""
        phrases = (
            words
            for topic in self._grammar.beside_names
            for key in self._grammar.templates[topic]
            for words in self._grammar.wordings(topic, key)
            if len(words) <= 2 and NAME_SLOT not in words
        )
        return {" ".join(words): _joined(map(pronounce, words)) for words in phrases}


def _joined(parts: Iterable[Sequence[Phones]]) -> list[Phones]:
    return [sum(way, ()) for way in islice(product(*parts), _MOST_WAYS)]


def _syllable(text: str) -> Sequence[Phones]:
    """One piece of a respelling such as "mah-teh-oosh", where "ah" and "eh" mean those sounds."""
    spelt_by_ear = re.search("[aeiou]h$", text)
    return (not spelt_by_ear and looked_up(text)[:1]) or [guessed(text, english=True)]


@lru_cache(maxsize=2048)
def _pronunciations(written: tuple[str, ...], respelling: str | None) -> tuple[Phones, ...]:
    ways = _joined(map(pronounce, written))
    if respelling:
        pieces = re.findall("[a-z]+", anyascii(respelling).lower())[: 2 * _MOST_WORDS]
        ways[:0] = _joined(_syllable(piece[:_MOST_LETTERS]) for piece in pieces)
    return tuple(dict.fromkeys(filter(None, ways)))[:_MOST_WAYS]


def _alike(ours: Sequence[Phones], theirs: Sequence[Phones]) -> bool:
    # In a very short name every sound is stressed, so a small difference is heard.
    return any(
        distance(one, other) <= (0.5 if min(len(one), len(other)) > 3 else 0.3)
        for one, other in product(ours, theirs)
    )
