"""A table that chats has its doubtful answers asked about, and its clear ones taken."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.hearing.audio import RATE
from assistant.hearing.decide.judge import Judge
from assistant.hearing.listener import Listener
from testbed.hearing import rooms, scenes, voices
from testbed.hearing.systems import Product
from testbed.shipped import standard_question

NOISE = standard_question("noise", scenes.PLAYERS)
[CLINK] = (phrase for phrase in NOISE.answers if phrase.text == "clink")


@pytest.mark.parametrize(
    ("seconds_since_talk", "chance", "lenient", "verdict"),
    [
        *((None, 0.4, False, "accept"), (65, 0.4, False, "accept")),
        *((2, 0.4, False, "confirm"), (2, 0.75, False, "accept")),
        *((None, 0.01, False, "unclear"), (2, 0.01, False, None), (2, 0.05, False, "unclear")),
        *((None, 0.03, True, "accept"), (2, 0.06, True, "confirm"), (2, 0.15, True, "accept")),
    ],
)
def test_it_takes_more_to_make_a_move_soon_after_talk(
    vosk_alone, rng, monkeypatch, seconds_since_talk, chance, lenient, verdict
):
    listener = Listener(vosk_alone)

    def over_a_hiss(text, pause):
        sound = np.pad(rooms.from_seat(voices.say(text, "rms"), 0), (2 * RATE, pause * RATE))
        hiss = rng.normal(0, rooms.VOICE_LEVEL * rooms.decibels(-20), len(sound))
        return [d.verdict for block in rooms.in_blocks(sound + hiss) for d in listener.feed(block)]

    if seconds_since_talk:
        listener.ask(standard_question("choice", scenes.PLAYERS))
        assert over_a_hiss("What time does your train go?", seconds_since_talk) == []
    monkeypatch.setattr(Judge, "look", lambda *_: ({CLINK: chance}, None))
    monkeypatch.setattr(Judge, "_heard_again", lambda _, guess, waited: guess)
    listener.ask(replace(NOISE, lenient=lenient))
    assert over_a_hiss("clink", 2) == [verdict] * bool(verdict)


@pytest.mark.parametrize(("chance", "pause", "asked"), [(0.5, 0.2, 1), (0.5, 0, 0), (0.1, 0.2, 0)])
def test_a_likely_answer_with_a_laugh_on_its_heels_is_asked_about_afterwards(
    vosk_alone, rng, monkeypatch, chance, pause, asked
):
    def chances(_, said, *__):
        return {CLINK: chance} if said.length < 0.7 else {}, None

    monkeypatch.setattr(Judge, "look", chances)
    monkeypatch.setattr(Judge, "_heard_again", lambda _, guess, waited: guess)
    answer, laugh = voices.say("clink", "rms"), voices.say("ha ha ha ha ha ha", "slt")
    said = np.concatenate([answer, np.zeros(round(pause * RATE)), laugh])
    sound = np.pad(rooms.VOICE_LEVEL * said, 2 * RATE)
    sound += rng.normal(0, rooms.VOICE_LEVEL * rooms.decibels(-30), len(sound))
    heard = Product(vosk_alone)(scenes.Scene("noise", sound, []))
    assert [(each.verdict, each.value) for each in heard] == [("confirm", "clink")] * asked
    assert all(each.at > 2 + len(said) / RATE for each in heard)


def test_a_word_that_can_do_no_harm_is_taken_between_remarks(vosk, speakers, rng):
    listener = Listener(vosk)
    listener.ask(replace(standard_question("roll", scenes.PLAYERS), lenient=True))

    def taken(*said):
        scene = scenes.in_turn("roll", [(s, None) for s in said], speakers.talk, 20, rng, pause=0.5)
        heard = (d for block in rooms.in_blocks(scene.sound) for d in listener.feed(block))
        return [d.phrase.value for d in heard if d.verdict == "accept"]

    remarks = [rooms.snatch(speakers.talk, 2 * RATE, rng) for _ in range(5)]
    assert taken(*remarks[:2], voices.say("undo", "rms")) == ["undo"]
    for voice, remark in zip(voices.FLITE, remarks[2:], strict=False):
        assert taken(voices.say("roll", voice, 1.1), remark) == ["roll"]
