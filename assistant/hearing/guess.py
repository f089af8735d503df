"""What an utterance may have meant, and how likely each meaning is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from assistant.engine.words import Gap, Phrase
from assistant.hearing.segmenter import Utterance
from assistant.hearing.sentences import SentenceCandidate
from assistant.language.reading import Fit

# Its share of all the phrases' chances, under which it is asked about however likely it is.
_CLEAR_SHARE = 0.7
# The chances at which a whole sentence is asked about, and overrules the small grammar.
_WORTH_ASKING, PROBABLE = 0.3, 0.5
_WORTH_DOUBTING, _DISPUTED, _CLEAR_DB = 0.1, 0.4, 21.0
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Guess:
    said: Utterance
    # One wording for each thing that it may have meant.
    chances: Mapping[Phrase, float] = field(default_factory=dict)
    # The small grammar's chances, by the sound alone.
    quick: Mapping[Phrase, float] = field(default_factory=dict)
    # It came long after the question.
    is_late: bool = False
    # The words of a whole sentence, if it was heard as one, and why they settle nothing.
    text: str = ""
    gap: Gap | None = None
    # However likely it is, it is to be asked about.
    doubts: bool = False

    @property
    def phrase(self) -> Phrase | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)

    @property
    def chance(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def is_toss_up(self) -> bool:
        return self.chance < _CLEAR_SHARE * sum(self.chances.values())

    def beside(self, sentences: Sequence[tuple[SentenceCandidate, float]]) -> "Guess":
        """With what it may have been as a whole sentence, and the chance of each."""
        best, chance = max(sentences, key=lambda sentence: sentence[1])
        reading, quick, words = best.reading, self.phrase, len(best.text.split())
        guess = replace(self._checked_by(sentences), doubts=_first_try_settles_nothing(sentences))
        # A word or two is as easily misheard one way as the other.
        rivals = (p for ours, p in self.quick.items() if ours.meaning != reading.meaning)
        disputed = max(rivals, default=0) if words <= 2 and not reading.gap else 0
        if quick and reading.phrase and reading.meaning == quick.meaning:
            # The small grammar knows its own words best, but not which reply is wanted.
            if words == 1 or chance <= self.chance:
                others = {p: each for p, each in guess.chances.items() if p != quick}
                return replace(guess, chances=others | {reading.phrase: guess.chances[quick]})
        elif chance < max(disputed, min(max(guess.chance, _WORTH_ASKING), PROBABLE)):
            return guess
        if reading.gap:
            return replace(guess, chances={}, text=best.text, gap=reading.gap)
        chances = {phrase: p for each, p in sentences if (phrase := each.reading.phrase)}
        doubts = guess.doubts or reading.fit < Fit.PLAIN or disputed > _DISPUTED
        return replace(guess, chances=chances, text=best.text, doubts=doubts)

    def _checked_by(self, sentences: Sequence[tuple[SentenceCandidate, float]]) -> "Guess":
        """A clear answer's chance may fall, but not rise: a rhyme fools both hearings alike."""
        quick = self.phrase
        if not quick or quick.role == "command" or self.said.height < _CLEAR_DB:
            return self
        again = sum(p for each, p in sentences if each.reading.meaning == quick.meaning)
        lowered = min(self.chance, (self.chance + again) / 2)
        return replace(self, chances={**self.chances, quick: lowered})


def _first_try_settles_nothing(sentences: Sequence[tuple[SentenceCandidate, float]]) -> bool:
    """Taking "oomph or splash" costs more than asking about "splash"."""
    first, chance = sentences[0]
    return first.reading.gap in ("denied", "which") and chance > _WORTH_DOUBTING


def weighted(
    chances: Mapping[Thing, float], weight: Callable[[Thing], float]
) -> dict[Thing, float]:
    """With each one's odds multiplied. What they leave of 1 is the chance that it was none."""
    odds = {thing: chance * weight(thing) for thing, chance in chances.items()}
    total = 1 - sum(chances.values()) + sum(odds.values())
    return {thing: each / total for thing, each in odds.items()}
