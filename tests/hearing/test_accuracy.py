"""The shipped weights and the policy on recorded evidence, with no speech model."""

import pytest

from assistant.errors import UserError
from assistant.hearing import trace
from assistant.hearing.decide.policy import Policy
from assistant.hearing.decide.scorer import Scorer, shipped_weights
from assistant.hearing.events import EVIDENCE_VERSION
from fitting import replay
from testbed.shipped import ENGLISH
from tests.hearing.recorded import recordings

pytestmark = pytest.mark.quick

WEIGHTS = shipped_weights(ENGLISH)


def tally(trial):
    return replay.tally(replay.scored(WEIGHTS, recordings(trial)), Policy(WEIGHTS["context"]))


def moves(tally):
    return tally.unprompted["accept"] + tally.unprompted["reply"]


def test_answers_at_a_party_are_taken_quickly_or_asked_about():
    party = tally("party")
    assert party.percent("right") >= 85
    assert party.outcomes["missed"] <= 2
    assert not party.outcomes["wrong"]
    assert party.delay_ms(50) <= 250


@pytest.mark.parametrize("trial", ["chatter", "babble"])
def test_talk_makes_no_move(trial):
    assert moves(tally(trial)) == 0


@pytest.mark.parametrize(
    ("trial", "least", "most_missed"), [("banter-before", 90, 1), ("banter-after", 87, 2)]
)
def test_an_answer_is_heard_amid_banter(trial, least, most_missed):
    banter = tally(trial)
    assert banter.percent("right") >= least
    assert banter.outcomes["missed"] <= most_missed
    assert not banter.outcomes["wrong"]
    assert banter.unprompted["accept"] <= 1
    assert banter.unprompted["reply"] <= 2


@pytest.mark.parametrize(("trial", "least"), [("overlap", 50), ("television", 85)])
def test_an_answer_over_other_talk_is_taken_or_asked_about(trial, least):
    """The talk is in the answer's own voice half of the time, which no table would be."""
    heard = tally(trial)
    assert heard.percent("right") + heard.percent("asked") >= least
    assert heard.outcomes["wrong"] <= 2
    assert moves(heard) == 0


def test_a_choice_said_word_by_word_counts_once():
    slow = tally("slow")
    assert (slow.outcomes, slow.twice) == ({"right": 6}, 0)


def test_a_clear_answer_counts_after_a_long_wait():
    assert tally("late").outcomes == {"right": 3}


@pytest.mark.parametrize(("trial", "most"), [("strays", 2), ("rhymes", 4)])
def test_other_words_are_seldom_taken(trial, most):
    assert sum(len(recording.truth) for recording in recordings(trial)) >= 60
    assert moves(tally(trial)) <= most


def test_commands_are_heard_in_a_lively_room():
    """Flite's "help" and "score" are hard to make out even in silence."""
    commands = tally("commands").outcomes
    assert commands["right"] >= 27
    assert commands["wrong"] <= 2
    assert commands["missed"] <= 1


def test_their_longer_forms_are_heard_better():
    longer = tally("longer-forms").outcomes
    assert longer["right"] >= 11
    assert longer.keys() <= {"right", "asked"}


def test_recorded_events_come_back_as_they_were_written():
    events = [event for recording in recordings("commands") for event in recording.events]
    assert [trace.loaded(trace.dumped(event)) for event in events] == events


def test_weights_for_other_evidence_are_refused():
    with pytest.raises(UserError, match="Fit them again"):
        Scorer({**WEIGHTS, "evidence_version": EVIDENCE_VERSION + 1}, "vosk", whisper=True)
