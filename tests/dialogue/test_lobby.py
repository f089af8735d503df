import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Plan
from assistant.engine.match import Seat
from assistant.engine.words import Decision, Name, Phrase
from testbed.table import FOUR, THREE, Table

pytestmark = pytest.mark.quick


CHECKED = Memory(microphone_checked=True)


def converse(table, transcript):
    """Lines that start with ">" are spoken; any other is part of the host's reply to the last."""
    reply = table.opening
    for line in map(str.strip, transcript.strip().splitlines()):
        if line.startswith(">"):
            reply = table.mumble() if line == "> ..." else table.say(line[2:])
        else:
            assert line in reply


def test_a_first_evening_by_voice():
    table = Table()
    converse(
        table,
        """
        Welcome to Sleepover! First, let's check that I can hear you. Say hello.
        > hello
        You can say help, or ask me a question, at any time.
        Who's playing? First player, say your name.
        > Zoe
        I heard Zoe. Is that right?
        > yes
        Hello, Zoe! Next player, say your name.
        > Leo
        > yes
        > that's everyone
        Do Not Disturb, or Pyjamaparty?
        > pyjamaparty
        Biscuit joins you, as a computer player. Biscuit: I'm Biscuit.
        > Leo
        Leo, it's your turn.
        """,
    )
    assert table.state.memory.last_table == (Seat("Zoe"), Seat("Leo"))
    assert table.state.memory.microphone_checked


def test_a_silent_microphone_is_named_and_checked_again_next_time():
    table = Table()
    assert "Check the microphone" in table.wait()
    assert table.question.kind == "name"
    assert not table.state.memory.microphone_checked


def test_a_name_that_cannot_be_made_out_is_spelt():
    converse(
        Table(memory=CHECKED),
        """
        > Leo
        > no
        Let's try once more.
        > ...
        Shall I call you Panda, or will you spell it?
        > spell it
        > tango
        > a
        > x
        T, A, X.
        > delete
        > m
        > done
        Tam
        > yes
        Hello, Tam!
        """,
    )


def test_a_nickname_instead_of_a_name():
    converse(
        Table(memory=CHECKED),
        """
        > give me a nickname
        Shall I call you Panda?
        > no
        How about Tiger?
        > yes
        Hello, Tiger!
        """,
    )


def test_like_sounding_names_are_told_apart_by_a_nickname():
    table = Table(memory=CHECKED)
    assert "Shawn sounds like Sean" in table.type("Sean, Shawn")
    assert "Shawn the Panda" in table.say("yes")
    table.say("done")
    table.say("do not disturb")
    assert "Shawn the Panda is the Owner" in table.say("Panda")
    assert list(table.scores) == ["Sean", "Shawn"]


def test_typed_names_in_any_script_are_shown_as_typed():
    table = Table(memory=CHECKED)
    assert table.type("Zoë, 美咲, {x} <b>").endswith('Is "{x} <b>" the name of a player?')
    table.type("yes")
    assert table.state.people.names == ["Zoë", "美咲", "{x} <b>"]
    assert "I need just a name" in table.type("!!!")
    assert "We have a Zoë already" in table.type("zoë")


def test_a_bad_name_loses_nobody():
    table = Table(memory=CHECKED)
    table.type("Zoe")
    assert "longer than" in table.type("x" * 200)
    assert "Zoe has left" in table.type("undo")


def test_a_known_table_needs_three_short_answers():
    table = Table(memory=Memory(True, tuple(map(Seat, FOUR))))
    assert table.opening == "Welcome back! Are the players Zoe, Leo, Priya and Marvin again?"
    table.say("yes")
    table.say("pyjamaparty")
    table.say("Zoe")
    assert table.asked[:2] == ("roll", "Zoe")


def test_the_table_is_set_up_by_voice():
    table = Table(plan=Plan(players=THREE))
    converse(
        table,
        """
        > add a computer
        There will be one computer player.
        > grown up scenes
        > use keys
        > do not disturb
        Biscuit joins you
        > nobody
        """,
    )
    assert table.ask.secret_keys
    assert table.records[0]["deck"] == "grown-ups"


def test_six_cannot_play_pyjamaparty():
    table = Table(plan=Plan(players=(*FOUR, "Sheila", "Aarav")))
    assert "at most 5" in table.say("pyjamaparty")
    assert table.question.kind == "game"


