"""Fits how much the context counts, on trials with speakers that the networks have never heard.

The trials together stand for an evening. Once the chances are true for one, the costs in
`parameters.py` settle the verdicts, and there is no threshold left to choose.
"""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from assistant.hearing import trace
from assistant.hearing.decide import context
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.decide.policy import Policy
from assistant.hearing.events import Scored
from fitting.examples import Example
from fitting.network import Likelihood, rounded, table_of
from fitting.recording import is_meant, said_during

# The context depends on what was taken, so it is found again with the weights of the round before.
_ROUNDS = 2
_WEIGHT_DECAY = 0.5
# How much each trial counts, where that isn't 1. Some are nothing but the hardest sounds, one after
# another, just after a question, and an evening has far fewer. It has more remarks and questions.
_TRIAL_WEIGHTS = {
    **dict.fromkeys(("noises", "known-rhymes", "known-talk", "chatter-asked", "babble-asked"), 0.1),
    **dict.fromkeys(("strays-in-talk", "mentions-by-a-television"), 0.1),
    **dict.fromkeys(("rhymes", "strays", "no-moves"), 0.3),
    "clear-talk": 3,
    "questions": 1.4,
}
# It is added to the result as it is.
_UNCORRECTED = "uncorrected"


def fit(trials, parameters=DEFAULTS):
    """From each trial's scored recordings, by its name, to a weight for each feature."""
    weights = {}
    for _ in range(_ROUNDS):
        policy = Policy(weights, parameters)
        weights = _fit(
            [
                replace(example, weight=_TRIAL_WEIGHTS.get(name, 1))
                for name, recordings in trials.items()
                for events, truth in recordings
                for example in _examples(events, truth, policy)
            ]
        )
    return weights


def _examples(events, truth, policy):
    for state, event, _ in trace.replayed(events, policy):
        if isinstance(event, Scored) and event.log_odds:
            said = event.evidence.utterance
            around, during = policy.context(state, said), said_during(said, truth)
            no_move = sum(
                np.exp(odds) for candidate, odds in event.log_odds if not candidate.phrase
            )
            phrases = [(candidate, odds) for candidate, odds in event.log_odds if candidate.phrase]
            rows = [
                context.features(candidate, odds, said, around, policy.parameters)
                | {_UNCORRECTED: odds - np.log1p(no_move)}
                for candidate, odds in phrases
            ]
            if rows:
                yield Example(rows, [any(is_meant(c, row) for row in during) for c, _ in phrases])


def _fit(examples):
    names = [name for name in examples[0].rows[0] if name != _UNCORRECTED]
    rows, offsets = table_of(examples, names), table_of(examples, [_UNCORRECTED])[:, 0]
    likelihood = Likelihood(examples)

    def loss(weights):
        surprise, errors = likelihood.loss(offsets + rows @ weights)
        decay = _WEIGHT_DECAY * weights
        return surprise + decay @ weights, rows.T @ errors + 2 * decay

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, rounded(best), strict=True))
