"""A phone's own business stays on that phone, and the table's question stays as it is."""

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import Newcomer, PageCommand, PhoneSeen, SeatWanted, Tap
from assistant.dialogue.memory import Memory
from assistant.engine.match import Seat
from testbed.table import THREE, Table, hotel, play_room


def press(table, phone, label):
    asked = table.on_the_phone(phone).question
    [value] = [option.value for option in asked.options if option.label == label]
    return table.send(Tap(asked.id, None, value))


def write(table, phone, text):
    return table.send(Tap(table.on_the_phone(phone).question.id, None, text, written=True))


def request(table, name, command):
    return table.send(PageCommand(name, command, offered=True))


def on_phones(players=THREE, **changes):
    table = hotel(players, "phones", **changes)
    for number, name in enumerate(players, 1):
        table.send(PhoneSeen(name, number))
    return table


def given(table):
    return [(each.phone, each.name) for each in table.all(do.GiveSeat)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Leo.", "Leo"), ("I'm Mia", "Mia"), ("will", "Will"), ("hi, it's ana!", "Ana"), ("🦊", "🦊")],
)
def test_a_name_as_people_type_it_gets_that_phone_a_seat(typed, name):
    table = Table(memory=Memory(microphone_checked=True))
    table.send(Newcomer(7, typed))
    assert (given(table), table.state.people.names) == ([(7, name)], [name])


def test_will_is_a_name_at_the_keyboard_too():
    table = Table(memory=Memory(microphone_checked=True))
    for line in ("will", "yes"):
        table.type(line)
    assert table.state.people.names == ["will"]


@pytest.mark.parametrize("typed", ["", "Zoe and Leo", "x" * 41, "what do I do now", "..."])
def test_what_is_no_name_is_told_so_on_that_phone(typed):
    table = Table(memory=Memory(microphone_checked=True))
    assert table.send(Newcomer(7, typed)) == ""
    assert table.on_the_phone(7).text.startswith("I need just your own name")
    press(table, 7, "Call me Panda")
    assert given(table) == [(7, "Panda")]


def test_a_taken_name_is_offered_the_seat_or_another_name_and_stops_nobody():
    table = on_phones()
    before = table.state.floor.open
    for phone in (7, 8):
        assert table.send(Newcomer(phone, "zoe")) == ""
    press(table, 7, "I am Zoe")
    assert (table.all(do.ClaimSeat), table.state.floor.open) == ([do.ClaimSeat(7, "Zoe")], before)
    said = write(table, 8, "Amelia")
    assert (given(table), table.saved.seats[-1].name) == ([(8, "Amelia")], "Amelia")
    assert "press 1" not in said.lower().replace("anyone without a phone presses", "")
    assert table.latest(do.Show).seats["Amelia"].phone == 8


def test_two_phones_settle_their_nicknames_while_others_join():
    table = Table(memory=Memory(microphone_checked=True))
    for phone, name in enumerate(["Sean", "Shawn", "Priya", "Priya"]):
        table.send(Newcomer(phone, name))
    press(table, 1, "Call me Shawn the Panda")
    press(table, 3, "Call me Panda")
    assert table.on_the_phone(3).text == "We have a Shawn the Panda already."
    write(table, 3, "Bo")
    assert given(table) == [(0, "Sean"), (2, "Priya"), (1, "Shawn"), (3, "Bo")]


def test_a_phone_joins_past_a_question_about_another_name():
    table = Table(memory=Memory(microphone_checked=True))
    for line in ("Sean", "Shawn"):
        table.type(line)
    table.send(Newcomer(7, "Priya"))
    table.type("yes")
    assert table.state.people.names == ["Sean", "Priya", "Shawn"]


@pytest.mark.parametrize(("answer", "others"), [("yes", ["Zoe", "Leo"]), ("no", [])])
@pytest.mark.parametrize("by_phone", [True, False])
def test_a_name_given_before_the_table_is_settled_waits(answer, others, by_phone):
    table = Table(memory=Memory(True, (Seat("Zoe"), Seat("Leo"))))
    said = table.send(Newcomer(7, "Priya")) if by_phone else table.type("can Priya join")
    assert "in a moment" in (table.on_the_phone(7).text if by_phone else said)
    table.type(answer)
    assert table.state.people.names == [*others, "Priya"]


def test_a_waiting_phone_that_takes_a_seat_adds_nobody():
    table = Table(memory=Memory(True, (Seat("Zoe"), Seat("Leo"))))
    table.send(Newcomer(7, "Priya"))
    table.send(PhoneSeen("Zoe", 7))
    table.type("yes")
    assert table.state.people.names == ["Zoe", "Leo"]


def test_joining_ends_no_pause_and_a_full_game_is_told_to_that_phone():
    table = Table("pyjamaparty", (*THREE, "Marvin"))
    table.type("pause")
    table.send(Newcomer(7, "Amelia"))
    assert (len(table.match.seats), table.question.kind) == (5, "paused")
    assert table.send(Newcomer(8, "Oscar")) == ""
    assert table.on_the_phone(8).text.startswith("This game is full")


def test_each_yes_confirms_its_own_request():
    table = on_phones()
    for name, command in (("Zoe", "restart"), ("Leo", "last-round"), ("Priya", "last-round")):
        assert request(table, name, command) == ""
    assert table.on_the_phone("Leo").text == (
        "Leo, you asked for this. Shall I make this the last round?"
    )
    assert press(table, "Leo", "yes").startswith("Leo has asked for a change.")
    assert table.match.is_last_round
    assert table.on_the_phone("Priya").question is None
    press(table, "Zoe", "no")
    assert table.match.is_last_round


