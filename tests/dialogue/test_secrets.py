import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue import effects as do
from assistant.dialogue.host import likely_lines
from assistant.dialogue.inputs import Key, PageCommand, PhoneSeen, SeatWanted, Tap
from assistant.dialogue.state import Plan
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.choices import TableChoices
from assistant.presenting.narration import SoundCue
from testbed.table import FOUR, THREE, Table

COMMANDS = ["repeat", "help", "score", "whose turn", "where am I", "rules", "huh", "pause,resume"]


def sealed(secrets, players=THREE, phones=(), seed=1, **more):
    table = Table("do-not-disturb", players, seed, do_not_disturb__secrets=secrets, **more)
    for name in phones:
        table.send(PhoneSeen(name, 1))
    table.type(players[0])
    return table


def seat(table, name):
    return table.latest(do.Show).seats[name]


def tap(table, name, value):
    return table.send(Tap(seat(table, name).question.id, name, value))


def code_words(table, name):
    return dict(zip(CHOICES, re.findall(r"say (\w+)", seat(table, name).whisper), strict=True))


def choose(table, secrets, choice):
    name = table.question.player
    if secrets == "earbuds":
        table.say(code_words(table, name)[choice])
    elif secrets == "phones":
        tap(table, name, choice)
    else:
        table.type(str(CHOICES.index(choice) + 1))


def everything_public(table, chooser):
    """All that is heard, printed, published or rendered, and everyone else's pages."""
    seen = [likely_lines(table.state)]
    for effect in table.effects:
        if isinstance(effect, do.Show):
            others = {name: s for name, s in effect.seats.items() if name != chooser}
            seen.append((effect.screen, others))
        elif not isinstance(effect, do.Save):
            seen.append(effect)
    return seen


@settings(max_examples=50)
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
        table = sealed(secrets, FOUR, FOUR if secrets != "keys" else (), seed)
        for _ in range(4 * rounds_before):
            choose(table, secrets, "join")
        for turn, other in enumerate(others):
            if turn == place:
                chooser = table.question.player
            choose(table, secrets, choice if turn == place else other)
        for line in ",".join(commands).split(","):
            table.type(line)
        return everything_public(table, chooser)

    assert run("join") == run("shut") == run("police")


def test_keys_go_in_the_printed_order_with_no_question_between():
    table = sealed("keys")
    for key in "313":
        reply = table.type(key)
        assert SoundCue("lock") in table.last
    asked = [(question.kind, question.player) for question in table.questions[1:4]]
    assert asked == [("choice", name) for name in THREE]
    assert [event["value"] for event in table.events("heard")[1:]] == [None] * 3
    assert "Zoe calls the police! Only Leo thought Zoe would join in. Priya guessed right" in reply


def test_a_sealed_choice_is_never_taken_aloud_or_by_yes_and_no():
    table = sealed("keys")
    assert all(phrase.role != "answer" for phrase in table.latest(do.Listen).question.phrases)
    for _ in range(3):
        table.type("eh")
    assert table.question.kind == "choice"


def test_phones_choose_at_once_and_the_keys_go_to_whoever_has_none():
    table = sealed("phones", phones=("Zoe", "Priya"))
    assert table.question.player == "Leo"
    zoes = seat(table, "Zoe").question
    tap(table, "Priya", "shut")
    assert all(
        show.seats["Zoe"].question == zoes for show in table.last if isinstance(show, do.Show)
    )
    table.type("1")
    assert "Zoe shuts the door! Only Leo thought Zoe would join in. Priya guessed right" in tap(
        table, "Zoe", "shut"
    )


def test_stale_repeated_and_borrowed_taps_are_refused():
    table = sealed("phones", phones=THREE)
    old = seat(table, "Leo").question.id
    for refused in (Tap(old, "Zoe", "join"), Tap(old, "Leo", "splash"), Tap(999, "Leo", "join")):
        table.send(refused)
        assert not table.last
    tap(table, "Leo", "join")
    for _ in range(2):
        table.send(Tap(old, "Leo", "shut"))
        assert not table.last
        table.send(PageCommand("Leo", "undo"))


def test_a_phone_that_drops_does_not_hold_up_the_game():
    table = sealed("phones", phones=THREE)
    assert "Priya" in table.send(PhoneSeen("Priya", None))
    assert table.question.player == "Priya"
    for key in "111":
        table.type(key)
    assert table.scores == dict.fromkeys(THREE, 1)


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (lambda table: table.say("yes"), "granted"),
        (lambda table: table.say("no"), "denied"),
        (Table.wait, "unanswered"),
        (lambda table: table.type("another scene"), "unanswered"),
    ],
)
def test_a_taken_seat_needs_the_tables_consent(answer, outcome):
    table = sealed("phones", phones=THREE)
    assert "Another phone wants Leo's seat" in table.send(SeatWanted("Leo", 7))
    assert table.latest(do.Show).guest.question is None
    answer(table)
    assert table.all(do.SettleClaim) == [do.SettleClaim(7, outcome)]
    assert table.question.kind == "choice"


