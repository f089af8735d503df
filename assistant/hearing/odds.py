"""The log-odds that an utterance was the phrase heard in it.

The weights are logistic regressions, blended and rounded; docs/hearing.md says on what.
"""

from assistant.hearing.evidence import Evidence
from assistant.hearing.segmenter import Utterance


def from_setting(said: Utterance) -> float:
    """An answer rises over the noise, is as loud as others, and is no part of running talk."""
    return (
        1.0
        - 0.1 * max(0.0, 18 - said.height)
        - 0.5 * max(0.0, 11 - said.height)
        - 4 * max(0.0, 0.3 - said.length)
        - 16 * min(said.talk_before, 0.3)
        - 0.5 * _within(said.bustle - 2, 0, 10)
        - 0.3 * _within(said.under_answers - 4, 0, 8) * (1 - _clearness(said))
    )


def from_likeness(evidence: Evidence, said: Utterance) -> float:
    # In a clear signal a true answer matches well, so a poor match says more against it.
    clear = _clearness(said)
    return (
        -1.2
        + 0.26 * _within(evidence.over_everyday, -10, 12)
        - 0.3 * max(0.0, -5 - evidence.over_everyday)
        + 0.18 * evidence.over_rival
        + 0.4 * min(evidence.over_rival, 1.5)
        + 0.09 * evidence.over_nothing
        + 0.3 * _within(evidence.over_other_kind + 2.5, -12, 0)
        + 0.12 * _within(evidence.prominence, -5, 15)
        + 0.2 * _within(evidence.height, 0, 7)
        + 7 * min(evidence.seconds / max(evidence.phones, 1), 0.19)
        - 0.15 * min(evidence.phones, 9)
        - 0.6 * min(evidence.surprise, 5)
        - clear * (1.2 + 3.2 * evidence.unlike - 2 * _within(evidence.nearer, -0.3, 0.3))
        - (1 - clear) * (0.0 if evidence.phrase.role == "answer" else 2.5)
    )


def is_toss_up(evidence: Evidence, said: Utterance, odds: float) -> bool:
    """Something else fits nearly as well, so it is worth a question at most."""
    noisy = 1 - _clearness(said)
    if evidence.phrase.role == "answer":
        a_command_fits = evidence.over_other_kind < -6 + 2 * noisy
        return a_command_fits or evidence.over_rival < 1.1 * (1 + evidence.unlike * noisy)
    # Commands are many and seldom said, so one of them often fits by chance.
    return (
        odds < 0.5
        or evidence.over_everyday < 0
        or evidence.over_rival < 2 + evidence.unlike * noisy
        or evidence.over_other_kind < 5 + 6 * noisy
    )


def _clearness(said: Utterance) -> float:
    return _within((said.height - 12) / 20, 0, 1)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
