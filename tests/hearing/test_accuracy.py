"""A small, seeded part of the benchmark, on synthetic voices."""

from dataclasses import replace

import pytest

from testbed.hearing import rooms, scenes, texts, voices
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import Product


def tally_answers(models, speakers, below, rng, gain=0, each=None):
    tally = Tally()
    for kind in texts.ANSWERS:
        scene = scenes.answers(speakers, kind, below, rng, each)
        quieter = replace(scene, sound=scene.sound * rooms.decibels(gain))
        tally.add(scene.truth, Product(models)(quieter))
    return tally


def test_answers_at_a_party_are_right_and_quick_on_a_faint_microphone(vosk, speakers, rng):
    tally = tally_answers(vosk, speakers, 12, rng, gain=-18)
    assert tally.percent("right") >= 90
    assert tally.outcomes["wrong"] == 0
    assert tally.delay_ms(50) <= 250


def test_the_fallback_hears_a_quiet_room(sphinx, speakers, rng):
    tally = tally_answers(sphinx, speakers, 30, rng, each=1)
    assert tally.percent("right") >= 85
    assert tally.outcomes["wrong"] == 0


def moves(models, scene):
    return [heard for heard in Product(models)(scene) if heard.verdict == "accept"]


def test_talk_makes_no_move(vosk, speakers, rng):
    some = replace(speakers, talk=speakers.talk[:20:5])
    assert moves(vosk, scenes.chatter(some, "choice", rng)) == []


@pytest.mark.parametrize(("after", "kind"), [(False, "noise"), (True, "choice")])
def test_an_answer_is_heard_amid_banter(vosk, speakers, rng, after, kind):
    scene = scenes.banter(speakers, kind, rng, after=after)
    tally = Tally().add(scene.truth, Product(vosk)(scene))
    assert tally.outcomes["right"] >= len(scene.truth) - 1 == 5
    assert not tally.unprompted["accept"] + tally.unprompted["reply"]


def test_without_the_second_opinion_it_still_hears_amid_banter(vosk_alone, speakers, rng):
    scene = scenes.banter(speakers, "choice", rng, after=False)
    tally = Tally().add(scene.truth, Product(vosk_alone)(scene))
    assert tally.outcomes == {"right": 6}
    assert not tally.unprompted["accept"] + tally.unprompted["reply"]


@pytest.mark.parametrize(("words", "most"), [(texts.STRAYS, 1), (texts.RHYMES, 6)])
def test_other_words_are_seldom_taken(vosk, speakers, rng, words, most):
    clips = [(clip, None) for text in words for clip in speakers.clips[text]]
    scene = scenes.in_turn("noise", clips, speakers.talk, scenes.QUIET, rng)
    assert len(scene.truth) >= 20
    assert len(moves(vosk, scene)) <= most


def test_commands_are_heard_in_a_lively_room(vosk, speakers, rng):
    tally, not_caught = Tally(), 0
    for kind in ("noise", "choice"):
        scene = scenes.commands(speakers, kind, scenes.LIVELY, rng)
        heard = Product(vosk)(scene)
        tally.add(scene.truth, heard)
        not_caught += sum(each.verdict == "unclear" for each in heard)
    # Flite's "help" and "score" are hard to make out even in silence. Of these 36, 27 or 28 are
    # right and 3 wrong, by Vosk's dither. Of the rest, few should be met with silence.
    assert tally.outcomes["right"] >= 25
    assert tally.outcomes["missed"] - not_caught <= 4
    assert tally.outcomes["wrong"] <= 4


def test_their_longer_forms_are_heard_better(vosk, speakers, rng):
    longer = {"say that again": "repeat", "what's the score": "score", "pause the game": "pause"}
    longer |= {"how do we play": "rules", "what can I say": "help", "talk slower": "slower"}
    clips = [(voices.say(text, v), value) for text, value in longer.items() for v in ("slt", "rms")]
    scene = scenes.in_turn("noise", clips, speakers.talk, scenes.LIVELY, rng)
    outcomes = Tally().add(scene.truth, Product(vosk)(scene)).outcomes
    # To Vosk, one voice's "score" is "slower".
    assert outcomes["right"] >= 11
    assert not outcomes["wrong"]


def test_a_choice_said_word_by_word_counts_once(vosk, speakers, rng):
    scene = scenes.word_by_word(speakers, "choice", rng, [1], (0.45, 1.0))
    tally = Tally().add(scene.truth, Product(vosk)(scene))
    assert (tally.outcomes, tally.twice) == ({"right": 6}, 0)


def test_a_clear_answer_counts_after_a_long_wait(vosk, speakers, rng):
    scene = scenes.banter(speakers, "choice", rng, after=False, each=1, pause=35)
    assert Tally().add(scene.truth, Product(vosk)(scene)).outcomes == {"right": 3}


def test_a_party_across_the_room_makes_no_move(vosk, speakers, rng):
    assert moves(vosk, scenes.babble(speakers, "yes-no", rng, minutes=2)) == []


def test_every_scream_counts(models, speakers, rng):
    scene = scenes.screams(speakers, 5, rng)
    assert Tally().add(scene.truth, Product(models)(scene)).outcomes == {"right": 5}
