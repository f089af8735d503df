"""The chance that each candidate is what was said, by the small networks in the judge's data file.

`python -m fitting` writes that file.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.hearing.evidence.grammar_pass import Evidence
from assistant.language.language import Language

# In place of a recogniser's name, for the networks that judge whole sentences.
SENTENCES = "sentences"


class Network:
    """Each input has its least and greatest value, then a weight for each unit.

    The first unit adds straight to the score, and the others through tanh and their output weight.
    """

    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self._names = list(fitted["inputs"])
        table = np.array(list(fitted["inputs"].values()))
        self._least, self._most, self._weights = table[:, 0], table[:, 1], table[:, 2:]
        self._biases, self._outputs = np.array(fitted["biases"]), np.array(fitted["outputs"])

    def chances(self, rivals: Sequence[Evidence]) -> list[float]:
        """What they leave of 1 is the chance that it was none of them."""
        rows = np.array([[evidence[name] for name in self._names] for evidence in rivals])
        sums = rows.clip(self._least, self._most) @ self._weights + self._biases
        odds = np.exp(sums[:, 0] + np.tanh(sums[:, 1:]) @ self._outputs)
        return list(map(float, odds / (1 + odds.sum())))


def file(language: Language) -> Path:
    return language.folder / "judge.json"


def key(recogniser: str, *, second_opinion: bool) -> str:
    return f"{recogniser} and whisper" if second_opinion else recogniser


@cache
def network(language: Language, recogniser: str, *, second_opinion: bool) -> Network:
    fitted = json.loads(file(language).read_bytes())
    return Network(fitted[key(recogniser, second_opinion=second_opinion)])
