"""A small fitted network, which gives a candidate's log-odds against "none of them"."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from assistant.hearing.events import Features

# This feature is added to the result as it is.
OFFSET = "offset"


class Network:
    """Each input has its least and greatest value, then a weight for each unit.

    The first unit adds straight to the result, and the others through tanh and their output weight.
    """

    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self._names = list(fitted["inputs"])
        table = np.array(list(fitted["inputs"].values()))
        self._least, self._most, self._weights = table[:, 0], table[:, 1], table[:, 2:]
        self._biases, self._outputs = np.array(fitted["biases"]), np.array(fitted["outputs"])

    def log_odds(self, rivals: Sequence[Features]) -> list[float]:
        """A feature that a candidate lacks is 0."""
        if not rivals:
            return []
        rows = np.array([[features.get(name, 0) for name in self._names] for features in rivals])
        sums = rows.clip(self._least, self._most) @ self._weights + self._biases
        offsets = np.array([features.get(OFFSET, 0) for features in rivals])
        return list(map(float, offsets + sums[:, 0] + np.tanh(sums[:, 1:]) @ self._outputs))


def chances(log_odds: Sequence[float]) -> list[float]:
    """What they leave of 1 is the chance that it was none of them."""
    odds = np.exp(np.clip(log_odds, -30, 30))
    return list(map(float, odds / (1 + odds.sum())))
