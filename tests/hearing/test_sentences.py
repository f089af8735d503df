"""Whole sentences, through the real recognisers."""

import numpy as np
import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.memory import Memory
from assistant.engine.words import Name
from assistant.hearing.listener import Listener
from testbed.hearing import rooms, scenes, texts, voices
from testbed.shipped import standard_question
from testbed.table import THREE, Table, at_a_duel

NOISE, CHOICE = (standard_question(kind, (Name("Leo"),)) for kind in ("noise", "choice"))


@pytest.fixture
def aloud(vosk, decisions):
    """Says something at a table, and returns the host's reply."""

    def say(table, text, **how):
        heard = decisions(vosk, table.latest(do.Listen).question, text, **how)
        return " ".join(map(table.send, heard))

    return say


@pytest.mark.parametrize("which", ["vosk", "vosk_alone"])
@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("She'd definitely phone the police", ["police"]),
        ("Who's in the lead?", ["score"]),
        ("She would never call the police", []),
        ("Join in or shut the door", []),
    ],
)
def test_a_sentence(request, taken, which, text, values):
    assert taken(request.getfixturevalue(which), CHOICE, text) == values


def with_a_pause(vosk, *said):
    clips = [(voices.say(text, "rms"), None) for text in said]
    talk = [voices.say(texts.TALK[4])]
    scene = scenes.in_turn("choice", clips, talk, 40, np.random.default_rng(0), pause=1.3)
    listener = Listener(vosk)
    listener.ask(CHOICE)
    heard = (d for block in rooms.in_blocks(scene.sound) for d in listener.feed(block))
    return [(d.verdict, d.phrase.value if d.phrase else d.gap) for d in heard]


def test_a_pause_for_thought_is_waited_out(vosk):
    assert with_a_pause(vosk, "I think", "shut the door") == [("accept", "shut")]


def test_a_denial_outlasts_a_pause(vosk):
    assert "accept" not in dict(with_a_pause(vosk, "She would never", "call the police"))


def test_a_change_of_mind_ends_on_the_second_answer(vosk, spoken):
    table, listener = Table("do-not-disturb", THREE), Listener(vosk)
    table.type("Zoe")
    table.type("ready")
    for block in spoken("Shut the door, no wait, call the police"):
        listener.ask(table.latest(do.Listen).question)
        for decision in listener.feed(block):
            table.send(decision)
    assert (table.match.view().known, table.question.player) == ({1: "police"}, "Priya")


def test_the_owners_sentence_is_no_correction(aloud):
    table = Table("do-not-disturb", THREE)
    for line in ("Zoe", "ready", "join", "police"):
        table.type(line)
    aloud(table, "I'd shut the door")
    assert table.match.view().past[0].choices == ("shut", "join", "police")


def test_no_splash_is_asked_about(aloud):
    table = at_a_duel()
    table.type(table.question.words[0])
    assert aloud(table, "No splash!").startswith("Who says splash")


def test_i_did_and_what(aloud):
    table = Table("do-not-disturb", THREE)
    assert "I need the name" in aloud(table, "I did")
    aloud(table, "What?")
    assert [event["name"] for event in table.events("command")] == ["repeat"]


@pytest.mark.parametrize(("text", "command"), [("Wait!", "wait"), ("What?", "repeat")])
def test_the_scream_does_not_drown_a_command(aloud, text, command):
    table = Table("pyjamaparty", THREE)
    table.play_until("garlic")
    aloud(table, text)
    assert (table.question.kind, table.events("command")[-1]["name"]) == ("garlic", command)


def test_an_introduction_a_strange_name_and_the_end_of_joining(aloud):
    table = Table(memory=Memory(microphone_checked=True))
    assert "Oliver" in aloud(table, "My name is Oliver")
    table.type("yes")
    assert "Desmond" in aloud(table, "Desmond")
    table.type("yes")
    aloud(table, "That's all of us")
    assert (table.state.people.names, table.question.kind) == (["Oliver", "Desmond"], "game")


def test_the_fallback_hears_the_small_grammar_alone(sphinx, taken):
    assert taken(sphinx, NOISE, "switch games") == ["switch"]


def test_the_table_asks_for_its_unfinished_games(models, taken):
    table = Table("do-not-disturb", THREE)
    for line in ("Zoe", "switch games", "Zoe"):
        table.type(line)
    question = table.latest(do.Listen).question
    assert taken(models, question, "unfinished games", voice="slt") == ["unfinished-games"]
    assert taken(models, question, "switch games") == ["switch"]
