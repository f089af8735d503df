"""The listener learns how a table says its answers."""

import math

import numpy as np
import pytest

from assistant.engine.words import Decision, Phrase
from assistant.hearing.decide.scorer import Scorer, shipped_weights
from assistant.hearing.events import Candidate, Evidence, Guess, Outcome, Prompt, Utterance
from assistant.hearing.evidence.earlier_answers import EarlierAnswers
from assistant.hearing.evidence.table_memory import TableMemory
from assistant.hearing.listener import Listener
from testbed.hearing import scenes
from testbed.shipped import ENGLISH, standard_question

pytestmark = pytest.mark.quick


NOISE = standard_question("noise", scenes.PLAYERS)
SAID = Utterance(10, 30, 48, is_final=True, snr_db=30, level_db=-30, quiet_before=2)


def phrase(text):
    return next(each for each in NOISE.phrases if each.text == text)


def made_up(rng, length=20):
    vectors = rng.normal(size=(length, 384))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float16)


def likeness(earlier, embedding, rival, listened_for=NOISE.phrases):
    [compared] = earlier.added_to([Candidate(rival, "")], embedding, listened_for)
    return compared.features["earlier_best"]


def test_a_word_is_likelier_once_it_has_been_said_and_talk_is_not(vosk, spoken):
    def odds_of_oomph(*said):
        outcomes = []
        listener = Listener(vosk, trace=outcomes.append)
        listener.ask(NOISE)
        for text, speed in said:
            for block in spoken(text, speed=speed):
                listener.feed(block)
            listener.memory.keep(phrase("oomph"), outcomes[-1].guess.utterance)
        rivals = outcomes[-1].guess.evidence.grammar
        log_odds = (
            Scorer(shipped_weights(ENGLISH), "vosk", whisper=True)
            .score(Evidence(SAID, grammar=rivals))
            .log_odds
        )
        return next(math.exp(x) for rival, x in log_odds if rival.phrase.value == "oomph")

    def gain(text):
        earlier = [("oomph", speed) for speed in (0.95, 1, 1.05)]
        return odds_of_oomph(*earlier, (text, 1.12)) / odds_of_oomph((text, 1.12))

    assert gain("oomph") > 2
    assert gain("who's") < 1.2


@pytest.mark.parametrize("pace", [0.6, 1, 1.6])
def test_a_sound_is_like_itself_at_any_pace_and_unlike_another(rng, pace):
    earlier, sound, clink = EarlierAnswers(), made_up(rng), phrase("clink")
    earlier.learn(clink, sound)
    assert likeness(earlier, sound[np.arange(0, 20, pace).astype(int)], clink) > 0.99
    assert likeness(earlier, sound[::-1], clink) < 0.25
    assert likeness(earlier, sound, phrase("splash")) == 0


def test_a_colour_is_known_again_whichever_move_it_stands_for(rng):
    earlier, sound = EarlierAnswers(), made_up(rng)
    earlier.learn(Phrase(("blue",), "clockwise"), sound)
    blue, red = Phrase(("blue",), "counterclockwise"), Phrase(("red",), "clockwise")
    assert likeness(earlier, sound, blue, (blue, red)) > 0.99
    assert likeness(earlier, sound, red, (blue, red)) == 0


def test_a_common_word_crowds_out_no_other_and_the_memory_has_an_end(rng):
    earlier, sound, clink = EarlierAnswers(), made_up(rng), phrase("clink")
    earlier.learn(clink, sound)
    for _ in range(100):
        earlier.learn(phrase("splash"), made_up(rng))
    assert likeness(earlier, sound, clink) > 0.99
    for n in range(100):
        earlier.learn(Phrase((str(n),), str(n)), made_up(rng))
    assert likeness(earlier, sound, clink) == 0


def is_remembered(memory, sound):
    memory.note_sound(SAID, sound)
    [compared] = memory.added_to([Candidate(phrase("clink"), "")], SAID, NOISE.phrases)
    return compared.features["earlier_best"] > 0.99


def decide(memory, sound, verdict, id, *, is_sure):
    memory.note_sound(SAID, sound)
    guess = Guess(Evidence(SAID), ((Candidate(phrase("clink"), ""), 0.9),))
    decision = Decision(0, verdict, phrase("clink"), id=id)
    memory.learn_from(Outcome(0, decision, Prompt(), guess, is_sure))


@pytest.mark.parametrize(
    ("is_sure", "verdict", "feedback", "kept"),
    [
        (True, "accept", [], True),
        (False, "accept", [], False),
        (False, "accept", [True], False),
        (True, "accept", [False], False),
        (False, "confirm", [], False),
        (False, "confirm", [True], True),
        (False, "confirm", [True, False], False),
    ],
)
def test_only_what_is_beyond_doubt_is_kept(rng, is_sure, verdict, feedback, kept):
    memory, sound = TableMemory(), made_up(rng)
    decide(memory, sound, verdict, 1, is_sure=is_sure)
    for right in feedback:
        memory.take_feedback(1, right=right)
    assert is_remembered(memory, sound) == kept


def test_feedback_forgets_the_answers_that_it_names_and_no_other(rng):
    memory, sounds = TableMemory(), [made_up(rng) for _ in range(4)]
    for id, sound in enumerate(sounds, 1):
        decide(memory, sound, "accept", id, is_sure=True)
    for id in (3, 2):
        memory.take_feedback(id, right=False)
    assert [is_remembered(memory, sound) for sound in sounds] == [True, False, False, True]


def test_a_clear_practice_changes_nothing_and_a_poor_one_only_so_much():
    memory, rivals = TableMemory(), [Candidate(phrase(text), "") for text in ("clink", "oomph")]
    memory.practised(phrase("clink").meaning, 0.98)
    memory.practised(phrase("oomph").meaning, 0)
    assert [each.practice_odds for each in memory.added_to(rivals, SAID, ())] == [1, 4]