def test_a_phone_takes_back_only_its_own_choice_and_nothing_in_a_pause():
    table = sealed("phones", phones=THREE)
    tap(table, "Zoe", "join")
    tap(table, "Leo", "shut")
    table.type("pause")
    table.send(PageCommand("Zoe", "undo"))
    assert (table.match.view().answered, table.question.kind) == ((0, 1), "paused")
    table.type("resume")
    table.send(PageCommand("Zoe", "undo"))
    assert table.saved.view(1).known == {1: "shut"}
    tap(table, "Zoe", "shut")
    tap(table, "Priya", "join")
    assert "Priya wants to play that round again" in table.send(PageCommand("Priya", "undo"))
    for impatient in (PageCommand("Priya", "undo"), Tap(table.question.id, "Priya", "yes")):
        table.send(impatient)
    assert table.scores["Leo"] == 1
    tap(table, "Leo", "yes")
    assert table.scores["Leo"] == 0


def test_no_two_players_share_a_word_and_the_last_is_read_back_to():
    names = ("Zoe", "Leo", "Priya", "Marvin", "Sheila", "Amelia", "Jarvis", "Oscar")
    table = sealed("earbuds", names, names)
    for _ in range(3):
        assert len({word for name in names for word in code_words(table, name).values()}) == 24
        for _ in names:
            last = table.question.player
            choose(table, "earbuds", "police")
        assert seat(table, last).whisper.startswith("You chose: call the police.\nTo join in")


@pytest.mark.parametrize("people", [2, 3, 5, 8])
def test_the_next_speaker_never_has_a_word_of_the_last_two(people):
    names = ("Zoe", "Leo", "Priya", "Marvin", "Sheila", "Amelia", "Jarvis", "Oscar")[:people]
    table, dealt = sealed("earbuds", names, names, do_not_disturb__real_cards=True), []
    while len(dealt) < 3 * people:
        if not table.question.sealed:
            table.type(table.question.words[0])
            continue
        words = set(code_words(table, table.question.player).values())
        assert all(words.isdisjoint(earlier) for earlier in dealt[-2:])
        dealt.append(words)
        choose(table, "earbuds", "police")


def test_a_lone_player_gets_her_seat_as_soon_as_her_old_phone_is_away():
    table = sealed("phones", ["Ana"], ["Ana"])
    assert "Another phone wants" in table.send(SeatWanted("Ana", 7))
    table.send(PhoneSeen("Ana", None))
    assert table.all(do.SettleClaim) == [do.SettleClaim(7, "granted")]
    assert table.question.sealed


@pytest.mark.parametrize(
    ("secrets", "advice"), [("phones", "Tap your choice"), ("earbuds", "code word")]
)
def test_help_is_for_the_way_that_secrets_are_kept(secrets, advice):
    said = sealed(secrets, phones=THREE).type("help")
    assert advice in said
    assert "Press 1" not in said


def test_code_words_are_fresh_each_round_and_not_from_the_seed():
    table = sealed("earbuds", phones=THREE)
    first = code_words(table, "Zoe")
    choose(table, "earbuds", "police")
    assert seat(table, "Zoe").whisper == "You chose: call the police."
    for _ in range(2):
        choose(table, "earbuds", "police")
    assert table.scores == dict.fromkeys(THREE, 1)
    assert not set(code_words(table, "Zoe").values()) & set(first.values())
    assert any(code_words(sealed("earbuds", phones=THREE, secret=s), "Zoe") != first for s in "abc")


@pytest.mark.parametrize("secrets", ["keys", "phones", "earbuds"])
@pytest.mark.parametrize("rounds_before", [0, 1])
def test_undo_after_a_reveal_plays_the_whole_round_again_on_a_new_scene(secrets, rounds_before):
    table = sealed(secrets, phones=THREE if secrets != "keys" else ())
    for _ in range(3 * rounds_before):
        choose(table, secrets, "join")
    asked, scores = table.asked, table.scores
    for choice in ("shut", "shut", "police"):
        choose(table, secrets, choice)
    heard = " ".join(say.text for say in table.all(do.Say))
    assert "play that round again" in table.type("undo")
    assert (table.asked, table.scores, table.match.view().answered) == (asked, scores, ())
    scene = table.latest(do.Show).screen.scene
    assert scene not in heard
    assert [say.text for say in table.all(do.Say)].count(scene) == 1
    assert (table.saved.view(), table.saved.scenes) == (table.match.view(), table.match.scenes)


