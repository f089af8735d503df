"""A small, seeded part of the benchmark, on synthetic voices."""

from dataclasses import replace

import pytest

from benchmarks.hearing import rooms, scenes
from benchmarks.hearing.scoring import Tally
from benchmarks.hearing.systems import Product


def tally_answers(recogniser, speakers, below, rng, gain=0, each=None):
    tally = Tally()
    for kind in scenes.ANSWERS:
        scene = scenes.answers(speakers, kind, below, rng, each)
        quieter = replace(scene, sound=scene.sound * rooms.decibels(gain))
        tally.add(scene.truth, Product(recogniser)(quieter))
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


@pytest.mark.parametrize("talk", [scenes.chatter, scenes.strays])
def test_talk_makes_no_move(vosk, speakers, rng, talk):
    heard = Product(vosk)(talk(replace(speakers, talk=speakers.talk[::2]), "choice", rng))
    assert [decision for decision in heard if decision.verdict == "accept"] == []


def test_every_scream_counts(recogniser, speakers, rng):
    scene = scenes.screams(speakers, 5, rng)
    assert Tally().add(scene.truth, Product(recogniser)(scene)).outcomes == {"right": 5}
