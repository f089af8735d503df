"""Changing a game that is under way. Each change must outlast an undo, and be in the save."""

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.state import Plan
from testbed.table import FOUR, THREE, Table, at_a_duel

pytestmark = pytest.mark.quick


GAMES = ["do-not-disturb", "pyjamaparty"]


def resumed(table):
    return Table(plan=Plan(unfinished=table.saved, resume_at_once=True))


def in_a_room(*lines, players=FOUR, **changes):
    table = Table("do-not-disturb", players, **changes)
    for line in ("Zoe", *lines):
        table.type(line)
    return table


def well_into(game):
    table = Table(game, THREE)
    while min(table.scores.values()) < 2:
        table.type(table.question.words[0])
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_latecomer_starts_level_with_last_place_and_stays(game):
    table = well_into(game)
    before = table.scores
    assert "Amelia starts with 2" in table.type("can Amelia join?")
    assert table.scores == before | {"Amelia": min(before.values())}
    assert (resumed(table).scores, resumed(table).asked) == (table.scores, table.asked)
    for _ in range(3):
        table.type("undo")
        assert "Amelia" in resumed(table).scores
    table.play_until("again")
    assert "Amelia" in {event["player"] for event in table.events("heard")}
    table.type("play again")
    assert list(table.scores) == [*THREE, "Amelia"]


def test_a_latecomer_moves_nobodys_bed():
    table = at_a_duel(at_once=False)
    asked, homes = table.asked, table.match.view().homes
    table.type("add Amelia")
    assert (table.asked, table.match.view().homes[:3]) == (asked, homes)
    assert len(set(table.match.view().homes)) == 4


def test_a_latecomer_who_has_heard_the_guesses_waits_for_the_next_room():
    table = in_a_room("ready", "shut", players=THREE)
    assert "You can play from the next room" in table.type("Amelia wants to play")
    table.type("shut")
    assert "Everyone guessed right" in table.type("shut")
    assert table.scores == {"Zoe": 1, "Leo": 1, "Priya": 1, "Amelia": 0}


def test_a_latecomer_by_voice_and_a_false_alarm():
    table = at_a_duel(at_once=False)
    asked = table.asked
    for words in ("can I join", "yes", "done"):
        table.say(words)
    assert (table.asked, len(table.scores)) == (asked, 3)
    for words in ("add a player", "yes", "Amelia", "yes"):
        table.say(words)
    assert (table.asked, len(table.scores)) == (asked, 4)


def test_a_full_game_takes_no_latecomer():
    assert "full" in Table("pyjamaparty", (*FOUR, "Ana")).type("add Amelia")


def test_a_skipped_guesser_is_back_next_round():
    table = in_a_room("ready")
    assert table.type("skip Leo").startswith("I'm skipping Leo")
    assert resumed(table).question.player == table.question.player == "Priya"
    table.type("undo")
    assert table.question.player == "Leo"
    for line in ("skip him", "shut", "shut", "shut"):
        table.type(line)
    assert table.scores == {"Zoe": 1, "Leo": 0, "Priya": 1, "Marvin": 1}
    assert table.question.player == "Leo"


def test_a_skipped_owner_passes_the_room_on():
    table = in_a_room("ready", "shut")
    scene = table.question.context
    table.type("Zoe has stepped out")
    assert (table.asked[:2], table.question.context) == (("ready", "Leo"), scene)


def test_undoing_a_skip_does_not_let_anyone_guess_a_secret_that_is_out():
    table = in_a_room("1", "1", "1", do_not_disturb__secrets="keys")
    scene = table.question.context
    table.type("skip Marvin")
    table.type("undo")
    assert table.question.player == "Zoe"
    assert table.question.context != scene


def test_a_vampire_misses_one_turn():
    table = Table("pyjamaparty", THREE)
    table.type("Zoe")
    assert "I'll skip Leo's next turn" in table.type("skip Leo")
    table.type("skip me")
    assert resumed(table).asked[:2] == table.asked[:2] == ("roll", "Priya")


def test_the_host_stands_in_for_a_skipped_duellist():
    table = at_a_duel()
    first = table.question.player
    assert "I'll answer this one" in table.type(f"skip {first}")
    assert table.question.kind == "noise"
    assert table.question.player != first


def test_another_scene_drops_the_guesses_and_keeps_a_skip():
    table = in_a_room("ready", "skip Marvin", "shut")
    scene = table.question.context
    table.type("we've had that one")
    assert table.asked[:2] == ("ready", "Zoe")
    assert resumed(table).question.context == table.question.context != scene
    assert table.match.view().sitting_out == (3,)


