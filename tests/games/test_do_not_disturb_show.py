"""How Do Not Disturb is hosted: conversation, fingers, the Owner's key and computer players."""

from collections import Counter

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import Key, PhoneSeen, Tap
from assistant.dialogue.state import Plan
from assistant.games import GAMES
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.games.do_not_disturb.sights import Sight, leaning, sights
from assistant.presenting.narration import Interval
from testbed.shipped import ENGLISH
from testbed.table import THREE, Table, hotel, play_room

pytestmark = pytest.mark.quick


CODE = "One finger means join in"


@pytest.mark.parametrize(
    ("leo", "priya", "asks"),
    [("shut", "shut", True), ("join", "police", True), ("shut", "join", False)],
)
def test_the_owner_is_asked_why_if_all_or_none_knew(leo, priya, asks):
    table = hotel()
    said = play_room(table, Zoe="shut", Leo=leo, Priya=priya)
    assert ("tell everyone why" in said) == asks
    if asks:
        at = table.last.index(table.latest(Interval))
        assert table.last[at - 1].text.startswith("I'll keep quiet")
        assert table.match.scenes[1] in [getattr(e, "text", "") for e in table.last[at:]]


def test_typed_play_is_asked_why_and_never_waits():
    table = hotel(typed_only=True)
    assert "Zoe, tell everyone why" in play_room(table, Zoe="shut", Leo="shut", Priya="shut")
    assert not table.all(Interval)
    records = table.records
    assert table.match.scenes[1] in table.type("next room")
    assert (table.asked[:2], table.records) == (("ready", "Leo"), records)


@pytest.mark.parametrize("manner", [{"host__talk": "brief"}, {"host__bedtime": True}])
def test_brief_and_bedtime_ask_nobody_why(manner):
    table = hotel(**manner)
    assert "hy" not in play_room(table, Zoe="shut", Leo="shut", Priya="shut").split("room")[0]
    assert not table.all(Interval)


def test_the_end_tells_who_reads_whom_and_who_always_does_what():
    table, said = hotel(), ""
    while table.question.kind != "again":
        said = play_room(table, Zoe="police", Leo="police", Priya="join")
    assert "Leo knows Zoe best of all, and guessed right 5 times out of 5." in said
    assert "Zoe and Leo called the police every time." in said
    assert "Priya joined in every time." in said
    assert all(f"{name} is the " in said for name in THREE)


def test_the_owner_shows_their_fingers_and_may_just_count_them():
    table = hotel()
    for words in ("ready", "join"):
        table.type(words)
    assert "show your fingers" in table.type("join")
    assert "Zoe calls the police!" in table.say("three fingers")


@pytest.mark.parametrize("talk", ["brief", "normal", "chatty"])
def test_newcomers_hear_the_finger_code_before_they_need_it(talk):
    said = " ".join(effect.text for effect in hotel(host__talk=talk).all(do.Say))
    assert 0 < said.find(CODE) < said.find("put out the fingers")


def test_the_finger_code_comes_back_when_it_is_needed():
    table = hotel()
    assert CODE not in play_room(table, Zoe="shut", Leo="shut", Priya="join")
    assert CODE in table.wait()
    for words in ("how many fingers for police?", "help"):
        assert CODE in table.type(words)
    assert "one for join in" in table.type("add Amelia")
    assert "One means join in" in hotel(secrets="owner").type("use fingers")
    next_week = Table("do-not-disturb", THREE, memory=table.state.memory)
    assert CODE in next_week.type("Zoe")


def test_only_the_owner_seals_and_the_rest_guess_aloud():
    heard = set()
    for key in (1, 2, 3):
        table = hotel(secrets="owner")
        assert (table.question.player, table.question.sealed) == ("Zoe", True)
        start = len(table.effects)
        table.send(Key(table.question.id, key))
        assert table.asked == ("choice", "Leo", CHOICES)
        table.say("shut the door")
        table.say("what were the guesses")
        public = (e for e in table.effects[start:] if isinstance(e, do.Say | do.Publish | do.Show))
        heard.add(repr(list(public)))
    assert len(heard) == 1
    assert "Zoe calls the police!" in table.say("call the police")
    assert table.scores == {"Zoe": 0, "Leo": 0, "Priya": 1}


