"""What the listener learns of a table from its own decisions, and from feedback on them."""

import statistics
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from assistant.engine.question import Delivery
from assistant.engine.words import Meaning, Phrase
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.events import Candidate, Outcome, Utterance
from assistant.hearing.evidence.earlier_answers import EarlierAnswers, Embedding

# How many answers show how loud the players are, and how many sounds may still await a verdict.
_RECENT = 8


class TableMemory:
    def __init__(self) -> None:
        self._earlier = EarlierAnswers()
        self._levels: deque[float] = deque(maxlen=_RECENT)
        self._practice_odds: dict[Meaning, float] = {}
        # By the end of the utterance, and by the decision that asked about one.
        self._embeddings: deque[tuple[int, Embedding]] = deque(maxlen=_RECENT)
        self._asked_about: deque[tuple[int, Phrase, Embedding]] = deque(maxlen=_RECENT)

    def beside_the_answers(self, said: Utterance) -> Utterance:
        usual = statistics.median(self._levels) if self._levels else None
        return said if usual is None else replace(said, under_answers_db=usual - said.level_db)

    def note_sound(self, said: Utterance, embedding: Embedding) -> None:
        self._embeddings.append((said.end, embedding))

    def added_to(
        self, rivals: list[Candidate], said: Utterance, listened_for: Sequence[Phrase]
    ) -> list[Candidate]:
        if (embedding := self._embedding_of(said)) is not None:
            rivals = self._earlier.added_to(rivals, embedding, listened_for)
        return [
            replace(rival, practice_odds=self._practice_odds.get(rival.phrase.meaning, 1.0))
            for rival in rivals
            if rival.phrase
        ]

    def note_level(self, said: Utterance) -> None:
        self._levels.append(said.level_db)

    def keep(self, phrase: Phrase, said: Utterance, decision_id: int = 0) -> None:
        if (embedding := self._embedding_of(said)) is not None:
            self._earlier.learn(phrase, embedding, decision_id)

    def learn_from(self, outcome: Outcome) -> None:
        decision, said, best = outcome.decision, outcome.guess.utterance, outcome.guess.best
        if decision.verdict == "accept":
            self.note_level(said)
        if not (best and decision.phrase == best.phrase and best.phrase) or best.is_sentence:
            return
        delivery, embedding = outcome.prompt.delivery, self._embedding_of(said)
        if (delivery is Delivery.PRACTICE and best.phrase.value == outcome.prompt.answers[0]) or (
            delivery is Delivery.WORDS and decision.verdict == "accept" and outcome.is_sure
        ):
            self.keep(best.phrase, said, decision.id)
        elif delivery is Delivery.WORDS and decision.verdict == "confirm" and embedding is not None:
            self._asked_about.append((decision.id, best.phrase, embedding))

    def practised(self, meaning: Meaning, chance: float) -> None:
        """A player was told to say it, and by the sound alone it had that chance."""
        sure = DEFAULTS.costs.sure_chance
        short_by = sure / (1 - sure) * (1 - chance) / max(chance, 1e-3)
        so_far = self._practice_odds.get(meaning, 1.0)
        self._practice_odds[meaning] = min(max(short_by, so_far), DEFAULTS.most_practice_odds)

    def take_feedback(self, decision_id: int, *, right: bool) -> None:
        self._earlier.forget(decision_id)
        for id, phrase, embedding in self._asked_about:
            if right and id == decision_id:
                self._earlier.learn(phrase, embedding, id)

    def _embedding_of(self, said: Utterance) -> Embedding | None:
        return dict(self._embeddings).get(said.end)
