"""How this table has said things so far, and how like those a new sound is.

People give the same few answers all evening. A word that neither model knows well, or a voice that
they find hard, still sounds much as it did before, and a scrap of talk does not.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from assistant.engine.words import Phrase
from assistant.hearing.audio import blocks
from assistant.hearing.evidence.grammar_pass import Candidate, Evidence

# A vector of unit length for each block of a sound.
Embedding = NDArray[np.float16]

_MOST, _MOST_OF_A_WORDING, _LONGEST = 48, 6, blocks(1.6)
# Two sounds may start or end this many blocks apart.
_SLACK = 4
# About halfway from talk to the same word, and how many earlier ones show what is usual.
_MIDDLING, _A_FEW = 0.45, 3


class EarlierAnswers:
    def __init__(self) -> None:
        self._said: list[tuple[Phrase, Embedding]] = []

    def learn(self, phrase: Phrase, embedding: Embedding) -> None:
        if len(embedding) > _LONGEST:
            return
        same = [n for n, (earlier, _) in enumerate(self._said) if earlier.words == phrase.words]
        if len(same) == _MOST_OF_A_WORDING:
            del self._said[same[0]]
        self._said = [*self._said[1 - _MOST :], (phrase, embedding)]

    def forget(self, embedding: Embedding) -> None:
        self._said = [(phrase, kept) for phrase, kept in self._said if kept is not embedding]

    def added_to(
        self, rivals: Iterable[Candidate], embedding: Embedding, listened_for: Sequence[Phrase]
    ) -> list[Candidate]:
        """It goes by words, since "blue" is another move in every turn."""
        alike = _likeness(embedding, [earlier for _, earlier in self._said])

        def on(rival: Phrase) -> Evidence:
            wordings = {p.words for p in listened_for if p.meaning == rival.meaning}
            is_ours = np.array([phrase.words in wordings for phrase, _ in self._said], bool)
            ours, others = np.sort(alike[is_ours])[::-1], alike[~is_ours]
            times = sum(phrase.words == rival.words for phrase, _ in self._said)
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

        return [replace(c, evidence={**c.evidence, **on(c.phrase)}) for c in rivals]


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
