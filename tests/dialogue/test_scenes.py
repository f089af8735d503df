"""The draw, and the table's own scenes."""

from itertools import pairwise

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import PageCommand, PhoneSeen, Tap
from assistant.dialogue.state import Plan
from assistant.engine.words import Decision
from testbed.shipped import ENGLISH
from testbed.table import THREE, Table, hotel

pytestmark = pytest.mark.quick


CAT = "The cat is running a bath."


def finish_the_room(table):
    room = table.match.view().round
    while table.match.view().round == room:
        said = table.type(table.question.words[0])
    return said


@pytest.mark.parametrize("players", [THREE, THREE[:1]])
def test_no_two_scenes_in_a_row_are_alike(players):
    for seed in range(15):
        for one, other in pairwise(Table("do-not-disturb", players, seed).match.scenes[:20]):
            assert ENGLISH.scene_kinds[one] != ENGLISH.scene_kinds[other]
            assert one.split()[0] != other.split()[0]


def test_the_host_says_once_when_a_short_deck_starts_over():
    table = hotel(deck=["One.", "Two."])
    assert ["deck again" in finish_the_room(table) for _ in range(4)] == [False, True, False, False]


@pytest.mark.parametrize("secrets", ["tell", "owner", "keys"])
def test_making_them_up_waits_for_ready_in_every_room(secrets):
    table = Table(players=THREE, do_not_disturb__secrets=secrets)
    table.say("we'll make them up")
    table.type("do not disturb")
    said = table.type("Zoe")
    for owner in THREE:
        assert f"{owner}, tell us what's behind the door" in said
        assert not any(scene in said for scene in table.match.scenes)
        heard = len(table.events("heard"))
        for words in ("police", "2", "help!"):
            table.type(words)
        assert (table.asked, len(table.events("heard"))) == (("ready", owner, ("ready",)), heard)
        said = finish_the_room(table)
    assert table.saved.view() == table.match.view()
    assert not table.state.memory.scenes_read
    assert table.match.scenes[3] in table.type("use the deck")


def test_little_is_listened_for_during_a_story_and_no_clock_runs():
    table = hotel(do_not_disturb__made_up=True)
    heard = {phrase.value for phrase in table.latest(do.Listen).question.phrases}
    assert heard == {"ready", "hint", "repeat", "pause", "quit", "read-them"}
    assert table.ask.patience is None


def test_whoever_is_stuck_gets_a_first_line_and_a_table_that_has_finished_a_reminder():
    assert "You could start like this" in hotel(do_not_disturb__made_up=True).say("I'm stuck")
    silent, finished = (hotel(do_not_disturb__made_up=True) for _ in range(2))
    assert "You could start like this" in silent.send(Decision(silent.question.id, "lull", None))
    lull = Decision(finished.question.id, "lull", None, "unfinished")
    assert finished.send(lull) == "When you've all decided in secret, say ready."


def test_a_computer_gets_its_scenes_from_the_deck():
    table = Table("do-not-disturb", ["Zoe"], do_not_disturb__made_up=True)
    assert table.match.scenes[1] in finish_the_room(table)
    assert table.question.kind == "choice"


@pytest.mark.parametrize("players", [THREE, THREE[:1]])
def test_ive_got_one_is_for_one_room(players):
    table = hotel(players)
    assert "tell us what's behind Zoe's door" in table.type("I've got one")
    assert table.match.scenes[0] in table.type("undo")
    table.type("can I make one up?")
    assert table.asked[:2] == ("ready", "Zoe")
    assert table.match.scenes[1] in finish_the_room(table)


def test_one_that_is_offered_in_mid_room_waits_for_the_next():
    table = hotel()
    for words in ("ready", "join"):
        table.type(words)
    assert "in the next room" in table.type("I've got one")
    assert table.asked[:2] == ("choice", "Priya")
    assert "tell us what's behind Leo's door" in finish_the_room(table)


def by_keyboard(table):
    table.type("add a scene")
    return table.type("the cat is running a bath")


def by_phone(table):
    table.send(PhoneSeen("Leo", 1))
    table.send(PageCommand("Leo", "add-a-scene", offered=True))
    asked = table.on_the_phone("Leo")
    assert (asked.field, table.question.kind) == ("Your scene", "ready")
    return table.send(Tap(asked.question.id, "Leo", CAT, written=True))


@pytest.mark.parametrize(
    "add",
    [
        by_keyboard,
        by_phone,
        lambda table: table.type(f"Scene: {CAT}"),
        lambda table: table.send(PageCommand("Leo", f"new scene: - {CAT}")),
    ],
)
def test_a_typed_scene_is_behind_the_next_door(add):
    table = hotel()
    assert CAT not in add(table)
    assert table.asked[:2] == ("ready", "Zoe")
    resumed = Table(plan=Plan(unfinished=table.saved, resume_at_once=True))
    assert CAT in finish_the_room(resumed)
    resumed.type("keep our scenes")
    assert resumed.latest(do.KeepScenes) == do.KeepScenes("our scenes", (CAT,))


def test_typed_scenes_keep_their_order_and_outlast_a_new_scene_and_a_new_game():
    table = hotel()
    for scene in ("One.", "Two.", "Three."):
        table.type(f"scene: {scene}")
    assert "One." in table.type("another scene")
    assert "Two." in finish_the_room(table)
    for words in ("start again", "yes"):
        table.type(words)
    assert "Three." in table.type("Zoe")


def test_a_story_that_is_typed_is_the_rooms_scene():
    table = hotel(do_not_disturb__made_up=True)
    table.type("a man is calling the police")
    table.type("and he won't shut up")
    story = "A man is calling the police. And he won't shut up."
    assert (table.latest(do.Show).screen.scene, table.state.own_scenes) == (story, (story,))
    assert table.asked[:2] == ("ready", "Zoe")
    assert story not in finish_the_room(table)


@pytest.mark.parametrize(
    ("text", "reply"), [("word " * 120, "up to 500 letters"), ("...", "no words in that")]
)
def test_a_scene_that_cannot_be_used_is_refused(text, reply):
    table = hotel()
    assert reply in table.type(f"scene: {text}")
    assert not table.state.own_scenes


def test_a_typed_scene_gives_way_to_one_that_is_offered_and_can_be_deleted():
    table = hotel()
    for words in ("scene: One.", "scene: Two.", "delete that scene", "ready", "join", "I have one"):
        table.type(words)
    assert "tell us what's behind Leo's door" in finish_the_room(table)
    assert "One." in finish_the_room(table)
    assert "Two." not in table.match.scenes


def test_a_plea_during_a_story_is_no_part_of_it_and_each_gets_a_new_idea():
    table = hotel(do_not_disturb__made_up=True)
    assert "You could start" in table.type("I don't know")
    assert "another way to start" in table.type("no idea what to say")
    assert not table.state.own_scenes
