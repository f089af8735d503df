"""Spoken questions and withdrawals, through the real recognisers."""

import numpy as np
import pytest

from assistant.engine.words import Name
from assistant.hearing.listener import Listener
from testbed import phrases
from testbed.hearing import asking, rooms, scenes, texts, voices
from testbed.hearing.systems import Product
from testbed.shipped import standard_question

ROWS = [
    phrases.Row("visit", "what's a duel?", "?guessing game"),
    phrases.Row("visit", "which is closer to my bed?", "?safer"),
    phrases.Row("visit", "what colour am I?", "?own rug and bed"),
    phrases.Row("noise", "which one is splash?", "?One of each"),
    phrases.Row("noise", "do two glasses go clink?", "?Two glasses"),
    phrases.Row("noise", "can I copy the other person?", "?same noise"),
    phrases.Row("guess", "what does shut the door mean?", "?walk away"),
    phrases.Row("guess", "am I allowed to lie?", "?honest"),
]


def test_most_questions_are_answered_in_a_lively_room_and_none_is_a_move(vosk, speakers, rng):
    outcomes = [
        outcome
        for rows, scene in asking.tables(ROWS, speakers, rng)
        for _, outcome in asking.outcomes(rows, scene, Product(vosk)(scene))
    ]
    assert outcomes.count("right") >= 6
    assert "wrong" not in outcomes


@pytest.mark.parametrize(
    ("afterwards", "heard"),
    [
        ("never mind", ["police", "undo"]),
        ("just kidding", ["police", "undo"]),
        ("nice one", ["police"]),
    ],
)
def test_an_answer_that_is_withdrawn_at_once_is_undone(vosk, afterwards, heard):
    clips = [(voices.say(text, "rms"), None) for text in ("call the police", afterwards)]
    talk = [voices.say(texts.TALK[4])]
    scene = scenes.in_turn("choice", clips, talk, 40, np.random.default_rng(0), pause=0.3)
    listener = Listener(vosk)
    listener.ask(standard_question("choice", (Name("Leo"),)))
    blocks = rooms.in_blocks(np.concatenate([scene.sound[-16000:], scene.sound]))
    decisions = [decision for block in blocks for decision in listener.feed(block)]
    assert [d.phrase.value for d in decisions if d.verdict == "accept"] == heard
