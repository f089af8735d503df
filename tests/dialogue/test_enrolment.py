"""What people say in the lobby that is not just a name."""

import pytest

from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Plan
from testbed.table import THREE, Table

pytestmark = pytest.mark.quick


ORDER = ("red", "blue", "purple", "green", "yellow")


def lobby(*lines):
    table = Table(memory=Memory(microphone_checked=True), typed_only=True)
    table.reply = [table.type(line) for line in lines][-1]
    return table


@pytest.mark.parametrize(
    ("said", "seated"),
    [
        ("I'm Tom and I'm seven", ["Tom"]),
        ("Tom, aged 7", ["Tom"]),
        ("just hosting", []),
        ("I'm not playing", []),
        ("pyjamaparty", []),
        ("new players", []),
        ("what do I do?", []),
        ("we've got the box", []),
    ],
)
def test_only_names_are_seated(said, seated):
    assert lobby(said).state.people.names == seated


def test_what_does_not_look_like_a_name_is_checked():
    table = lobby("over there")
    assert table.reply == 'Is "over there" the name of a player?'
    table.type("no")
    assert not table.state.people.names


def test_a_script_goes_past_the_check():
    assert lobby("over there", "Zoe").state.people.names == ["over there", "Zoe"]


def test_a_game_that_is_named_early_starts_once_everyone_is_in():
    assert lobby("pyjamaparty", "Zoe, Leo, Priya", "done").state.play.game.name == "pyjamaparty"


@pytest.mark.parametrize("done", [[], ["done"]])
def test_a_player_is_removed_or_renamed_by_name(done):
    table = lobby("Zoe, Leo, Priya", *done, "remove Leo", "rename Zoe to Chloe")
    assert table.state.people.names == ["Chloe", "Priya"]


def test_the_games_are_described_and_one_is_recommended():
    table = lobby("Zoe, Leo, Priya", "done", "tell me about the games")
    assert "In Do Not Disturb" in table.reply and "In Pyjamaparty" in table.reply
    assert "I'd pick Pyjamaparty" in table.type("which do you recommend?")
    six = lobby("Zoe, Leo, Priya, Sam, Marvin, Sheila", "done", "you choose")
    assert "I'd pick Do Not Disturb" in six.reply


def test_the_box_and_distrust_are_requests():
    table = lobby("Zoe, Leo, Priya", "done", "we've got the box", "we don't trust each other")
    table.type("do not disturb")
    assert table.match.rules.real_cards
    assert table.match.rules.secrets != "tell"


@pytest.mark.parametrize(
    "lines",
    [["the rugs go red, blue, purple, green, yellow"], ["rug order", "blue", "purple", "green"]],
)
def test_a_table_with_the_box_tells_the_order_of_its_rugs(lines):
    table = Table("pyjamaparty", THREE, pyjamaparty__real_die=True)
    for line in (*lines, "Zoe"):
        table.type(line)
    assert table.match.view().colours == ORDER
    for line in ("Zoe is on red", "Leo is on blue", "1"):
        table.type(line)
    assert table.question.words[0] == "Leo"
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    assert resumed.match.view() == table.match.view()
