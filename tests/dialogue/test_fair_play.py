"""No move is made up, and nobody's words change another player's game unchecked."""

import pytest

from testbed import phrases
from testbed.table import FOUR, THREE, Table, at_a_duel

pytestmark = pytest.mark.quick


def at_the_guesses(players=FOUR):
    """In Zoe's room, Leo is asked first."""
    table = Table("do-not-disturb", players)
    table.type("Zoe")
    table.type("ready")
    return table


def answers(table):
    return [(event["player"], event["value"]) for event in table.events("heard")[2:]]


@pytest.mark.parametrize(
    ("at", "said"),
    [
        ("roll", "Priya is cheating"),
        ("roll", "hang on, nobody roll"),
        ("visit", "what's a duel?"),
        ("visit", "is a duel a fight?"),
        ("visit", "steer clear of {name}"),
        ("visit", "{name}, get your feet off the table"),
        ("noise", "which one is clink?"),
        ("noise", "Leo always says splash"),
        ("starter", "anyone but Leo"),
        ("guess", "call the police, never mind"),
        ("guess", "join in, only joking"),
        ("guess", "would she call the police?"),
        ("die", "four"),
    ],
)
def test_a_question_a_withdrawal_and_a_name_that_is_ruled_out_are_no_answers(at, said):
    assert phrases.outcome(phrases.Row(at, said, "-")) == "right"


def test_a_typed_number_with_a_courtesy_is_that_option():
    table = at_the_guesses()
    table.type("2 please")
    assert answers(table) == [("Leo", "shut")]


def test_an_answer_in_ones_own_name_is_kept_for_ones_turn():
    table = at_the_guesses()
    assert "I'll keep that answer for your turn" in table.type("I'm Priya, I say shut")
    assert (table.question.player, answers(table)) == ("Leo", [])
    table.type("police")
    assert table.question.player == "Marvin"
    assert table.saved.view().known == {1: "police", 2: "shut"}


def test_the_owner_cannot_answer_for_a_guesser():
    table = at_the_guesses()
    assert "I'm not asking you just now" in table.type("I'm Zoe, I say shut")
    assert (table.question.player, answers(table)) == ("Leo", [])


def after_a_duel_that_zoe_won():
    table = at_a_duel()
    table.type("splash")
    table.type("clink")
    assert table.scores == {"Zoe": 3, "Leo": 1, "Priya": 1}
    return table


@pytest.mark.parametrize("refuse", [Table.wait, lambda table: table.type("no")])
def test_a_correction_that_changes_a_score_needs_a_yes(refuse):
    table = after_a_duel_that_zoe_won()
    asked = table.asked
    assert "Does everyone agree that Zoe said splash?" in table.type("no, Zoe said splash")
    assert "the score stays as it is" in refuse(table)
    assert (table.asked, table.scores["Zoe"]) == (asked, 3)
    table.type("no, Zoe said splash")
    table.type("yes")
    assert table.scores["Zoe"] == 1


@pytest.mark.parametrize("said", ["that was Priya shouting, not Leo", "Leo didn't say that"])
def test_someone_who_was_answered_for_is_asked_again(said):
    table = at_the_guesses()
    table.type("police")
    assert "Sorry, Leo. I'll ask you again." in table.type(said)
    assert table.question.player == "Leo"
    assert not table.saved.view().known


def test_the_guesses_since_then_stand():
    table = at_the_guesses()
    for line in ("police", "join", "Leo didn't say that", "shut"):
        table.type(line)
    assert table.question.player == "Marvin"
    assert table.saved.view().known == {1: "shut", 2: "join"}


def turns_of(table, count):
    movers = []
    while len(movers) < count:
        movers += [table.question.player] * (table.question.kind == "roll")
        table.type(table.question.words[0])
    return movers


@pytest.mark.parametrize(
    ("lines", "movers"),
    [
        (["skip Leo", "skip Leo"], ["Zoe", "Priya", "Zoe", "Leo"]),
        (["skip Leo", "Leo's back"], ["Zoe", "Leo", "Priya", "Zoe"]),
    ],
)
def test_skipping_twice_is_one_skip_and_coming_back_cancels_it(lines, movers):
    table = Table("pyjamaparty", THREE)
    for line in ("Zoe", *lines):
        table.type(line)
    assert turns_of(table, 4) == movers
    assert table.saved.view() == table.match.view()