def test_undo_before_the_reveal_takes_back_one_choice_and_keeps_the_scene():
    table = sealed("keys")
    scene = table.latest(do.Show).screen.scene
    for line in ("1", "2", "undo"):
        table.type(line)
    assert (table.question.player, table.latest(do.Show).screen.scene) == ("Leo", scene)


def test_a_winning_round_is_taken_back_whole_too():
    table = sealed("keys")
    table.play_until("again")
    table.type("undo")
    assert (table.match.winners, table.match.view().answered) == ((), ())


def test_a_computer_does_not_repeat_a_secret_that_is_out():
    table, reveals = Table("do-not-disturb", ["Zoe"], do_not_disturb__secrets="keys"), set()
    table.type("1")
    for _ in range(30):
        table.type("1")
        reveals.add(table.match.view().past[1].choices[1])
        table.type("undo")
    assert len(reveals) > 1


def test_a_key_answers_only_the_sealed_question_that_it_names():
    table = sealed("keys")
    first = table.question.id
    table.send(Key(first, 2))
    assert table.say("quit") == "Shall we stop for now?"
    for stray in (Key(first, 1), Key(table.question.id, 1)):
        table.send(stray)
        assert not table.last
    table.type("no")
    table.send(Key(table.question.id, 4))
    assert table.match.view().answered == (0,)


def test_a_choice_is_read_back_only_to_the_phone_that_made_it():
    table = sealed("earbuds", phones=THREE)
    choose(table, "earbuds", "police")
    table.type("2")
    assert [seat(table, name).whisper for name in THREE[:2]] == [
        "You chose: call the police.",
        "Your choice is locked in.",
    ]
    table.send(PhoneSeen("Zoe", 2))
    assert seat(table, "Zoe").whisper == "Your choice is locked in."
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    resumed.send(PhoneSeen("Zoe", 1))
    assert seat(resumed, "Zoe").whisper == "Your choice is locked in."


def test_a_phone_that_takes_over_a_seat_cannot_learn_what_the_words_of_the_one_before_meant():
    table = sealed("earbuds", phones=THREE)
    words = []
    for phone in range(1, 40):
        table.send(PhoneSeen("Zoe", phone))
        words.append(tuple(code_words(table, "Zoe").values()))
    assert len(set(words)) == 6, "any of its words may have meant any choice"


def resumed_and_played_again(saved, **settings):
    table = Table(plan=Plan(unfinished=saved, resume_at_once=True), **settings)
    table.play_until("again")
    table.type("play again")
    return table


@pytest.mark.parametrize("secrets", ["tell", "keys", "phones", "earbuds"])
@pytest.mark.parametrize("box", [True, False])
@pytest.mark.parametrize("in_the_save", [True, False])
def test_the_game_after_a_resumed_one_is_played_the_same_way(secrets, box, in_the_save):
    choices = TableChoices(secrets, "grown-ups", box)
    first = Table(plan=Plan("do-not-disturb", THREE, choices=choices))
    if not in_the_save:
        del first.records[0]["table"]
    match = resumed_and_played_again(first.saved, do_not_disturb__secrets="keys").match
    assert (match.rules, match.deck) == (first.match.rules, first.match.deck)


def test_the_tables_choices_outlast_a_game_that_has_no_use_for_them():
    choices = TableChoices("keys", "grown-ups")
    first = Table(plan=Plan("pyjamaparty", THREE, choices=choices))
    table = resumed_and_played_again(first.saved)
    table.play_until("again")
    table.type("switch games")
    assert (table.match.rules.secrets, table.match.deck) == ("keys", "grown-ups")


@pytest.mark.parametrize("opening", ["use phones", "use earbuds"])
@pytest.mark.parametrize(
    ("settings", "left_open"),
    [({}, None), ({"page__enabled": True}, ""), ({"page__phones": True}, "1234")],
)
@pytest.mark.parametrize("closing", ["use fingers", "use keys"])
def test_the_page_is_closed_to_phones_unless_it_was_asked_for(
    opening, settings, left_open, closing
):
    table = Table(plan=Plan(players=THREE), **settings)
    for line in (opening, "do not disturb"):
        table.type(line)
    table.play_until("again")
    assert table.state.page.code
    for line in (closing, "do not disturb"):
        table.type(line)
    assert (table.state.page and table.state.page.code) == left_open
    assert len(table.all(do.ClosePage)) == (left_open is None)