@pytest.mark.parametrize("game", GAMES)
def test_the_last_round_ends_the_game_with_the_leaders_winning(game):
    table = well_into(game)
    table.type("one more round then bed")
    table.type("undo")
    table = resumed(table)
    table.play_until("again")
    turns = [q.player for q in table.questions if q.kind in ("roll", "ready")]
    assert len(turns) == len(set(turns))
    best = max(table.scores.values())
    assert table.events("end")[0]["winners"] == [n for n, s in table.scores.items() if s == best]


def test_the_last_round_can_be_called_off():
    table = in_a_room("last round", "keep playing", "ready", *["shut"] * 4)
    assert table.question.kind == "ready"


def test_starting_again_is_confirmed_and_deals_afresh():
    table = in_a_room("ready", *["shut"] * 4)
    scenes = table.match.scenes
    assert "start again?" in table.type("let's start over")
    table.type("yes")
    assert (set(table.scores.values()), table.question.kind) == ({0}, "player")
    assert table.match.scenes != scenes


def test_switching_back_takes_the_saved_game_up_with_whoever_has_joined():
    table = well_into("do-not-disturb")
    asked, scores = table.asked, table.scores
    assert "leave Do Not Disturb for later" in table.type("let's play Pyjamaparty instead")
    table.type("add Amelia")
    assert "Back to Do Not Disturb" in table.type("switch games")
    assert (table.asked, table.scores) == (asked, scores | {"Amelia": min(scores.values())})


def test_secrets_change_at_once_between_rounds():
    table = in_a_room("use keys")
    assert table.ask.secret_keys
    assert resumed(table).ask.secret_keys
    table.type("undo")
    table.type("Zoe")
    assert table.ask.secret_keys


def test_a_round_keeps_its_secrets_and_its_phones_to_the_end():
    table = in_a_room("use phones", "1")
    assert "from the next round" in table.type("use fingers")
    for _ in range(2):
        table.type("1")
        assert table.ask.secret_keys
        assert not table.all(do.ClosePage)
    table.type("1")
    assert table.question.kind == "ready"
    assert table.all(do.ClosePage)
    assert not resumed(table).all(do.OpenPage)


@pytest.mark.parametrize("words", ["switch games", "last round", "another scene", "skip Leo"])
def test_table_talk_changes_nothing_without_a_yes(words):
    table = in_a_room("ready")
    before = table.asked, table.records
    table.say(words)
    table.wait()
    assert (table.asked, table.records) == before


ROUND = ("ready", "join", "shut", "shut", "join")


def test_a_question_about_the_last_round_does_not_call_it():
    table = in_a_room(*ROUND)
    assert "Zoe chose to join in" in table.type("who won the last round?")
    assert table.type("is this the last round?") == "Shall I make this the last round?"


def test_an_undo_says_that_it_is_still_the_last_round():
    assert "It's the last round" in in_a_room(*ROUND, "last round").type("undo")


@pytest.mark.parametrize("change", ["last round", "add Amelia"])
def test_the_last_answer_can_be_corrected_after_a_change(change):
    table = in_a_room(*ROUND, change, "no, I said shut", "yes")
    assert table.scores.items() >= {"Leo": 0, "Priya": 1, "Marvin": 1}.items()
    assert resumed(table).scores == table.scores


def test_two_latecomers_at_once():
    table = in_a_room("ready", "can Amelia and Ben join")
    assert (list(table.scores), table.match.view().known) == ([*FOUR, "Amelia", "Ben"], {})


@pytest.mark.parametrize("line", ["never mind", "cancel", "join in", "7", "skip Ben"])
def test_no_ghost_joins(line):
    assert list(in_a_room("add a player", line).scores) == list(FOUR)


def test_whoever_left_can_come_back_to_the_other_game():
    assert "Leo" in in_a_room("Leo is leaving", "switch games", "Leo is back").scores


def test_undo_takes_back_the_hosts_stand_in_alone():
    table = at_a_duel()
    table.type("splash")
    asked = table.asked
    table.type("skip this player")
    table.type("undo")
    assert table.asked == asked


@pytest.mark.parametrize("change", ["add Amelia", "last round", "skip Leo", "another scene"])
def test_a_change_does_not_end_a_pause(change):
    assert in_a_room("pause", change).question.kind == "paused"


@pytest.mark.parametrize("seed", range(4))
def test_dad_passes_by_whoever_joins_at_the_scream(seed):
    table = Table("pyjamaparty", THREE, seed=seed)
    table.play_until("garlic")
    table.type("add Amelia")
    joined_on = table.scores["Amelia"]
    table.type("garlic")
    assert table.scores["Amelia"] == joined_on
