from assistant.dialogue.effects import Listen
from assistant.engine.words import Name
from assistant.hearing.decide.rare_phrases import rare_phrases
from testbed.hearing import scenes, voices
from testbed.hearing.systems import Product
from testbed.shipped import ENGLISH, standard_question
from testbed.table import THREE, Table, listened_for


def rare(question):
    return {phrase.text for phrase in rare_phrases(question, ENGLISH)}


def test_only_a_command_of_one_word_that_sounds_like_an_answer_is_rare():
    names = (Name("Paul"), Name("Zoe"))
    assert rare(standard_question("roll", names)) == {"rules"}
    assert rare(standard_question("player", names)) == {"pause"}
    assert rare(standard_question("noise", names)) == set()


def test_a_noise_that_the_token_rules_out_is_rare():
    table = Table("pyjamaparty", THREE)
    while table.question.kind != "noise":
        table.type(table.question.words[0])
    noises = {"clink", "oomph", "splash"}
    assert rare(table.latest(Listen).question) & noises == noises - {*table.question.words}


def test_a_way_to_name_a_move_that_the_host_did_not_use_is_rare():
    moves = [q for q in listened_for("pyjamaparty", THREE, 1) if q.kind == "move"]
    for question in moves:
        assert {"left", "right"} <= rare(question)
        assert not rare(question) & {*question.words, *(o.label for o in question.options)}
    assert any("home" in rare(question) for question in moves)


def test_roll_seldom_sets_off_the_rules(vosk, speakers, rng):
    clips = [(voices.say("roll", voice), "roll") for voice in voices.FLITE[:3]] * 4
    heard = Product(vosk)(scenes.in_turn("roll", clips, speakers.talk, scenes.LIVELY, rng))
    assert sum(each.value == "roll" for each in heard) >= 8
    assert sum((each.verdict, each.value) == ("accept", "rules") for each in heard) <= 1
