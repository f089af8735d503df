"""How this table has said things so far, and how like those a new sound is.

People give the same few answers all evening. A word that neither model knows well, or a voice that
they find hard, still sounds much as it did before, and a scrap of talk does not.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.engine.words import Phrase
from assistant.hearing.audio import blocks
from assistant.hearing.events import Candidate, Features
from assistant.hearing.evidence.grammar_pass import with_features

# A vector of unit length for each block of a sound.
Embedding = NDArray[np.float16]

_MOST = 48
_MOST_OF_A_WORDING = 6
_LONGEST = blocks(1.6)
# Two sounds may start or end this many blocks apart.
_SLACK = 4
# A likeness about halfway from talk to the same word.
_MIDDLING = 0.45
# How many earlier answers show what is usual.
_A_FEW = 3


class _Answer(NamedTuple):
    phrase: Phrase
    embedding: Embedding
    decision_id: int


class EarlierAnswers:
    def __init__(self) -> None:
        self._said: list[_Answer] = []

    def learn(self, phrase: Phrase, embedding: Embedding, decision_id: int = 0) -> None:
        if len(embedding) > _LONGEST:
            return
        same = [n for n, earlier in enumerate(self._said) if earlier.phrase.words == phrase.words]
        if len(same) == _MOST_OF_A_WORDING:
            del self._said[same[0]]
        self._said = [*self._said[1 - _MOST :], _Answer(phrase, embedding, decision_id)]

    def forget(self, decision_id: int) -> None:
        self._said = [answer for answer in self._said if answer.decision_id != decision_id]

    def added_to(
        self, rivals: Iterable[Candidate], embedding: Embedding, listened_for: Sequence[Phrase]
    ) -> list[Candidate]:
        """It goes by words, since "blue" is another move in every turn."""
        alike = _likeness(embedding, [earlier.embedding for earlier in self._said])

        def on(rival: Phrase) -> Features:
            wordings = {p.words for p in listened_for if p.meaning == rival.meaning}
            is_ours = np.array([earlier.phrase.words in wordings for earlier in self._said], bool)
            ours, others = np.sort(alike[is_ours])[::-1], alike[~is_ours]
            times = sum(earlier.phrase.words == rival.words for earlier in self._said)
            best, both = ours.max(initial=0), bool(len(ours) and len(others))
            return {
                "earlier_at_all": bool(len(ours)),
                "earlier_times": math.log1p(times),
                "earlier_best": best,
                "earlier_mean": ours[:_A_FEW].mean() if len(ours) else 0,
                "earlier_telling": (best - _MIDDLING) * min(times, _A_FEW) / _A_FEW,
                "earlier_others_at_all": bool(len(others)),
                "earlier_others": others.max(initial=0),
                "earlier_lead": best - others.max() if both else 0,
                "earlier_over_usual": best - others.mean() if both else 0,
            }

        return [with_features(rival, on(rival.phrase)) for rival in rivals if rival.phrase]


def _likeness(embedding: Embedding, earlier: Sequence[Embedding]) -> NDArray[np.float32]:
    """From 0 to 1 for each: the mean cosine, with the earlier one stretched to fit best."""
    lengths = np.array([len(each) for each in earlier], int)
    ours = embedding.astype(np.float32)
    cosines = np.zeros((len(ours), len(earlier), lengths.max(initial=_SLACK)), np.float32)
    for n, each in enumerate(earlier):
        cosines[:, n, : len(each)] = ours @ each.astype(np.float32).T
    # The best sum that ends at each block. A step stays there, or comes from one or two before.
    sums = np.full((len(earlier), 2 + cosines.shape[2]), -np.inf, np.float32)
    sums[:, 2 : 2 + _SLACK] = cosines[0, :, :_SLACK]
    for row in cosines[1:]:
        sums[:, 2:] = row + np.maximum(np.maximum(sums[:, 2:], sums[:, 1:-1]), sums[:, :-2])
    ends = np.take_along_axis(sums, lengths[:, None] + 1 - np.arange(_SLACK), axis=1)
    return np.asarray(ends.max(axis=1, initial=0) / len(ours), np.float32)
