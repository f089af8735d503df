"""Scores the policy on recorded evidence, which takes no speech model and next to no time."""

from assistant.hearing import trace
from assistant.hearing.audio import seconds
from assistant.hearing.decide.scorer import Scorer
from testbed.hearing.scenes import Said
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import Heard


def scored(weights, recordings):
    """Each recording's events as the networks score them, with its truth."""
    scorer = Scorer(weights, "vosk", whisper=True)
    return [(trace.scored(each.events, scorer), each.truth) for each in recordings]


def heard(events, policy):
    return [
        Heard(
            seconds(outcome.at),
            decision.verdict,
            decision.phrase and decision.phrase.name,
            decision,
        )
        for *_, outcomes in trace.replayed(events, policy)
        for outcome in outcomes
        if (decision := outcome.decision).verdict != "pass"
    ]


def tally(scored_recordings, policy):
    found = Tally()
    for events, truth in scored_recordings:
        found.add([Said(**row) for row in truth], heard(events, policy))
    return found


def cost(tally, costs):
    """What its outcomes come to, at the policy's own prices."""
    meant, unmeant = tally.outcomes, tally.unprompted
    return (
        costs.question * (meant["asked"] + unmeant["confirm"])
        + costs.silence * meant["missed"]
        + costs.wrong_move * (meant["wrong"] + tally.twice + unmeant["accept"])
        + costs.needless_reply * unmeant["reply"]
    )
