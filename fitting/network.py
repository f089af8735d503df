"""Fits a small network that scores each candidate, against its rivals and "none of them"."""

import numpy as np
from scipy.optimize import minimize

from assistant.hearing.decide.network import OFFSET

_HIDDEN_UNITS = 8
# The result is the mean of this many networks, each from a seed of its own.
_STARTS = 4
_WEIGHT_DECAY = 16.0
_STEPS = 250
# Percent of each feature's values that are clipped, at either end.
_OUTLIERS = 0.5


class Likelihood:
    """Of the right candidates, or of none, when each has some log-odds."""

    def __init__(self, examples):
        self._look = np.repeat(np.arange(len(examples)), [len(each.rows) for each in examples])
        self._right = np.concatenate([each.right for each in examples])
        self._weight = np.array([each.weight for each in examples])
        self._none = np.array([not any(each.right) for each in examples])

    def loss(self, log_odds):
        """The cross-entropy, and its slope in each candidate's log-odds."""
        look, odds = self._look, np.exp(np.clip(log_odds, -30, 30))
        total = 1 + np.bincount(look, odds)
        meant = self._none + np.bincount(look, odds * self._right)
        slope = self._weight[look] * odds * (1 / total[look] - self._right / meant[look])
        return self._weight @ np.log(total / meant), slope


def table_of(examples, names):
    return np.array(
        [[row.get(name, 0) for name in names] for x in examples for row in x.rows], float
    )


def fit(examples):
    """As the weights file holds it."""
    names = sorted({name for x in examples for row in x.rows for name in row})
    rows, offsets = table_of(examples, names), table_of(examples, [OFFSET])[:, 0]
    least, most = np.percentile(rows, [_OUTLIERS, 100 - _OUTLIERS], axis=0)
    rows = rows.clip(least, most)
    mean, spread = rows.mean(axis=0), np.where(most > least, rows.std(axis=0), np.inf)
    inputs = np.column_stack([(rows - mean) / spread, np.ones(len(rows))]).astype(np.float32)
    likelihood = Likelihood(examples)
    networks = (_descend(inputs, offsets, likelihood, seed) for seed in range(_STARTS))
    firsts, lasts = zip(*networks, strict=True)
    # A network's first column goes straight to its output, and the others through tanh.
    direct = np.mean([first[:, :1] for first in firsts], axis=0)
    weights = np.hstack([direct, *(first[:, 1:] for first in firsts)])
    scaled = weights[:-1] / spread[:, None]
    return {
        "inputs": {name: rounded([least[n], most[n], *scaled[n]]) for n, name in enumerate(names)},
        "biases": rounded(weights[-1] - mean @ scaled),
        "outputs": rounded(np.concatenate(lasts) / _STARTS),
    }


def rounded(values):
    return [float(f"{value:.4g}") for value in values]


def _descend(inputs, offsets, likelihood, seed):
    def parts(flat):
        return flat[:-_HIDDEN_UNITS].reshape(-1, _HIDDEN_UNITS + 1), flat[-_HIDDEN_UNITS:]

    def loss(flat):
        first, last = parts(flat.astype(np.float32))
        sums = inputs @ first
        hidden = np.tanh(sums[:, 1:])
        surprise, errors = likelihood.loss(offsets + sums[:, 0] + hidden @ last)
        errors = errors.astype(np.float32)
        back = np.column_stack([errors, errors[:, None] * last * (1 - hidden**2)])
        slope = np.concatenate([(inputs.T @ back).ravel(), errors @ hidden])
        return surprise + _WEIGHT_DECAY * flat @ flat, slope + 2 * _WEIGHT_DECAY * flat

    size = inputs.shape[1] * (_HIDDEN_UNITS + 1) + _HIDDEN_UNITS
    start = np.random.default_rng(seed).normal(0, 0.1, size)
    return parts(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x)