def test_the_unfinished_game_is_offered_with_a_recap():
    first = Table("pyjamaparty", THREE, at_once=False)
    first.play_until("noise")
    table = Table(memory=CHECKED, plan=Plan(unfinished=first.saved))
    assert "carry on with Pyjamaparty, for Zoe, Leo and Priya?" in table.opening
    assert "count tokens" in table.say("yes")
    assert (table.asked, table.scores) == (first.asked, first.scores)


def test_between_games():
    table = Table("do-not-disturb", THREE)
    table.play_until("again")
    assert "Let's play Do Not Disturb" in table.say("play again")
    assert "So far tonight," in table.play_until("again")[-1]
    assert "Let's play Pyjamaparty" in table.say("switch games")
    table.play_until("again")
    assert table.say("finish") == "Thanks for playing. Good night!"
    assert table.all(do.Exit)
    assert len(table.events("end")) == 3


def test_someone_leaves_and_comes_back():
    table = Table("pyjamaparty", THREE)
    converse(
        table,
        """
        > Zoe
        > I'm leaving
        Who is leaving?
        > Zoe
        Bye, Zoe! I'll play your seat.
        Zoe creeps to their own rug
        """,
    )
    assert table.saved.seats[0].computer
    assert "Welcome back, Zoe!" in table.say("Zoe is back")
    assert not table.saved.seats[0].computer


def test_the_last_person_to_leave_saves_the_game():
    table = Table("pyjamaparty", ["Zoe"])
    assert table.type("Zoe is leaving") == "The game is saved. Good night!"


@pytest.mark.parametrize("name", ["Sarah", "Panda", "Sarah the Panda"])
def test_a_nicknamed_player_is_not_taken_for_the_other(name):
    table = Table("pyjamaparty", ["Sara", "Sarah", "Leo"])
    assert "Bye, Sarah the Panda!" in table.type(f"{name} is leaving")


def test_a_typed_list_of_names():
    table = Table(memory=CHECKED)
    assert "Nobody has joined yet" in table.type("done")
    table.type("Zoe, Leo and Priya.")
    assert table.state.people.names == list(THREE)


def test_a_recap_in_mid_duel_tells_the_duel():
    first = Table("pyjamaparty", THREE)
    first.play_until("noise")
    first.say("splash")
    table = Table(plan=Plan(unfinished=first.saved, resume_at_once=True))
    assert table.opening.startswith("Back to Pyjamaparty, with Zoe, Leo and Priya.")
    assert "in a duel. The first token is a glass" in table.opening
    assert "Priya said splash. Zoe," in table.opening


def test_the_table_can_change_between_games():
    table = Table("pyjamaparty", THREE)
    table.play_until("again")
    table.say("add a player")
    for line in ("Marvin", "done", "pyjamaparty"):
        table.type(line)
    assert list(table.scores) == list(FOUR)


def test_an_introduction_seats_the_name_and_talk_seats_nobody():
    table = Table(memory=CHECKED)
    for line in ("Hi, I'm Siobhan", "yes", "what?", "this is Leo", "that's all of us"):
        table.type(line)
    assert (table.state.people.names, table.question.kind) == (["Siobhan", "Leo"], "game")


def test_no_to_another_name_ends_the_joining():
    table = Table(memory=CHECKED)
    table.type("Zoe")
    table.type("no")
    assert (table.state.people.names, table.question.kind) == (["Zoe"], "game")


def test_a_name_that_is_misheard_twice_gets_a_nickname_and_never_the_same_guess():
    table = Table(memory=CHECKED)
    table.say("Leo")
    table.say("no")
    assert "Leo" not in {phrase.text for phrase in table.question.answers}
    table.say("Zoe")
    assert "Shall I call you Panda" in table.say("no")
    assert table.say("yes").startswith("Hello, Panda!")


def test_a_strange_name_is_offered_as_it_sounded_and_then_as_the_nearest_known():
    table = Table(memory=CHECKED)
    sounded = Phrase((Name("Skeam"),), "Skeam", or_else="Steve")
    assert table.send(Decision(table.question.id, "accept", sounded)).startswith("I heard Skeam.")
    assert "Steve" in table.say("no")
    assert "Shall I call you Panda" in table.say("no")


def test_a_name_that_a_game_uses_is_warned_of():
    assert "There's a Dad in Pyjamaparty" in Table(memory=CHECKED).type("Dad")
    assert "There's a Dad" in Table("pyjamaparty", ["Dad", "Zoe"]).opening
    assert "There's a Dad" not in Table("do-not-disturb", ["Dad", "Zoe"]).opening
