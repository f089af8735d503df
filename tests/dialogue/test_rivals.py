"""Both noises of a duel at once, and noises that are sealed until both are in."""

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.host import likely_lines
from assistant.dialogue.inputs import Notice, PhoneSeen, Tap
from assistant.dialogue.state import Plan
from assistant.engine.words import Decision, Measured
from testbed.table import THREE, Table, at_a_duel

pytestmark = pytest.mark.quick


@pytest.fixture
def table():
    table = Table("pyjamaparty", THREE)
    while not table.question.rival:
        table.type(table.question.words[0])
    return table


def shout(table, *noises):
    question, value = table.latest(do.Listen).question, "+".join(sorted({*noises}))
    return table.send(Decision(question.id, "accept", question.option_for(value).phrases[0]))


def noises_of(table, moves=2):
    made = table.match.moves_since(table.match.moves_made - moves)
    return {table.match.seats[move.seat].name: move.action for move in made}


def test_the_host_teaches_the_count_and_ends_on_it(table):
    said = [effect.text for effect in table.last if isinstance(effect, do.Say)]
    assert any("at the same time" in text for text in said)
    assert said[-1].endswith("One, two, three!")
    assert table.question.kind in ("noises-glass", "noises-spider")


def test_two_who_agree_are_told_so_and_the_token_is_turned(table):
    asked = table.question
    reply = shout(table, "splash")
    assert reply.startswith("You both say splash. The hidden token is")
    assert noises_of(table) == {asked.player: "splash", asked.rival: "splash"}
    assert table.events("heard")[-1] == {"type": "heard", "player": None, "value": "splash"}
    assert table.saved.view() == table.match.view()


@pytest.mark.parametrize("made", [(0,), (1,), (0, 1)])
def test_the_first_words_after_a_count_are_rendered_ahead(table, made):
    expected = likely_lines(table.state)
    shout(table, *(table.question.values[index] for index in made))
    assert next(e.spoken for e in table.last if isinstance(e, do.Say)) in expected


@pytest.mark.parametrize("owner", ["player", "rival"])
def test_two_who_differ_are_asked_who_said_which_before_the_token_is_turned(table, owner):
    asked, made = table.question, table.match.moves_made
    noise, name = asked.values[0], getattr(asked, owner)
    reply = shout(table, *asked.values)
    assert f"Who said {noise}" in reply and "hidden token" not in reply
    assert (table.match.moves_made, table.question.words) == (made, (asked.player, asked.rival))
    assert "hidden token" in table.say(name)
    assert noises_of(table) == {asked.player: "splash", asked.rival: "splash", name: noise}


@pytest.mark.parametrize("denial", ["nobody", "neither of us", "no", "we both said splash"])
def test_two_who_deny_that_they_differed_are_asked_in_turn(table, denial):
    asked, made = table.question, table.match.moves_made
    shout(table, *asked.values)
    assert "say nobody" in table.say("help")
    assert "one at a time" in table.say(denial)
    assert (table.match.moves_made, table.asked) == (made, ("noise", asked.player, asked.words))


def test_two_who_agree_more_loudly_than_the_last_two_are_told_so(table):
    replies = []
    for decibels in (-40, -40, -30):
        while not table.question.rival:
            table.type(table.question.words[0])
        replies.append(table.say("splash", measured=Measured(decibels, 0.25)))
    assert ["louder" in reply for reply in replies] == [False, False, True]


@pytest.mark.parametrize("what", ["one voice", "a mumble", "silence"])
def test_anything_else_makes_no_move_and_each_is_asked_in_turn(table, what):
    asked, made = table.question, table.match.moves_made
    if what == "one voice":
        assert "only one voice" in table.send(Decision(asked.id, "unclear", None, "alone"))
    else:
        table.mumble() if what == "a mumble" else table.wait()
    assert (table.match.moves_made, table.asked) == (made, ("noise", asked.player, asked.words))
    table.say("splash")
    assert table.asked == ("noise", asked.rival, asked.words)


def test_after_three_counts_that_fail_it_takes_turns_until_told_otherwise(table):
    replies = []
    while len(replies) < 3:
        asked = table.question
        replies.append(table.mumble()) if asked.rival else table.type(asked.words[0])
    assert ["from now on" in reply for reply in replies] == [False, False, True]
    table.play_until("roll")
    table.play_until("noise")
    assert table.match.view().duel.mover_noise is None
    table.type("both at once")
    assert table.question.rival


def test_one_at_a_time_turns_it_off_and_is_saved(table):
    asked = table.question
    assert "one at a time" in table.type("let's take turns")
    assert table.asked == ("noise", asked.player, asked.words)
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    assert resumed.asked == table.asked


def test_the_same_typed_lines_play_the_same_game_with_and_without_sound():
    typed, aloud = (Table("pyjamaparty", THREE, typed_only=only) for only in (True, False))
    while typed.question.kind != "again":
        line = typed.question.words[len(typed.questions) % len(typed.question.words)]
        assert not typed.question.rival
        for table in (typed, aloud):
            table.type(line)
    assert aloud.records == typed.records
    assert aloud.events("heard") == typed.events("heard")


def test_a_table_that_takes_turns_can_ask_to_be_counted_in():
    table = at_a_duel(at_once=False)
    assert "both at once" in table.type("who makes the first noise?")
    table.say("both at once")
    table.say("yes")
    assert table.question.rival


def test_with_no_microphone_nobody_is_counted_in():
    table = Table("pyjamaparty", THREE)
    table.send(Notice("microphone-lost"))
    table.play_until("again")
    assert not any(question.rival for question in table.questions)


@pytest.mark.parametrize("line", ["undo", "no, I said splash"])
def test_taking_a_count_back_asks_both_again_in_turn(table, line):
    asked, made = table.question, table.match.moves_made
    shout(table, asked.values[0])
    table.type(line)
    if table.question.is_yes_or_no:
        table.type("yes")
    assert (table.match.moves_made, table.asked) == (made, ("noise", asked.player, asked.words))


def visited_by_a_computer():
    table = Table(plan=Plan("pyjamaparty", ["Zoe"], computers=2))
    while not ((duel := table.match.view().duel) and duel.opponent == 0):
        table.type(table.question.words[0])
    return table


def test_whoever_a_computer_waits_for_can_be_skipped():
    assert "hidden token" in visited_by_a_computer().type("skip Zoe")


def test_a_computers_noise_is_told_only_when_the_person_has_answered():
    table = visited_by_a_computer()
    assert table.match.view().duel.mover_noise is None
    computer = table.match.seats[table.match.view().mover].name
    reply = table.say("splash")
    assert reply.index(computer) < reply.index("Zoe") < reply.index("hidden token")


@pytest.mark.parametrize("phones", [["player"], ["rival"], ["player", "rival"]])
def test_a_phones_noise_is_sealed_until_both_are_in(table, phones):
    asked = table.question
    first, second = sorted(
        (asked.player, asked.rival), key=lambda name: name != getattr(asked, phones[0])
    )
    for number, role in enumerate(phones):
        table.send(PhoneSeen(getattr(asked, role), number))
    questions = {name: seat.question for name, seat in table.latest(do.Show).seats.items()}
    made = table.match.moves_made
    assert f"{first} has chosen" in table.send(Tap(questions[first].id, first, "splash"))
    assert (table.match.moves_made, table.events("heard")[-1]["value"]) == (made, None)
    assert table.asked == ("noise", second, asked.words)
    if len(phones) == 2:
        table.send(Tap(questions[second].id, second, asked.values[0]))
    else:
        table.say(asked.values[0])
    assert noises_of(table) == {first: "splash", second: asked.values[0]}
