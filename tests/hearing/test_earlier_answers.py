"""The listener learns how a table says its answers."""

import numpy as np
import pytest

from assistant.engine.words import Decision, Phrase
from assistant.hearing.decide.guess import Guess
from assistant.hearing.decide.judge import Judge
from assistant.hearing.decide.learning import Learning
from assistant.hearing.evidence.earlier_answers import EarlierAnswers
from assistant.hearing.evidence.grammar_pass import Candidate
from assistant.hearing.front.segmenter import Segmenter
from testbed.hearing import scenes
from testbed.shipped import standard_question

NOISE, YES_NO = (standard_question(kind, scenes.PLAYERS) for kind in ("noise", "yes-no"))


def phrase(text, question=NOISE):
    return next(each for each in question.phrases if each.text == text)


def made_up(rng, length=20):
    vectors = rng.normal(size=(length, 384))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float16)


def likeness(earlier, embedding, rival, listened_for=NOISE.phrases):
    [compared] = earlier.added_to([Candidate(rival, (), (), {})], embedding, listened_for)
    return compared.evidence["earlier_best"]


@pytest.fixture
def utterance(spoken):
    def said(text, **how):
        segmenter = Segmenter()
        return [found for block in spoken(text, **how) if (found := segmenter.feed(block))][-1]

    return said


def test_a_word_is_likelier_once_it_has_been_said_and_talk_is_not(vosk, utterance):
    learnt, oomph = Learning(), phrase("oomph")
    for speed in (0.95, 1, 1.05):
        learnt.earlier.learn(oomph, vosk.second_opinion.embedding(utterance("oomph", speed=speed)))

    def gain(said):
        before, after = (
            sum(p for each, p in judge.look(said)[0].items() if each.value == "oomph")
            for judge in (Judge(NOISE, vosk), Judge(NOISE, vosk, learnt))
        )
        return after / (1 - after) / (before / (1 - before))

    assert gain(utterance("oomph", speed=1.12)) > 2
    assert gain(utterance("who's", speed=1.12)) < 1.2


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


@pytest.mark.parametrize(
    ("chance", "verdict", "feedback", "kept"),
    [
        (0.95, "accept", [], True),
        (0.4, "accept", [], False),
        (0.4, "accept", [True], False),
        (0.95, "accept", [False], False),
        (0.4, "confirm", [], False),
        (0.4, "confirm", [True], True),
        (0.4, "confirm", [True, False], False),
    ],
)
def test_only_what_is_beyond_doubt_is_kept(rng, utterance, chance, verdict, feedback, kept):
    learnt, said, sound, clink = Learning(), utterance("clink"), made_up(rng), phrase("clink")
    learnt.note(NOISE, Guess(said, {clink: chance}, embedding=sound), Decision(0, verdict, clink))
    for right in feedback:
        yes = phrase("yes", YES_NO)
        guess = Guess(said, {yes: 0.95}, embedding=made_up(rng))
        learnt.note(YES_NO, guess, Decision(0, "accept", yes))
        learnt.was(right=right)
    assert (likeness(learnt.earlier, sound, clink) > 0.99) == kept
