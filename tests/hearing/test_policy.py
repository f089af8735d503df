"""The policy on made-up evidence, with no audio and no model. The context counts only if set."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine.question import Delivery
from assistant.engine.words import QUESTION, Phrase
from assistant.hearing import trace
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.decide.policy import Policy
from assistant.hearing.events import (
    BreakIn,
    Candidate,
    Evidence,
    Prompt,
    Resumed,
    Scored,
    Utterance,
)

pytestmark = pytest.mark.quick


PROMPT = Prompt(answers=("clink", "splash", "shut", "police"))


def answer(text, value=None, role="answer", **traits):
    return Candidate(Phrase((*text.split(),), value or text, role), text, **traits)


CLINK = answer("clink")
SPLASH = answer("splash")
SHUT = answer("shut", rest=("door", "the"))
CALL = answer("call", "police")
NEVER = Candidate(None, "i'd never", gap="unfinished", is_sentence=True, denies=True)


def said(start, *chances, length=0.4, is_final=True, regret=None, **traits):
    """Pairs of a candidate and its chance by the sound alone."""
    start, end = blocks(start), blocks(start + length)
    offered_at = end + blocks(0.36 if is_final else 0.04)
    traits = {"snr_db": 30, "level_db": -30, "quiet_before": 3, **traits}
    utterance = Utterance(start, end, offered_at, is_final, **traits)
    none = 1 - sum(chance for _, chance in chances)
    log_odds = tuple((candidate, math.log(chance / none)) for candidate, chance in chances)
    return Scored(Evidence(utterance, withdrawal_regret=regret), log_odds)


def outcomes(*events, prompt=PROMPT, context=None):
    steps = trace.replayed([prompt, *events], Policy(context or {}))
    return [outcome for *_, found in steps for outcome in found]


def decided(*events, **how):
    decisions = (outcome.decision for outcome in outcomes(*events, **how))
    return [
        (each.verdict, each.phrase.value if each.phrase else each.gap)
        for each in decisions
        if each.verdict != "pass"
    ]


@pytest.mark.parametrize(
    ("chances", "verdict", "wait"),
    [
        ([(CLINK, 0.9)], "accept", 0.36),
        ([(CLINK, 0.6)], "confirm", 0.56),
        ([(CLINK, 0.55), (SPLASH, 0.44)], "confirm", 0.56),
        ([(CLINK, 0.2)], "unclear", 1.0),
        ([], "unclear", 1.0),
    ],
)
def test_the_cheapest_verdict_comes_after_its_wait(chances, verdict, wait):
    [outcome] = outcomes(said(1, *chances))
    assert (outcome.decision.verdict, seconds(outcome.at)) == (verdict, pytest.approx(1.4 + wait))


@pytest.mark.parametrize(
    ("candidate", "chance", "wait"),
    [(CLINK, 0.995, 0.12), (CLINK, 0.8, 0.36), (answer("no", may_go_on=True), 0.995, 0.36)],
)
def test_only_a_sure_and_finished_phrase_is_taken_at_its_first_pause(candidate, chance, wait):
    [outcome] = outcomes(said(1, (candidate, chance), is_final=False), said(1, (candidate, chance)))
    assert (outcome.decision.verdict, seconds(outcome.at)) == ("accept", pytest.approx(1.4 + wait))


@pytest.mark.parametrize(("chance", "wait"), [(0.8, 0.12), (0.6, 0.36)])
def test_so_is_a_likely_one_that_can_do_no_harm(chance, wait):
    events = said(1, (CLINK, chance), is_final=False), said(1, (CLINK, chance))
    [outcome] = outcomes(*events, prompt=replace(PROMPT, lenient=True))
    assert (outcome.decision.verdict, seconds(outcome.at)) == ("accept", pytest.approx(1.4 + wait))


def test_a_word_that_goes_on_is_not_taken():
    events = said(1, (SHUT, 0.995), is_final=False), Resumed(blocks(1.48)), said(1, length=1.5)
    assert decided(*events) == []


@pytest.mark.parametrize(("lenient", "verdicts"), [(True, ["accept"]), (False, ["unclear"])])
def test_a_doubtful_word_is_taken_where_a_mistake_is_harmless(lenient, verdicts):
    heard = decided(said(1, (CLINK, 0.3)), prompt=replace(PROMPT, lenient=lenient))
    assert [verdict for verdict, _ in heard] == verdicts


def test_a_sentence_with_a_strange_word_is_asked_about_however_likely():
    assert decided(said(1, (replace(CLINK, is_partial=True), 0.99))) == [("confirm", "clink")]


@pytest.mark.parametrize(
    ("chat", "chance", "goes_on", "is_answered"),
    [
        (True, 0.7, True, False),
        (True, 0.7, False, True),
        (True, 0.97, True, True),
        (False, 0.7, True, True),
    ],
)
def test_amid_chat_a_doubtful_question_is_answered_only_if_the_table_waits(
    chat, chance, goes_on, is_answered
):
    asked = Candidate(Phrase(("what",), QUESTION, "command"), "what is it", is_sentence=True)
    events = [said(1, length=2)] * chat + [said(5, (asked, chance), length=1.2)]
    events += [Resumed(blocks(6.9))] * goes_on
    assert decided(*events) == [("accept", QUESTION)] * is_answered


def test_a_question_is_answered_on_its_likeliest_topic_and_never_asked_about():
    def about(topic):
        return Candidate(Phrase(("what",), QUESTION, "command", detail=topic), "what")

    [outcome] = outcomes(said(1, (about("duel"), 0.5), (about("token"), 0.4), length=1.5))
    assert (outcome.decision.verdict, outcome.decision.phrase.detail) == ("accept", "duel")
    assert decided(said(1, (about("duel"), 0.4), length=1.5)) == []


@pytest.mark.parametrize(("after", "verdict"), [(5, "confirm"), (70, "accept")])
def test_it_takes_more_to_make_a_move_soon_after_talk(after, verdict):
    events = said(1, length=2), said(after, (CLINK, 0.9))
    assert decided(*events, context={"amid_chat": -1.5}) == [(verdict, "clink")]


@pytest.mark.parametrize(("at", "verdicts"), [(5, ["accept"]), (40, ["unclear"])])
def test_and_long_after_the_question(at, verdicts):
    assert [v for v, _ in decided(said(at, (CLINK, 0.9)), context={"lateness": -3})] == verdicts


def test_a_lone_word_that_is_like_nothing_gets_no_reply_amid_chat_or_over_the_host():
    assert decided(said(1, length=2), said(8)) == decided(said(1, over_host=True)) == []


def test_nothing_is_asked_about_amid_a_story():
    story = replace(PROMPT, delivery=Delivery.STORY)
    assert decided(said(1, (CLINK, 0.5)), said(5), prompt=story) == []


def test_nothing_is_asked_once_someone_else_has_spoken():
    [outcome] = outcomes(said(1, (CLINK, 0.6)), Resumed(blocks(1.9)))
    assert (outcome.decision.verdict, outcome.decision.reason) == (
        "pass",
        "someone spoke before the reply",
    )


def test_a_swell_in_the_babble_does_not_cancel_a_question():
    swell = said(1.42, length=0.1, snr_db=10)
    assert decided(said(1, (CLINK, 0.6)), swell) == [("confirm", "clink")]


def test_the_rest_of_a_slow_answer_does_not_land_on_the_next_question():
    as_a_sentence = answer("shut the door", "shut", is_sentence=True)
    opening = said(1, (SHUT, 0.99)), replace(PROMPT, at=blocks(2), question_id=2)
    for rest in (
        [said(2.2), said(3.4, (CALL, 0.995))],
        [said(2.2, (replace(as_a_sentence, text="the door"), 0.995))],
    ):
        assert decided(*opening, *rest) == [("accept", "shut")]
    assert decided(*opening, said(2.2, (CALL, 0.995))) == [("accept", "shut"), ("accept", "police")]


@pytest.mark.parametrize(("at", "regret", "undone"), [(2, 1, True), (2, 2, False), (4, 1, False)])
def test_an_answer_can_be_withdrawn_at_once(at, regret, undone):
    heard = decided(said(1, (CLINK, 0.99)), said(at, regret=regret, quiet_before=0.6))
    assert heard == [("accept", "clink"), *[("accept", "undo")] * undone]


def test_only_a_correction_counts_on_the_heels_of_an_answer_and_it_is_the_speakers_own():
    first, correction = said(1, (CLINK, 0.99)), answer("no splash", "splash", "correction")
    assert len(decided(first, said(1.6, (SPLASH, 0.99), trailing=True))) == 1
    *_, last = outcomes(first, said(1.6, (correction, 0.99), trailing=True))
    assert (last.decision.verdict, last.decision.phrase.detail) == ("accept", "correcting")


@pytest.mark.parametrize(
    ("denies", "heard"), [(True, ("unclear", "denied")), (False, ("accept", "police"))]
)
def test_a_denial_outlasts_a_pause(denies, heard):
    opening = said(1, (replace(NEVER, denies=denies), 0.9))
    assert decided(opening, said(3, (CALL, 0.995), is_final=False), said(3, (CALL, 0.995))) == [
        heard
    ]


def test_the_hosts_own_voice_is_passed_over_with_that_reason():
    [outcome] = outcomes(said(1, (CLINK, 0.995), is_echo=True))
    assert (outcome.decision.verdict, outcome.decision.reason) == ("pass", "the host's own voice")


@given(
    st.lists(
        st.tuples(
            st.floats(0.4, 3),
            st.sampled_from([CLINK, SHUT, CALL, NEVER]),
            st.sampled_from([0.01, 0.3, 0.7, 0.9, 0.995]),
            st.sampled_from([0.3, 1.5]),
        ),
        max_size=8,
    )
)
def test_every_utterance_is_explained_and_none_is_taken_twice(sayings):
    events, at = [], 0
    for gap, candidate, chance, length in sayings:
        at += gap
        events += [Resumed(blocks(at))]
        events += [said(at, (candidate, chance), length=length, is_final=f) for f in (False, True)]
        at += length
    found = outcomes(*events)
    taken = [each.guess.utterance.start for each in found if each.decision.verdict == "accept"]
    assert len({each.guess.utterance.start for each in found}) == len(sayings)
    assert len(set(taken)) == len(taken)
    assert [each.decision.id for each in found] == [*range(1, len(found) + 1)]
    assert all(each.decision.reason for each in found)
    assert [each.at for each in found] == sorted(each.at for each in found)


def test_nobody_is_interrupted_who_may_only_have_paused_for_thought():
    thinking = Candidate(None, "i think", gap="unfinished", is_sentence=True)
    assert decided(said(1, (CLINK, 0.4))) == [("confirm", "clink")]
    assert decided(said(1, (CLINK, 0.4), (thinking, 0.15))) == []


def over_talk(start, *chances, clear=0.95):
    return said(start, *chances, break_in=BreakIn(clear, over_talk_db=6))


def test_a_doubtful_answer_over_talk_is_asked_about_though_the_talk_goes_on():
    assert decided(over_talk(1, (CLINK, 0.6)), Resumed(blocks(1.8))) == [("confirm", "clink")]


@pytest.mark.parametrize(
    ("tries", "replies"),
    [
        ([over_talk(1)], []),
        ([over_talk(1), over_talk(4)], [("unclear", "noisy")]),
        ([over_talk(1), over_talk(4), over_talk(7)], [("unclear", "noisy")]),
        ([over_talk(1), over_talk(14)], []),
        ([over_talk(1, clear=0.6), over_talk(4, clear=0.6)], []),
        ([over_talk(1), over_talk(4, (CLINK, 0.99)), over_talk(7)], [("accept", "clink")]),
        ([over_talk(1), replace(PROMPT, at=blocks(3), question_id=2), over_talk(4)], []),
    ],
)
def test_a_clear_try_is_not_met_with_silence_twice_running(tries, replies):
    assert decided(*tries) == replies


def test_nor_is_one_that_other_people_keep_talking_after():
    tries = [
        event for at in (1, 4) for event in (said(at, (CLINK, 0.6)), Resumed(blocks(at + 0.9)))
    ]
    assert decided(*tries) == [("confirm", "clink")]


@pytest.mark.parametrize(("is_final", "times"), [(True, 1), (False, 2)])
def test_an_answer_that_was_guessed_from_its_first_words_counts_once(is_final, times):
    heard = decided(said(1, (CALL, 0.95), is_final=is_final), said(2.2, (answer("police"), 0.995)))
    assert heard == [("accept", "police")] * times


def test_a_swell_in_the_babble_is_not_counted_as_the_rest_of_a_slow_answer():
    swell = said(1.8, length=0.1, snr_db=10, under_last_words_db=20)
    events = said(1, (SHUT, 0.99)), swell, said(2.4), said(3.6, (CALL, 0.8))
    assert decided(*events) == [("accept", "shut")]


LIKE_BLINK = {
    "like_everyday": 0.8,
    "over_everyday": 2,
    "whisper_regret": 2,
    "whisper_instead": -0.3,
    "whisper_ending": 0,
}


@pytest.mark.parametrize(
    ("otherwise", "verdict"),
    [
        ({}, "confirm"),
        ({"whisper_regret": 0, "whisper_ending": -4}, "confirm"),
        ({"whisper_regret": 0}, "accept"),
        ({"whisper_instead": -3}, "accept"),
        ({"over_everyday": 10}, "accept"),
        ({"like_everyday": 1}, "accept"),
    ],
)
def test_a_hush_does_not_make_up_for_a_word_that_both_models_dispute(otherwise, verdict):
    scored = said(1, (CLINK, 0.15), snr_db=40)
    evidence = replace(scored.evidence, grammar=(replace(CLINK, features=LIKE_BLINK | otherwise),))
    assert decided(replace(scored, evidence=evidence), context={"hush": 3}) == [(verdict, "clink")]


@pytest.mark.parametrize(("chance", "snr_db"), [(0.95, 40), (0.15, 18)])
def test_a_disputed_word_is_taken_if_it_sounds_right_or_the_room_is_loud(chance, snr_db):
    scored = said(1, (CLINK, chance), snr_db=snr_db)
    evidence = replace(scored.evidence, grammar=(replace(CLINK, features=LIKE_BLINK),))
    assert decided(replace(scored, evidence=evidence), context={"hush": 3}) == [("accept", "clink")]


@pytest.mark.parametrize(("ending", "verdict"), [(-1, "accept"), (-5, "confirm")])
def test_a_short_form_that_runs_on_into_something_else_is_asked_about(ending, verdict):
    scored = said(1, (SHUT, 0.99))
    wording = replace(SHUT, features=LIKE_BLINK | {"whisper_regret": 0, "whisper_ending": ending})
    evidence = replace(scored.evidence, grammar=(wording,))
    assert decided(replace(scored, evidence=evidence)) == [(verdict, "shut")]


@pytest.mark.parametrize(("chance", "heard"), [(0.85, [("confirm", "clink")]), (0.6, [])])
def test_a_likely_answer_that_runs_into_talk_is_asked_about_when_that_ends(chance, heard):
    assert decided(said(1, (CLINK, chance), is_final=False), said(1, length=3)) == heard


def test_it_is_not_if_it_opened_a_sentence_that_settles_nothing():
    both = Candidate(None, "clink or splash", gap="which", is_sentence=True)
    events = said(1, (CLINK, 0.85), is_final=False), said(1, (both, 0.9), length=3)
    assert "confirm" not in dict(decided(*events))


def test_nor_after_later_talk_or_at_another_question():
    opening = said(1, (CLINK, 0.85), is_final=False)
    assert decided(opening, said(9, length=3)) == []
    assert decided(opening, replace(PROMPT, at=blocks(2)), said(1, length=3)) == []
