"""Fits a small network that scores each candidate, against its rivals and "none of them"."""

import numpy as np
from scipy.optimize import minimize

_HIDDEN, _STARTS, _DECAY, _STEPS = 8, 4, 12.0, 250
_OUTLIERS = 0.5


def fit(examples, names):
    """The mean of several networks, as the judge's data file holds it."""
    rows = np.array([[e[name] for name in names] for x in examples for e in x.evidence], float)
    least, most = np.percentile(rows, [_OUTLIERS, 100 - _OUTLIERS], axis=0)
    rows = rows.clip(least, most)
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    inputs = np.column_stack([(rows - mean) / spread, np.ones(len(rows))]).astype(np.float32)
    firsts, lasts = zip(*(_descend(inputs, examples, seed) for seed in range(_STARTS)), strict=True)
    # A network's first column goes straight to its output, and the others through tanh.
    direct = np.mean([first[:, :1] for first in firsts], axis=0)
    weights = np.hstack([direct, *(first[:, 1:] for first in firsts)])
    scaled = weights[:-1] / spread[:, None]
    return {
        "inputs": {name: _rounded([least[n], most[n], *scaled[n]]) for n, name in enumerate(names)},
        "biases": _rounded(weights[-1] - mean @ scaled),
        "outputs": _rounded(np.concatenate(lasts) / _STARTS),
    }


def _rounded(values):
    return [float(f"{value:.4g}") for value in values]


def _descend(inputs, examples, seed):
    sizes = [len(example.evidence) for example in examples]
    look = np.repeat(np.arange(len(examples)), sizes)
    right = np.concatenate([[n == x.right for n in range(len(x.evidence))] for x in examples])
    weight = np.array([example.weight for example in examples])

    def parts(flat):
        return flat[:-_HIDDEN].reshape(-1, _HIDDEN + 1), flat[-_HIDDEN:]

    def loss(flat):
        first, last = parts(flat.astype(np.float32))
        sums = inputs @ first
        hidden = np.tanh(sums[:, 1:])
        scores = (sums[:, 0] + hidden @ last).astype(float)
        totals = 1 + np.bincount(look, np.exp(scores))
        errors = (weight[look] * (np.exp(scores) / totals[look] - right)).astype(np.float32)
        back = np.column_stack([errors, errors[:, None] * last * (1 - hidden**2)])
        slope = np.concatenate([(inputs.T @ back).ravel(), errors @ hidden])
        surprise = weight @ np.log(totals) - weight[look] @ (scores * right)
        return surprise + _DECAY * flat @ flat, slope + 2 * _DECAY * flat

    start = np.random.default_rng(seed).normal(0, 0.1, inputs.shape[1] * (_HIDDEN + 1) + _HIDDEN)
    return parts(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x)
