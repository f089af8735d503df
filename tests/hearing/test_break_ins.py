"""An answer in the middle of other talk, through the whole listener."""

import numpy as np
import pytest

from assistant.hearing.audio import RATE, seconds
from assistant.hearing.front.clip import Clip
from assistant.hearing.front.front_end import FrontEnd
from testbed.hearing import rooms, scenes, texts, voices
from testbed.hearing.systems import Product

AT = 3.0


def over_talk(text, voice, talker, rng, under=6):
    talk = np.concatenate([voices.say(line, talker) for line in texts.TALK[:3]])[: 5 * RATE]
    track = rng.normal(0, 5e-4, 8 * RATE)
    rooms.add(track, rooms.from_seat(talk, 2, rooms.VOICE_LEVEL * rooms.decibels(-under)), 1.6)
    if text:
        rooms.add(track, rooms.from_seat(voices.say(text, voice), 0), AT)
    return track


def break_ins(track):
    front_end = FrontEnd()
    found = (front_end.feed(block) for block in rooms.in_blocks(track))
    return [each.utterance for each in found if isinstance(each, Clip) and each.utterance.break_in]


@pytest.mark.quick
@pytest.mark.parametrize(("voice", "talker"), [("slt", "rms"), ("rms", "slt")])
def test_the_voice_is_found_once_and_before_the_talk_ends(voice, talker, rng):
    [said] = break_ins(over_talk("splash", voice, talker, rng))
    end = AT + len(voices.say("splash", voice)) / RATE
    assert (seconds(said.start), seconds(said.end)) == pytest.approx((AT, end), abs=0.25)
    assert seconds(said.offered_at) < end + 0.5


@pytest.mark.quick
def test_a_word_with_quiet_round_it_is_not_offered_a_second_time(spoken):
    assert break_ins(spoken("splash").ravel()) == []


@pytest.mark.parametrize(
    ("kind", "text", "under", "taken"),
    [
        ("noise", "splash", 6, ["splash"]),
        ("choice", "call the police", 6, ["police"]),
        ("choice", "I'd never call the police", 12, []),
        ("noise", "banana", 6, []),
        ("noise", "", 0, []),
    ],
)
def test_an_answer_is_taken_over_talk_and_nothing_else_is(vosk, rng, kind, text, under, taken):
    scene = scenes.Scene(kind, over_talk(text, "rms", "slt", rng, under), [])
    assert [heard.value for heard in Product(vosk)(scene) if heard.verdict == "accept"] == taken


def test_the_second_try_that_is_not_made_out_is_told_that_it_is_too_noisy(vosk, rng):
    track = np.concatenate([over_talk("banana", "rms", "slt", rng)[: 7 * RATE] for _ in range(2)])
    [heard] = Product(vosk)(scenes.Scene("noise", track, []))
    assert (heard.verdict, heard.decision.gap) == ("unclear", "noisy")
    assert heard.at > 7 + AT
