"""The files that users bring and keep, through the real command."""

import json
import shutil

import pytest

from testbed.running import Running, run, typed_game

DECK = "Scary ones:\nA bear is in the bath.\nA goat has the keys.\nA bear is in the bath.\n"


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "ours.txt").write_text(DECK)
    return tmp_path / "ours.txt"


def saved_game(home):
    run(*typed_game(), typed="quit\n")
    (save,) = (home / "saves").glob("*.jsonl")
    return save


def test_deck_lists_the_scenes_and_what_was_left_out(deck):
    done = run("deck", deck)
    assert done.stdout.splitlines() == ["A bear is in the bath.", "A goat has the keys."]
    assert "line 1 as a heading" in done.stderr and "line 4 as a repeat" in done.stderr


def test_a_game_says_how_many_scenes_the_deck_has(deck):
    said = run(*typed_game("do-not-disturb", "--deck", deck), typed="quit\n").stdout
    assert "Your deck has 2 scenes." in said and "line 1 as a heading" in said


def test_the_notes_that_matter_are_said_first_and_comments_are_not_read_out(tmp_path):
    places = ["caf\ufffd"] * 5 + ["bath"] * 44
    rows = "".join(f"{n},Goat {n} is in the {place}.,Leo\n" for n, place in enumerate(places, 1))
    (deck := tmp_path / "ours.csv").write_bytes(
        f"# A surprise\nid,scene,by\n{rows}50,,Zoe\n".encode()
    )
    said = run(*typed_game("do-not-disturb", "--deck", deck), typed="quit\n").stdout
    assert "letters on lines 3, 4, 5 and 2 more were lost" in said
    assert "line 52, with nothing in" in said and "For 1 more" in said
    assert "a comment on line 1." in said and "surprise" not in said
    printed = run("deck", deck).stderr.splitlines()
    assert len(printed) == 4
    assert "lines 3, 4, 5, 6 and 7" in printed[0] and "# A surprise" in printed[2]


def test_events_never_overwrite_a_deck_a_save_or_the_settings(home, deck):
    save, settings = saved_game(home), home / "config.yaml"
    settings.write_text("voice:\n  volume: 50\n")
    for file, what in ((deck, "your deck"), (save, "a saved game"), (settings, "your settings")):
        before = file.read_bytes()
        done = run(*typed_game("do-not-disturb", "--deck", deck, "--events", file))
        assert (done.returncode, file.read_bytes()) == (2, before)
        assert f"would overwrite {what}" in done.stderr


@pytest.mark.parametrize("more_answers", [0, 3])
def test_a_save_that_is_deleted_in_mid_game_is_written_again_whole(home, more_answers):
    with Running(*typed_game()) as host:
        prompt = host.play(6)
        shutil.rmtree(home / "saves")
        for _ in range(more_answers):
            host.type(prompt["options"][0])
            prompt = host.next("prompt")
        host.type("quit")
        host.process.wait(30)
        scores = host.scores
    with Running("resume", "--text") as host:
        assert (host.next("prompt"), host.scores) == (prompt, scores)


@pytest.mark.parametrize("memory", [{"last_table": [7]}, {"taught": 3}, [1]])
def test_a_damaged_memory_is_set_aside(home, memory):
    home.mkdir()
    (home / "memory.json").write_text(json.dumps(memory))
    done = run("--text", typed="quit\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads((home / "memory.damaged").read_text()) == memory


def test_the_lobby_tells_of_a_damaged_save(home):
    saved_game(home).write_bytes(b"\xff rubbish")
    assert "The last save is damaged" in run("--text", typed="quit\n").stdout


def test_a_deck_that_is_gone_holds_up_only_its_own_game(home):
    home.mkdir()
    (home / "config.yaml").write_text("do_not_disturb:\n  deck: gone.txt\n")
    assert run(*typed_game(), typed="quit\n").returncode == 0
    assert "no such deck" in run(*typed_game("do-not-disturb")).stderr
