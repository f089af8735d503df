"""Takes each hand-made rule out in turn, and prices the outcome: python -m fitting.ablation FOLDER

It plays the calibration trials' cached evidence through the policy, so it takes seconds.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.decide.policy import Policy
from assistant.hearing.decide.scorer import shipped_weights
from assistant.hearing.events import Evidence
from fitting import replay
from fitting.evidence_cache import EvidenceCache
from fitting.recording import Recording
from testbed.shipped import ENGLISH

# The values that switch each rule off.
_RULES = {
    "taking at the first pause": {"costs": replace(DEFAULTS.costs, delay=0)},
    "waiting before asking": {"wait_to_ask": 0},
    "the rest of a phrase": {"phrase_gap": -1},
    "denials across a pause": {"denial_gap": -1},
    "the cap on a disputed word": {"disputed": 1e6},
    "a short form that goes on": {"goes_on": 1e6},
    "harmless moves": {"costs": replace(DEFAULTS.costs, harmless_move=DEFAULTS.costs.wrong_move)},
}
_PASSES = ("slowed", "sentences", "questions")


def without_a_pass(recording, name):
    events = (
        replace(e, **{name: None}) if isinstance(e, Evidence) else e for e in recording.events
    )
    return Recording([*events], recording.truth)


def main():
    parser = argparse.ArgumentParser(prog="python -m fitting.ablation", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    weights = shipped_weights(ENGLISH)
    trials = EvidenceCache(parser.parse_args().recordings).trials(lambda: weights)
    recordings = [recording for ours in trials.values() for recording in ours]
    scored, shipped = replay.scored(weights, recordings), Policy(weights["context"])

    def show(name, scored, policy):
        tally = replay.tally(scored, policy)
        cost, late = replay.cost(tally, DEFAULTS.costs), tally.delay_ms(50)
        print(
            f"{name:<32}cost {cost:<7.0f}{late:<5.0f}ms  {dict(tally.outcomes | tally.unprompted)}"
        )

    show("as shipped", scored, shipped)
    for name, changes in _RULES.items():
        show(name, scored, replace(shipped, parameters=replace(DEFAULTS, **changes)))
    for name in _PASSES:
        fewer = [without_a_pass(recording, name) for recording in recordings]
        show(f"the pass: {name}", replay.scored(weights, fewer), shipped)


if __name__ == "__main__":
    main()
