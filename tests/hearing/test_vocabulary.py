import pytest

from assistant.dialogue.effects import Listen
from assistant.engine.words import Name
from assistant.hearing.evidence.vocabulary import Vocabulary
from testbed.hearing import scenes, voices
from testbed.hearing.systems import Product
from testbed.shipped import ENGLISH, standard_question
from testbed.table import THREE, Table, listened_for


def not_offered(question, models):
    vocabulary = Vocabulary(question, models.recogniser, ENGLISH)
    return {phrase.text for phrase in question.phrases if vocabulary.is_not_offered(phrase)}


@pytest.mark.parametrize(
    ("kind", "alike"), [("roll", {"rules"}), ("player", {"pause"}), ("noise", set())]
)
def test_a_command_of_one_word_may_sound_like_an_answer(vosk, kind, alike):
    question = standard_question(kind, (Name("Paul"), Name("Zoe")))
    likeness = Vocabulary(question, vosk.recogniser, ENGLISH).likeness_to_an_answer
    assert {phrase.text for phrase in question.phrases if likeness(phrase) > 0.62} == alike


def test_a_noise_that_the_token_rules_out_is_not_offered(sphinx):
    table = Table("pyjamaparty", THREE)
    while table.question.kind != "noise":
        table.type(table.question.words[0])
    noises = {"clink", "oomph", "splash"}
    assert not_offered(table.latest(Listen).question, sphinx) & noises == noises - {
        *table.question.words
    }


def test_a_way_to_name_a_move_that_the_host_did_not_use_is_not_offered(sphinx):
    moves = [q for q in listened_for("pyjamaparty", THREE, 1) if q.kind == "move"]
    for question in moves:
        assert {"left", "right"} <= not_offered(question, sphinx)
        assert not not_offered(question, sphinx) & {
            *question.words,
            *(o.label for o in question.options),
        }
    assert any("home" in not_offered(question, sphinx) for question in moves)


def test_roll_seldom_sets_off_the_rules(vosk, speakers, rng):
    clips = [(voices.say("roll", voice), "roll") for voice in voices.FLITE[:3]] * 4
    heard = Product(vosk)(scenes.in_turn("roll", clips, speakers.talk, scenes.LIVELY, rng))
    assert sum(each.value == "roll" for each in heard) >= 8
    assert sum((each.verdict, each.value) == ("accept", "rules") for each in heard) <= 1