def test_the_last_guesser_cannot_use_the_reveal():
    table = hotel(secrets="owner")
    for words in ("3", "shut", "join", "no, I said police"):
        table.type(words)
    assert table.scores["Priya"] == 0
    scene = table.match.scenes[0]
    assert "play that round again" in table.type("undo")
    assert table.asked[1] == "Zoe"
    assert table.match.scenes[0] != scene


def test_the_owner_may_seal_by_phone():
    table = hotel(secrets="owner", page__phones=True)
    table.send(PhoneSeen("Zoe", 1))
    table.send(Tap(table.question.id, "Zoe", "join"))
    assert table.asked[1] == "Leo"


@pytest.mark.parametrize(("game", "goal"), [("do-not-disturb", 3), ("pyjamaparty", 5)])
def test_a_short_game_from_the_lobby_or_the_table(game, goal):
    lobby = Table(players=THREE)
    lobby.say("short game")
    lobby.type(game.replace("-", " "))
    at_the_table = Table(game, THREE)
    assert str(goal) in at_the_table.type("let's play a quick game")
    for table in (lobby, at_the_table):
        table.play_until("again")
        assert (
            goal
            <= max(table.scores.values())
            < GAMES[game].rules_for(3, table.state.settings, Plan().choices).goal
        )
        assert table.saved.winners == table.match.winners


def test_it_is_too_late_to_shorten_a_game_that_would_be_over():
    table = hotel(do_not_disturb__real_cards=True)
    table.type("Leo has 3")
    assert "Someone has 3 already" in table.type("short game")
    assert table.match.rules.goal == 5


def test_computers_introduce_themselves_once_in_voices_of_their_own():
    table = Table(plan=Plan("do-not-disturb", ["Zoe"], computers=3))
    hellos = [said for said in table.all(do.Say) if said.pitch != 1]
    assert [said.text.split(":")[0] for said in hellos] == ["Biscuit", "Noodle", "Pickle"]
    assert len({said.pitch for said in hellos}) == 3
    table.play_until("again")
    assert "I'm Biscuit" not in table.type("play again")


def test_computers_choose_by_the_scene_as_well_as_by_temperament_and_say_why():
    def biscuits_rooms(scene):
        tables = [Table("do-not-disturb", ["Zoe"], seed, deck=[scene]) for seed in range(12)]
        said = " ".join(reply for table in tables for reply in table.play_until("again"))
        rooms = [room for table in tables for room in table.match.view().past if room.owner == 1]
        return Counter(room.choices[1] for room in rooms), said

    dull, said = biscuits_rooms("A man is sitting on a chair.")
    assert "It looked like fun!" in said
    alarming, said = biscuits_rooms("A burglar is at work.")
    assert "Biscuit: A burglar? That's against the law!" in said
    assert alarming["police"] / alarming.total() > dull["police"] / dull.total() + 0.15
    assert alarming["join"] > alarming["shut"]


def test_sights_are_whole_words_and_the_longest_entry_wins():
    assert list(sights("The old crocodile has fake money.", ENGLISH)) == [
        Sight("fright", "A crocodile"),
        Sight("crime", "Fake money"),
    ]
    assert leaning("Ein Krokodil {x} im Bad.", ENGLISH) == ""


@pytest.mark.parametrize("deck", ENGLISH.decks)
def test_computers_find_each_choice_invited_by_some_scenes(deck):
    scenes = ENGLISH.decks[deck]
    leanings = Counter(leaning(scene, ENGLISH) for scene in scenes)
    assert min(leanings[choice] for choice in CHOICES) >= len(scenes) / 20
