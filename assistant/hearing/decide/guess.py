"""What an utterance may have meant, and how likely each meaning is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from assistant.engine.words import Gap, Phrase
from assistant.hearing.evidence.earlier_answers import Embedding
from assistant.hearing.evidence.sentence_pass import SentenceCandidate
from assistant.hearing.front.segmenter import Utterance
from assistant.language.reading import Fit

# Its share of all the phrases' chances, under which it is asked about however likely it is.
_CLEAR_SHARE = 0.7
# The chances at which a whole sentence is asked about, and overrules the small grammar.
_WORTH_ASKING, PROBABLE = 0.3, 0.5
# The chance at which a phrase is taken at once.
SURE = 0.93
_WORTH_DOUBTING, _DISPUTED, _CLEAR_DB = 0.1, 0.4, 21.0
Thing = TypeVar("Thing")
Sentences = Sequence[tuple[SentenceCandidate, float]]


@dataclass(frozen=True)
class Guess:
    said: Utterance
    # One wording for each thing that it may have meant.
    chances: Mapping[Phrase, float] = field(default_factory=dict)
    # The small grammar's chances, by the sound alone.
    quick: Mapping[Phrase, float] = field(default_factory=dict)
    embedding: Embedding | None = None
    # It came long after the question.
    is_late: bool = False
    # People have lately been talking among themselves.
    amid_chat: bool = False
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
    def is_answer(self) -> bool:
        return self.phrase is not None and self.phrase.role == "answer"

    @property
    def is_toss_up(self) -> bool:
        return self.chance < _CLEAR_SHARE * sum(self.chances.values())

    def beside(self, sentences: Sentences) -> "Guess":
        """With what it may have been as a whole sentence, and the chance of each."""
        best, chance = max(sentences, key=lambda sentence: sentence[1])
        guess = replace(self._checked_by(sentences), doubts=_first_try_settles_nothing(sentences))
        reading, quick, disputed = best.reading, self.phrase, self._against(best)
        if quick and reading.phrase and reading.meaning == quick.meaning:
            if len(best.text.split()) == 1 or chance <= self.chance:
                return guess._with_detail(quick, reading.phrase.detail)
        elif chance < max(disputed, min(max(guess.chance, _WORTH_ASKING), PROBABLE)):
            return guess
        if reading.gap and len(best.text.split()) == 1 and self.chance >= _WORTH_ASKING:
            # "Don't" and "oomph" are easily confused, and waiting for more would lose an answer.
            return replace(guess, doubts=True)
        if reading.gap:
            return replace(guess, chances={}, text=best.text, gap=reading.gap)
        chances = {phrase: p for each, p in sentences if (phrase := each.reading.phrase)}
        doubts = guess.doubts or reading.fit < Fit.PLAIN or disputed > _DISPUTED
        return replace(guess, chances=chances, text=best.text, doubts=doubts)

    def _against(self, sentence: SentenceCandidate) -> float:
        """A word or two is as easily misheard one way as the other."""
        if len(sentence.text.split()) > 2 or sentence.reading.gap:
            return 0
        meant = sentence.reading.meaning
        return max((p for ours, p in self.quick.items() if ours.meaning != meant), default=0)

    def _with_detail(self, phrase: Phrase, detail: str) -> "Guess":
        """The small grammar knows its own words best, but not which reply is wanted."""
        others = {each: chance for each, chance in self.chances.items() if each != phrase}
        return replace(
            self, chances=others | {replace(phrase, detail=detail): self.chances[phrase]}
        )

    def _checked_by(self, sentences: Sentences) -> "Guess":
        """A rhyme fools both hearings alike, so an answer's chance may rise only on Whisper's
        word. It may fall only if the sound was clear."""
        if not (quick := self.phrase) or quick.role == "command":
            return self
        alike = [(each, p) for each, p in sentences if each.reading.meaning == quick.meaning]
        mean = (self.chance + sum(p for _, p in alike)) / 2
        vouched = any(each.is_as_whisper_heard for each, _ in alike)
        counts = vouched if mean > self.chance else self.said.snr_db >= _CLEAR_DB
        return replace(self, chances={**self.chances, quick: mean}) if counts else self


def _first_try_settles_nothing(sentences: Sentences) -> bool:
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
