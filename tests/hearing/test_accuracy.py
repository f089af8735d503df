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


def moves(recogniser, scene):
    return [heard for heard in Product(recogniser)(scene) if heard.verdict == "accept"]


def test_talk_makes_no_move(vosk, speakers, rng):
    assert moves(vosk, scenes.chatter(speakers, "choice", rng)) == []


def test_stray_words_are_seldom_taken(vosk, speakers, rng):
    words = [scenes.strays(speakers, kind, rng) for kind in ("noise", "choice", "player")]
    # These voices' "dog" and "cat" come close to "join" and "shut".
    assert sum(len(moves(vosk, scene)) for scene in words) <= 3
    assert sum(len(scene.truth) for scene in words) == 66


@pytest.mark.parametrize(("below", "long"), [(30, False), (12, True)])
def test_a_word_commands_a_quiet_room_and_a_phrase_a_party(vosk, speakers, rng, below, long):
    tally = Tally()
    for kind in ("noise", "choice"):
        scene = scenes.commands(speakers, kind, below, rng, long=long)
        tally.add(scene.truth, Product(vosk)(scene))
    assert tally.percent("right") >= 72
    assert tally.percent("wrong") <= 12


def test_every_scream_counts(recogniser, speakers, rng):
    scene = scenes.screams(speakers, 5, rng)
    assert Tally().add(scene.truth, Product(recogniser)(scene)).outcomes == {"right": 5}
