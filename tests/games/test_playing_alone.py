"""One person against computer players."""

import re

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.state import Plan
from assistant.games.pyjamaparty import facts
from assistant.presenting.choices import LEVELS
from testbed import alone
from testbed.table import THREE, Table


def test_there_are_no_fingers_and_no_ready():
    table = Table("do-not-disturb", ["Zoe"])
    said = " ".join([table.opening, *table.play_until("again")])
    assert {question.kind for question in table.questions} == {"choice", "again"}
    assert "inger" not in said


@pytest.mark.parametrize("players", [["Zoe"], ["Zoe", "Leo"]])
def test_a_computers_guess_is_sealed_until_the_reveal(players):
    guesses, shown = set(), set()
    for seed in range(8):
        plan = Plan("do-not-disturb", players, computers=1)
        table = Table(plan=plan, seed=seed, deck=["A cat."], host__talk="brief")
        for words in ("Zoe", "ready", "join")[: 3 * (len(players) - 1)]:
            table.type(words)
        assert table.asked[:2] == ("choice", "Zoe")
        assert "secret until" in table.type("what did Biscuit guess?")
        table.type("where are we?")
        shown.add(repr([e for e in table.effects if isinstance(e, do.Say | do.Show | do.Publish)]))
        reveal = table.type("shut")
        guesses.add(table.saved.view().past[0].choices[-1])
        assert re.search("Biscuit (guessed|thought)|Everyone thought", reveal)
    assert len(guesses) > len(shown) == 1


def test_most_answers_in_pyjamaparty_are_real_choices():
    table = Table("pyjamaparty", ["Zoe"])
    for _ in range(3):
        table.play_until("again")
        table.type("play again")
    choices = [len(question.words) > 1 for question in table.questions]
    assert sum(choices) / len(choices) >= 0.6
    assert "garlic" in {question.kind for question in table.questions}


def test_someone_alone_may_still_roll_and_always_rolls_a_real_die():
    table = Table("pyjamaparty", ["Zoe"])
    table.type("let me roll")
    table.play_until("roll")
    assert table.asked[1] == "Zoe"
    assert Table("pyjamaparty", ["Zoe"], pyjamaparty__real_die=True).question.kind == "die"


@pytest.mark.parametrize(
    ("game", "person"), [("do-not-disturb", alone.learner), ("pyjamaparty", alone.duellist)]
)
def test_the_levels_differ(game, person):
    easy, normal, hard = (alone.share_won(game, person, level, 150) for level in LEVELS)
    assert easy - 0.15 > normal > hard + 0.05


def test_learning_a_habit_is_what_wins():
    wins = [
        alone.share_won("do-not-disturb", p, "normal", 100) for p in (alone.learner, alone.guesser)
    ]
    assert wins[0] > 0.5 > 0.3 > wins[1]


def test_a_level_changes_the_computers_play_and_never_the_dice():
    rolls, moves = [], []
    for words in ("make it easier", "this is too easy"):
        table = Table("pyjamaparty", ["Zoe"], 4)
        table.type(words)
        table.play_until("again")
        told = table.match.public_facts()
        rolls.append([fact.face for fact in told if isinstance(fact, facts.Rolled)][:12])
        moves.append([fact for fact in told if isinstance(fact, facts.NoiseMade)][:12])
    assert rolls[0] == rolls[1]
    assert moves[0] != moves[1]


def test_a_level_is_saved_and_lasts_the_evening():
    table = Table(players=["Zoe"])
    assert "go easy" in table.say("make it easier")
    assert "as easy as it gets" in table.type("easier")
    table.type("do not disturb")
    table.type("make it harder")
    table.type("make Biscuit harder")
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    resumed.type("switch games")
    assert resumed.saved.table["level"] == "hard"
    assert "this game has none" in Table("pyjamaparty", THREE).type("make it easier")


def test_the_host_says_what_each_character_is_like():
    table = Table(plan=Plan("do-not-disturb", ["Zoe"], computers=2))
    assert table.type("what is Biscuit like?").startswith("Biscuit is bold, and usually joins in.")
    assert "Noodle gets bored" in table.type("what are the computers like?")
    assert "real person" in table.type("what is Zoe like?")
    assert "Pickle is strict" in Table(players=["Zoe"]).type("tell me about Pickle")


@pytest.mark.parametrize("words", ["undo", "no, I said police"])
def test_a_revealed_guess_cannot_be_dodged(words):
    table = Table("do-not-disturb", ["Zoe"])
    scene = table.match.scenes[0]
    table.type("join")
    assert "play that round again" in table.type(words)
    assert (table.match.view().past, table.asked[1]) == ((), "Zoe")
    assert table.match.scenes[0] != scene