def test_a_request_lapses_with_its_game():
    table = on_phones()
    request(table, "Zoe", "restart")
    table.type("switch games")
    assert table.on_the_phone("Zoe").text == "The table has moved on since you asked."


@pytest.mark.parametrize("value", ["finish", "new-players"])
def test_what_ends_the_table_needs_a_seat_and_a_yes(value):
    table = hotel(page__phones=True)
    table.play_until("again")
    guest = table.latest(do.Show).guest.question
    assert value not in [option.value for option in guest.options + guest.more]
    for player in (None, "Zoe"):
        assert table.send(Tap(table.question.id, player, value)) == ""
    press(table, "Zoe", "yes")
    assert table.all(do.Exit) if value == "finish" else not table.state.seats
    assert value == "finish" or not table.latest(do.Show).screen.winners


def test_a_seated_phone_is_not_offered_a_second_seat():
    table = Table(memory=Memory(microphone_checked=True))
    table.send(Newcomer(7, "Zoe"))
    assert table.latest(do.Show).seats["Zoe"].question.values == ("done",)
    table.send(Tap(table.question.id, "Zoe", "nickname"))
    request(table, "Zoe", "rename")
    press(table, "Zoe", "Call me Panda")
    assert (table.state.people.names, given(table)[-1]) == (["Panda"], ("Zoe", "Panda"))


def test_a_name_is_changed_in_mid_game_and_in_the_game_that_waits():
    table = Table("pyjamaparty", ("Zoe", "Lwo", "Priya"))
    table.play_until("noise")
    for line in ("switch games", "Zoe"):
        table.type(line)
    play_room(table, Zoe="join", Lwo="join", Priya="shut")
    request(table, "Lwo", "rename")
    write(table, "Lwo", "Priya")
    assert write(table, "Lwo", "Leo").startswith("Lwo is now called Leo.")
    assert (table.scores["Leo"], table.saved.seats[1].name) == (1, "Leo")
    table.type("switch games")
    assert table.match.seats == tuple(map(Seat, THREE))


def test_a_name_that_is_changed_aloud_keeps_its_phone():
    table = Table(players=THREE)
    table.type("rename Zoe to Chloe")
    assert given(table) == [("Zoe", "Chloe")]


def test_whoever_comes_back_makes_her_own_choice():
    table = on_phones()
    table.type("Zoe is leaving")
    table.send(Tap(table.latest(do.Show).seats["Leo"].question.id, "Leo", "shut"))
    assert table.match.view().answered == (0, 1)
    request(table, "Zoe", "return")
    assert table.saved.view().answered == (1,)
    assert table.latest(do.Show).seats["Zoe"].question.sealed


def test_with_fingers_undo_reopens_only_the_owners_answer():
    table = hotel()
    play_room(table, Zoe="join", Leo="join", Priya="shut")
    table.type("undo")
    assert (table.question.player, table.match.view().answered) == ("Zoe", (1, 2))


@pytest.mark.parametrize("make", [hotel, lambda: Table("pyjamaparty", THREE)])
def test_every_button_that_asks_about_the_game_gets_its_answer(make):
    table = make()
    table.play_until("again")
    for question in table.latest(do.Show).screen.asks:
        table.send(PageCommand("Zoe", question))
        [command] = [e.event["name"] for e in table.last if isinstance(e, do.Publish)]
        assert command in ("question", "help", "needs", "why"), question
        assert table.on_the_phone("Zoe").text


def test_a_new_name_waits_for_the_tables_question():
    table = on_phones()
    table.send(SeatWanted("Zoe", 7))
    request(table, "Leo", "rename")
    assert write(table, "Leo", "Leon") == ""
    assert "Leo is now called Leon" in table.type("yes")
    assert table.all(do.SettleClaim) == [do.SettleClaim(7, "granted")]


@pytest.mark.parametrize(
    ("words", "button"),
    [("change my name", "Panda"), ("give me a nickname", "Panda"), ("call me bob", "Bob")],
)
def test_a_new_name_is_asked_for_in_ones_own_words(words, button):
    table = on_phones()
    table.send(PageCommand("Leo", words))
    assert press(table, "Leo", f"Call me {button}").startswith(f"Leo is now called {button}.")


def test_the_same_name_again_is_no_news():
    table = on_phones()
    request(table, "Leo", "rename")
    assert write(table, "Leo", "Leo") == ""


def test_a_request_lapses_with_its_room():
    table = on_phones()
    request(table, "Leo", "new-scene")
    for _ in THREE:
        table.type("1")
    assert table.on_the_phone("Leo").question is None


@pytest.mark.parametrize(("answer", "told"), [("yes", "taken that back"), ("no", "didn't agree")])
def test_whoever_asks_to_undo_is_told_what_the_table_said(answer, told):
    table = on_phones()
    for _ in THREE:
        table.type("1")
    table.send(PageCommand("Priya", "undo"))
    assert table.on_the_phone("Priya").text == "I'm asking the table."
    table.type(answer)
    assert told in table.on_the_phone("Priya").text


def test_people_who_arrive_together_have_one_lesson():
    table = on_phones()
    said = [table.send(Newcomer(7 + n, name)) for n, name in enumerate(["Amelia", "Oscar"])]
    assert ["very odd hotel" in each for each in said] == [True, False]
