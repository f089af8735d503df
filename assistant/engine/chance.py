"""Chance that can be repeated and written down."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence

Outcome = tuple[str, str]


def number(*key: object) -> int:
    """A large number that depends on the key alone, and not on Python's random generator."""
    digest = hashlib.sha256("/".join(map(str, key)).encode()).digest()
    return int.from_bytes(digest[:8], "big")


class Dealer:
    """The nth draw of a stream depends on the seed and n alone: undo brings the same dice."""

    def __init__(self, seed: object, drawn: Counter[str] | None = None) -> None:
        self._seed = seed
        self._drawn = Counter(drawn)
        self.outcomes: list[Outcome] = []

    def draw(self, stream: str, among: Sequence[str]) -> str:
        outcome = among[number(self._seed, stream, self._drawn[stream]) % len(among)]
        self._drawn[stream] += 1
        self.outcomes.append((stream, outcome))
        return outcome


class Replay:
    """Deals what a save recorded, and raises ValueError where that cannot have happened."""

    def __init__(self, outcomes: Iterable[Sequence[str]]) -> None:
        self._recorded = iter(outcomes)
        self.outcomes: list[Outcome] = []

    def draw(self, stream: str, among: Sequence[str]) -> str:
        recorded_stream, outcome = next(self._recorded, ("", ""))
        if recorded_stream != stream or outcome not in among:
            raise ValueError(f"no possible outcome is recorded for the {stream}")
        self.outcomes.append((stream, outcome))
        return outcome
