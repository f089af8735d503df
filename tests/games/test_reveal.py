"""What is told when the Owner's choice comes out, and who knows whom over an evening."""

import pytest

from testbed.table import FOUR, Table, hotel, play_room

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("guesses", "told"),
    [
        ("police police police", ["Everyone thought Zoe would call the police!"]),
        ("shut join shut", ["Only Priya thought Zoe would join in."]),
        ("police join shut", ["Leo thought Zoe would call the police."]),
        ("join join shut", []),
    ],
)
def test_the_guesses_that_are_worth_telling(guesses, told):
    table = hotel(FOUR)
    play_room(table, Zoe="shut", **dict(zip(FOUR[1:], guesses.split(), strict=True)))
    assert [e.text for e in table.last if " thought " in getattr(e, "text", "")] == told


def test_with_one_guesser_nothing_is_said_of_everyone_or_nobody():
    table, said = hotel(FOUR[:2], host__teach=False, deck=["A cat."]), []
    for _ in range(4):
        said.append(play_room(table, Zoe="shut", Leo="join"))
    table.type("last round")
    said.append(play_room(table, Zoe="shut", Leo="join"))
    assert not any(words in " ".join(said) for words in ("Nobody", "Everyone", "fooling"))


@pytest.mark.parametrize("secrets", ["tell", "keys"])
@pytest.mark.parametrize(
    "reason",
    [
        "because I hate noise",
        "I didn't want the police to come",
        "I don't know, it felt wrong",
        "it was too loud",
        "cats",
    ],
)
def test_a_typed_reason_is_no_mistake(reason, secrets):
    table = hotel(FOUR[:3], typed_only=True)
    table.type("ready")
    table.type("use keys" if secrets == "keys" else "use fingers")
    assert "why" in [table.type(words) for words in ("join", "join", "shut")][-1]
    before = table.asked, table.records
    assert table.type(reason).startswith("Thanks for telling us.")
    assert (table.asked, table.records) == before
    assert "A pillow is" in table.type("what's a pillow?")
    assert table.type("cats").startswith("Sorry")


def test_the_record_runs_across_games_and_seats():
    table = hotel(FOUR[:3])
    play_room(table, Zoe="shut", Leo="shut", Priya="join")
    table.type("last round")
    play_room(table, Zoe="shut", Leo="join", Priya="join")
    for words in ("add a player", "Amelia", "done", "do not disturb", "Zoe"):
        table.type(words)
    play_room(table, Zoe="shut", Leo="shut", Priya="shut", Amelia="shut")
    answer = "Leo knows Zoe best, with 2 right out of 2. That counts both of tonight's games."
    assert table.type("who knows Zoe best?").startswith(answer)
    assert table.type("how often was Priya right?").startswith("Priya got 2 right out of 3.")
    table.type("switch games")
    assert table.type("who knows Zoe best?").startswith(answer)
    assert table.type("who is hardest to guess?").startswith("Leo was the hardest")


def test_ties_are_named_and_an_undone_room_does_not_count():
    table = hotel(FOUR)
    play_room(table, Zoe="shut", Leo="shut", Priya="shut", Marvin="join")
    assert "Leo and Priya know Zoe best" in table.type("who knows Zoe best?")
    table.type("undo")
    assert "hasn't been the Owner" in table.type("who knows Zoe best?")


def test_a_new_table_is_told_once_of_a_way_that_needs_no_trust():
    table = Table("do-not-disturb", FOUR)
    assert "nobody can cheat, say use keys" in table.type("Zoe")
    assert table.question.kind == "ready"
    assert "nobody can cheat" not in " ".join(table.play_until("again"))
    table = hotel(FOUR, memory=table.state.memory)
    assert "nobody can cheat" not in " ".join(e.text for e in table.last if hasattr(e, "text"))
    table.say("use keys")
    table.say("yes")
    assert table.question.sealed


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("who knows Zoe the least?", "Marvin knows Zoe least, with 0 right out of 1."),
        ("who does Priya know best?", "Priya knows Zoe best"),
        ("how many times did Marvin guess Zoe right?", "In Zoe's rooms, Marvin got 0 right"),
        ("who's the most predictable?", "Zoe was the easiest to guess"),
        ("who's the best guesser?", "Leo got 1 right out of 1."),
    ],
)
def test_the_record_answers_what_was_asked(asked, answer):
    table = hotel(FOUR)
    play_room(table, Zoe="shut", Leo="shut", Priya="shut", Marvin="join")
    assert table.type(asked).startswith(answer)
