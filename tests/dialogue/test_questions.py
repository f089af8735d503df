"""What a family asks in mid-game."""

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import PageCommand
from testbed.table import THREE, Table, at_a_duel

pytestmark = pytest.mark.quick


def after_a_round(**changes):
    """In Zoe's room, Leo guessed right and Priya wrong."""
    table = Table("do-not-disturb", THREE, **changes)
    for line in ("Zoe", "ready", "shut", "police", "shut"):
        table.type(line)
    return table


@pytest.mark.parametrize(
    ("asked", "command", "reply"),
    [
        ("who's winning?", "score", "Leo is in the lead, with 1."),
        ("who's losing?", "score", "Zoe and Priya are last, with 0."),
        ("how many have I?", "score", "Leo has 1 pillow. Zoe and Priya have 0."),
        ("how many has Priya got?", "score", "Priya has 0 pillows."),
        ("who's playing?", "players", "Zoe, Leo and Priya are playing."),
        (
            "what did Priya say?",
            "guesses",
            "That was in Zoe's room. Priya guessed call the police.",
        ),
        ("why did Leo get that?", "why", "Zoe chose to shut the door. Leo guessed right, which"),
        ("why did I lose?", "why", "Priya thought Zoe would call the police."),
        ("who won?", "score", "Leo guessed right, which wins a pillow."),
    ],
)
def test_a_question_is_answered_and_play_stays_where_it_was(asked, command, reply):
    table = after_a_round()
    before = table.asked, table.records
    assert reply in table.type(asked)
    told = [e for e in table.last if isinstance(e, do.Publish | do.Say)]
    assert told[0].event == {"type": "command", "name": command}
    assert (table.asked, table.records) == before


def test_a_phone_knows_who_is_asking():
    table = after_a_round()
    assert table.send(PageCommand("Priya", "how many have I?")).startswith("Priya has 0 pillows.")
    assert table.on_the_phone("Priya").text.startswith("Priya has 0 pillows.")
    assert table.send(PageCommand("Priya", "ready")) == ""
    assert table.on_the_phone("Priya").text.startswith("Sorry")


def test_who_won_the_game():
    table = Table("pyjamaparty", THREE)
    table.play_until("again")
    assert table.type("who won?").startswith(table.events("end")[0]["winners"][0])


def test_a_duel_is_explained():
    table = at_a_duel()
    first = table.question.player
    table.type("splash")
    assert f"{first} said splash." in table.type(f"what did {first} say?")
    table.type("the other one")
    why = table.type("why did I lose?")
    assert f"{first} said splash." in why
    assert "won both tokens." in why


def test_no_question_gives_a_secret_away():
    def replies(key):
        table = Table("do-not-disturb", THREE, do_not_disturb__secrets="keys")
        table.type("Zoe")
        table.type(key)
        return [table.type(q) for q in ("what did Zoe pick", "same as Zoe", "why", "who said what")]

    assert replies("1") == replies("2") == replies("3")


@pytest.mark.parametrize("words", ["wait", "hang on"])
def test_wait_holds_the_clock_and_leaves_the_question_open(words):
    table = at_a_duel()
    asked = table.asked
    assert table.say(words) == "I'll wait."
    assert (table.asked, table.ask.patience) == (asked, None)
    assert table.mumble() == ""
    assert table.say("splash").startswith("Priya says splash.")
    assert table.ask.patience


def test_okay_ends_a_wait():
    table = at_a_duel()
    table.say("wait")
    assert "or splash?" in table.say("okay")
    assert table.ask.patience


@pytest.mark.parametrize("how", [Table.say, Table.type])
def test_the_cards_are_not_turned_on_wait_or_what(how):
    table = Table("pyjamaparty", THREE)
    table.play_until("garlic")
    assert "Garlic!" in how(table, "what?")
    how(table, "wait")
    table.mumble()
    assert (table.question.kind, table.ask.patience) == ("garlic", None)
    assert "Dad" in table.say("garlic")


def test_unpause():
    table = at_a_duel()
    asked = table.asked
    table.type("pause")
    table.type("unpause")
    assert table.asked == asked
    assert [event["name"] for event in table.events("command")] == ["pause", "resume"]


def test_a_confirmed_command_is_announced_once_when_it_is_understood():
    table = at_a_duel()
    table.say("undo")
    assert table.events("command") == [{"type": "command", "name": "undo"}]
    table.say("yes")
    assert len(table.events("command")) == 1


def test_skip_never_turns_teaching_off():
    table = Table("do-not-disturb", THREE, typed_only=True)
    for line in ("Zoe", "skip", "ready", "shut", "shut"):
        table.type(line)
    assert "5 pillows wins" in table.type("shut")


@pytest.mark.parametrize("score", ["ten", "10", "ten tokens"])
def test_a_score_past_nine(score):
    table = at_a_duel(pyjamaparty__real_die=True)
    table.type(f"Leo has {score}")
    assert table.scores["Leo"] == 10


def test_the_owners_answer_is_no_correction():
    table = Table("do-not-disturb", THREE)
    for words in ("Zoe", "ready", "join", "police", "I'd shut the door"):
        table.say(words)
    assert [(e["player"], e["value"]) for e in table.events("heard")[-2:]] == [
        ("Priya", "police"),
        ("Zoe", "shut"),
    ]


@pytest.mark.parametrize("whose", [0, 1])
def test_the_host_asks_whose_no_splash_is(whose):
    table = at_a_duel()
    first = table.question.player
    table.say(table.question.words[0])
    duellists = first, table.question.player
    assert table.say("no, splash") == "Who says splash: {}, or {}?".format(*duellists)
    table.say(duellists[whose])
    assert table.events("heard")[-1]["player"] == duellists[whose]
    assert table.events("heard")[-1]["value"] == "splash"
    assert (table.question.kind == "noise") == (whose == 0)


@pytest.mark.parametrize(
    ("how", "words"),
    [(Table.type, "no, splash"), (Table.say, "no I said splash"), (Table.say, "no wait, splash")],
)
def test_a_plain_correction_is_made_at_once(how, words):
    table = at_a_duel()
    first = table.question.player
    table.say(table.question.words[0])
    assert how(table, words).startswith(
        f"Sorry, {first}. I'll put that right. {first} guesses splash."
    )


@pytest.mark.parametrize(
    ("line", "reply"),
    [("not splash", "All right, I haven't taken"), ("clink or splash", "I need just one answer.")],
)
def test_half_an_answer_is_met_in_a_few_words(line, reply):
    assert at_a_duel().type(line).startswith(reply)


def test_i_did_is_asked_for_a_name():
    assert "I need the name" in Table("do-not-disturb", THREE).type("I did")


@pytest.mark.parametrize(
    "asked", ["skip Ben", "what did Ben say?", "how many has Ben got", "Ben is leaving"]
)
def test_a_name_that_is_not_at_the_table_is_said_to_be_so(asked):
    table = at_a_duel()
    before = table.match
    assert "I have no player called Ben. Zoe, Leo and Priya are playing." in table.type(asked)
    assert table.match == before
