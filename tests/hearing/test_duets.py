"""Two noises at once, through the whole listener."""

import pytest

from testbed.hearing import cast, duets, scenes, texts
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import Product
from testbed.shipped import standard_question

QUESTION = standard_question("noises-glass", scenes.PLAYERS)
# The network was fitted on voices like these. It does far worse on flite's others.
READERS = cast.Readers((("en-us", 1), ("en-gb+f3", 1), ("kal16", 1), ("en-gb+f3", 1.25)))


@pytest.fixture
def heard(vosk_alone, rng):
    def tally(words=duets.NOISES[0], count=10, **how):
        clips = {word: READERS.each_says(word) for word in words}
        talk = [READERS.say(text, 1) for text in texts.TALK[:3]]
        scene = duets.duets(cast.Speakers("", READERS, clips, {}, talk), words, count, rng, **how)
        return Tally().add(scene.truth, Product(vosk_alone)(scene))

    return tally


@pytest.mark.parametrize("words", duets.NOISES)
def test_it_hears_whether_two_voices_agree(heard, words):
    outcomes = heard(words).outcomes
    assert outcomes["right"] >= 8
    assert not outcomes["wrong"]


def test_one_voice_is_never_taken_for_two(heard):
    assert heard(voices=1).unprompted == {"unclear": 10}


def test_a_voice_that_is_a_second_late_is_waited_for_and_not_misheard(heard):
    late = heard(count=5, late=(0.9, 1.1))
    assert not (late.outcomes["wrong"] or late.twice or late.unprompted["accept"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("say that again", ["repeat"]),
        ("splash, splash", []),
        ("clink or splash", []),
        ("oomph", []),
    ],
)
def test_one_speaker_may_give_a_command_but_no_answer(vosk, taken, text, values):
    assert taken(vosk, QUESTION, text) == values
