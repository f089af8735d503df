"""What an utterance may have meant, and how likely each meaning is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from assistant.engine.words import Gap, Phrase
from assistant.hearing.segmenter import Utterance

# Its share of all the phrases' chances, under which it is asked about however likely it is.
_CLEAR_SHARE = 0.7
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Guess:
    said: Utterance
    # One wording for each thing that it may have meant.
    chances: Mapping[Phrase, float] = field(default_factory=dict)
    # The small grammar's chances, by the sound alone.
    quick: Mapping[Phrase, float] = field(default_factory=dict)
    # The words of a whole sentence, if it was heard as one, and why they settle nothing.
    text: str = ""
    gap: Gap | None = None

    @property
    def phrase(self) -> Phrase | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)

    @property
    def chance(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def is_toss_up(self) -> bool:
        return self.chance < _CLEAR_SHARE * sum(self.chances.values())


def weighted(
    chances: Mapping[Thing, float], weight: Callable[[Thing], float]
) -> dict[Thing, float]:
    """With each one's odds multiplied. What they leave of 1 is the chance that it was none."""
    odds = {thing: chance * weight(thing) for thing, chance in chances.items()}
    total = 1 - sum(chances.values()) + sum(odds.values())
    return {thing: each / total for thing, each in odds.items()}
