import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import PageCommand, PhoneSeen, SeatWanted, Tap
from assistant.games.do_not_disturb import CHOICES
from scripts.testbed.table import FOUR, THREE, Table

COMMANDS = ["repeat", "help", "score", "whose turn", "where am I", "rules", "huh", "pause,resume"]


def sealed(secrets, players=THREE, phones=(), seed=1):
    table = Table("do-not-disturb", players, seed, do_not_disturb__secrets=secrets)
    for name in phones:
        table.send(PhoneSeen(name, True))
    table.type(players[0])
    return table


def seat(table, name):
    return table.latest(do.Show).seats[name]


def tap(table, name, value):
    return table.send(Tap(name, seat(table, name).question.id, value))


def code_words(table, name):
    return dict(zip(CHOICES, re.findall(r"say (\w+)", seat(table, name).whisper), strict=True))


def choose(table, secrets, choice):
    name = table.ask.player
    if secrets == "earbuds":
        table.say(code_words(table, name)[choice])
    elif secrets == "phones":
        tap(table, name, choice)
    else:
        table.type(str(CHOICES.index(choice) + 1))


def everything_public(table, chooser):
    """All that is heard, printed, published or rendered, and everyone else's pages."""
    seen = [table.host.likely_lines()]
    for effect in table.effects:
        if isinstance(effect, do.Show):
            others = {name: s for name, s in effect.seats.items() if name != chooser}
            seen.append((effect.screen, others))
        elif not isinstance(effect, do.Save | do.Listen):
            seen.append(effect)
    return seen


@settings(max_examples=80)
@given(
    secrets=st.sampled_from(["keys", "phones", "earbuds"]),
    seed=st.integers(0, 99),
    rounds_before=st.integers(0, 1),
    others=st.lists(st.sampled_from(CHOICES), min_size=3, max_size=3),
    place=st.integers(0, 2),
    commands=st.lists(st.sampled_from([*COMMANDS, "undo"]), max_size=5),
)
def test_nothing_public_depends_on_a_sealed_choice(
    secrets, seed, rounds_before, others, place, commands
):
    def run(choice):
        with pytest.MonkeyPatch.context() as patch:
            # The same code words in each run, so that other players' pages can be compared.
            patch.setattr("assistant.dialogue.earbuds.SystemRandom", lambda: random.Random(seed))
            table = sealed(secrets, FOUR, FOUR if secrets != "keys" else (), seed)
        for _ in range(4 * rounds_before):
            choose(table, secrets, "join")
        for turn, other in enumerate(others):
            if turn == place:
                chooser = table.ask.player
            choose(table, secrets, choice if turn == place else other)
        for line in ",".join(commands).split(","):
            table.type(line)
        return everything_public(table, chooser)

    assert run("join") == run("shut") == run("police")


def test_keys_go_in_the_printed_order_with_no_question_between():
    table = sealed("keys")
    for key in "313":
        reply = table.type(key)
        assert do.Cue("lock") in table.last
    asked = [(ask.kind, ask.player) for ask in table.all(do.Ask)[1:4]]
    assert asked == [("choice", name) for name in THREE]
    assert [event["value"] for event in table.events("heard")[1:]] == [None] * 3
    assert "Zoe calls the police! A pillow for Priya." in reply


def test_a_sealed_choice_is_never_taken_aloud_or_by_yes_and_no():
    table = sealed("keys")
    assert all(phrase.role != "answer" for phrase in table.latest(do.Listen).question.phrases)
    for _ in range(3):
        table.type("eh")
    assert table.ask.kind == "choice"


def test_phones_choose_at_once_and_the_keys_go_to_whoever_has_none():
    table = sealed("phones", phones=("Zoe", "Priya"))
    assert table.ask.player == "Leo"
    zoes = seat(table, "Zoe").question
    tap(table, "Priya", "shut")
    assert all(
        show.seats["Zoe"].question == zoes for show in table.last if isinstance(show, do.Show)
    )
    table.type("1")
    assert "Zoe shuts the door! A pillow for Priya." in tap(table, "Zoe", "shut")


def test_stale_repeated_and_borrowed_taps_are_refused():
    table = sealed("phones", phones=THREE)
    old = seat(table, "Leo").question.id
    for refused in (Tap("Zoe", old, "join"), Tap("Leo", old, "splash"), Tap("Leo", 999, "join")):
        table.send(refused)
        assert not table.last
    tap(table, "Leo", "join")
    for _ in range(2):
        table.send(Tap("Leo", old, "shut"))
        assert not table.last
        table.send(PageCommand("Leo", "undo"))


def test_a_phone_that_drops_does_not_hold_up_the_game():
    table = sealed("phones", phones=THREE)
    assert "Priya" in table.send(PhoneSeen("Priya", False))
    assert table.ask.player == "Priya"
    for key in "111":
        table.type(key)
    assert table.scores == dict.fromkeys(THREE, 1)


@pytest.mark.parametrize(
    ("answer", "granted"),
    [(lambda t: t.say("yes"), True), (lambda t: t.say("no"), False), (Table.wait, False)],
)
def test_a_taken_seat_needs_the_tables_consent(answer, granted):
    table = sealed("phones", phones=THREE)
    assert "Another phone wants Leo's seat" in table.send(SeatWanted("Leo", 7))
    answer(table)
    assert table.all(do.SettleClaim) == [do.SettleClaim(7, granted)]
    assert table.ask.kind == "choice"


def test_code_words_are_fresh_each_round_and_not_from_the_seed():
    table = sealed("earbuds", phones=THREE)
    first = code_words(table, "Zoe")
    choose(table, "earbuds", "police")
    assert seat(table, "Zoe").whisper == "You chose: call the police."
    for _ in range(2):
        choose(table, "earbuds", "police")
    assert table.scores == dict.fromkeys(THREE, 1)
    assert not set(code_words(table, "Zoe").values()) & set(first.values())
    assert any(code_words(sealed("earbuds", phones=THREE), "Zoe") != first for _ in range(5))
