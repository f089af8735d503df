"""How players' names sound, and which of them cannot be told apart."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, product

from anyascii import anyascii

from assistant.folders import ENGLISH
from assistant.language.grammar import DIGITS, NAME_SLOT, read_data, templates, wordings
from assistant.language.phrases import Name
from assistant.language.sounds import Phones, distance, guessed, looked_up, pronounce

# Nobody calls out more than this, and it bounds the work that a pasted paragraph can cause.
_MOST_WORDS, _MOST_LETTERS, _MOST_WAYS = 4, 20, 4
_TOPICS_BESIDE_NAMES = ("command", "direction", "yes-no", "move", "colour", "home")


@cache
def _native_ways() -> Mapping[str, str]:
    ways: dict[str, str] = read_data(ENGLISH / "hearing-names.yaml")
    return ways


def latin_words(text: str) -> tuple[str, ...]:
    """Any text as lower-case Latin words, with its digits spelt out."""
    words = re.findall(r"[a-z]+|\d", anyascii(text).lower().replace("'", ""))
    spelt = (DIGITS[int(word)] if word.isdigit() else word[:_MOST_LETTERS] for word in words)
    return tuple(islice(spelt, _MOST_WORDS))


def written_words(name: Name) -> tuple[str, ...]:
    return latin_words(name.text) or latin_words(name.said_like or "") or ("player",)


def respelling_of(name: Name) -> str | None:
    """The user's own pronunciation, else the native one if the name is a common one."""
    if name.said_like and latin_words(name.said_like):
        return name.said_like
    words = written_words(name)
    native = [_native_ways().get(word, word) for word in words]
    return " ".join(native) if native != list(words) else None


def speakable(name: Name) -> str:
    """Latin text that an English voice says well."""
    if respelling := respelling_of(name):
        return " ".join(anyascii(respelling).lower().split()).capitalize()
    latin = " ".join(re.sub(r"[^A-Za-z0-9'.-]", " ", anyascii(name.text)).split())
    return latin if latin_words(latin) else "Player"


def _joined(parts: Iterable[Sequence[Phones]]) -> list[Phones]:
    return [sum(way, ()) for way in islice(product(*parts), _MOST_WAYS)]


def _syllable(text: str) -> Sequence[Phones]:
    """One piece of a respelling such as "mah-teh-oosh", where "ah" and "eh" mean those sounds."""
    spelt_by_ear = re.search("[aeiou]h$", text)
    return (not spelt_by_ear and looked_up(text)[:1]) or [guessed(text, english=True)]


@lru_cache(maxsize=2048)
def pronunciations(name: Name) -> tuple[Phones, ...]:
    """The ways in which a table may say the name, likeliest first."""
    ways = _joined(pronounce(word) for word in written_words(name))
    if respelling := respelling_of(name):
        pieces = re.findall("[a-z]+", anyascii(respelling).lower())[: 2 * _MOST_WORDS]
        ways[:0] = _joined(_syllable(piece[:_MOST_LETTERS]) for piece in pieces)
    return tuple(dict.fromkeys(filter(None, ways)))[:_MOST_WAYS]


@cache
def _reserved() -> Mapping[str, Sequence[Phones]]:
    """The short phrases that can be open beside a name."""
    phrases = (
        words
        for topic in _TOPICS_BESIDE_NAMES
        for key in templates().get(topic, ())
        for words in wordings(topic, key)
        if len(words) <= 2 and NAME_SLOT not in words
    )
    return {" ".join(words): _joined(map(pronounce, words)) for words in phrases}


def _alike(ours: Sequence[Phones], theirs: Sequence[Phones]) -> bool:
    # In a very short name every sound is stressed, so a small difference is heard.
    return any(
        distance(one, other) <= (0.5 if min(len(one), len(other)) > 3 else 0.3)
        for one, other in product(ours, theirs)
    )


def clash(name: Name, others: Sequence[Name]) -> str | None:
    """The other player's name, or the phrase, that this name would be mistaken for."""
    ours = pronunciations(name)
    for other in others:
        if _alike(ours, pronunciations(other)):
            return other.text
    return next((phrase for phrase, theirs in _reserved().items() if _alike(ours, theirs)), None)
