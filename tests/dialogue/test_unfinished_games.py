"""Games that are put by, gone back to, or thrown away."""

from dataclasses import replace

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Plan, Shelved
from assistant.presenting.choices import TableChoices
from testbed.table import THREE, Table

pytestmark = pytest.mark.quick


ROUND = ("Zoe", "ready", "shut", "join", "shut")


def played(*lines, players=THREE, **changes):
    table = Table("do-not-disturb", players, **changes)
    for line in lines:
        table.type(line)
    return table


def with_two_games(**plan):
    ours = replace(played(*ROUND).saved, id="ours")
    theirs = replace(played("Ana", players=("Ana", "Ben")).saved, id="theirs")
    shelf = [Shelved(ours, days_ago=1), Shelved(theirs, days_ago=9)]
    return Table(memory=Memory(True), plan=Plan(unfinished=ours, shelf=shelf, **plan))


def thrown_away(table):
    return [s.match_id for s in table.all(do.Save) if {"thrown_away": True} in s.records]


def humans(table):
    return [seat.name for seat in table.saved.seats if not seat.computer]


def test_the_lobby_tells_the_games_apart_and_reaches_each():
    table = with_two_games()
    assert "You have 2 games that aren't finished" in table.opening
    assert table.say("unfinished games").endswith(
        "Yesterday, Zoe, Leo and Priya were playing Do Not Disturb. After 5 moves, Leo was in "
        "the lead. Shall we carry on with that game?"
    )
    assert table.say("no").startswith("9 days ago, Ana and Ben were playing")
    assert table.say("yes").startswith("Back to Do Not Disturb, with Ana and Ben.")
    table.type("which games are saved?")
    assert table.type("yes").startswith("Back to Do Not Disturb, with Zoe, Leo and Priya.")
    assert thrown_away(table) == []


@pytest.mark.parametrize("leaving_it", [Table.wait, lambda table: table.say("no")])
def test_a_table_that_chooses_none_is_back_at_its_question(leaving_it):
    table = with_two_games(resume_at_once=True)
    asked = table.asked
    table.say("unfinished games")
    leaving_it(table)
    assert table.asked == asked == played(*ROUND).asked


def test_another_tables_game_keeps_its_own_choices():
    childrens = replace(played("Zoe").saved, id="children")
    adults = Table(plan=Plan("do-not-disturb", THREE, choices=TableChoices(deck="grown-ups")))
    adults.type("Zoe")
    shelf = [Shelved(adults.saved), Shelved(childrens)]
    table = Table(plan=Plan(unfinished=adults.saved, resume_at_once=True, shelf=shelf))
    for line in ("unfinished games", "yes", "start again", "yes"):
        table.type(line)
    assert table.match.deck == "family"


def test_the_phrase_is_listened_for_only_when_there_is_a_game_to_go_back_to():
    def listens(table):
        return "unfinished-games" in {p.value for p in table.latest(do.Listen).question.phrases}

    assert not listens(played("switch games"))
    assert listens(played("Zoe", "switch games"))


@pytest.mark.parametrize("lines", [("Zoe", "start again", "yes"), ("start again",), ("real box",)])
def test_starting_again_throws_away_that_game_alone(lines):
    table = played(*lines)
    assert thrown_away(table) == [table.all(do.Save)[0].match_id] != [table.match.id]


def test_new_players_leave_the_old_tables_game_to_go_back_to():
    table = played(*ROUND, "switch games")
    table.play_until("again")
    table.type("new players")
    assert table.question.kind == "name"
    assert (thrown_away(table), len(table.state.games_to_go_back_to)) == ([], 1)


@pytest.mark.parametrize(
    "then",
    [
        ["switch games"],
        ["switch games", "switch games"],
        ["switch games", "undo"],
        ["unfinished games", "yes"],
        ["start again", "yes", "switch games"],
    ],
)
def test_whoever_has_left_is_waited_for_in_no_game(then):
    table = played(*ROUND, "switch games", "Zoe", "Leo is leaving", *then)
    assert humans(table) == ["Zoe", "Priya"]


def test_whoever_leaves_between_games_is_not_waited_for_either():
    table = played(*ROUND, "switch games")
    table.play_until("again")
    for line in ("Leo is leaving", "pyjamaparty", "switch games"):
        table.type(line)
    assert (table.scores["Leo"], humans(table)) == (1, ["Zoe", "Priya"])


def test_whoever_is_back_plays_in_the_other_game_too():
    table = played(*ROUND, "Leo is leaving", "switch games", "Leo is back", "switch games")
    assert humans(table) == list(THREE)
