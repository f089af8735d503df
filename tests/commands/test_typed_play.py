import os
import pty
import re
import signal
import subprocess
import sys
import termios

import pytest

from assistant import games
from assistant.commands.dispatch import dispatch
from testbed.processes import wait_until
from testbed.running import NAMES, Running, run, typed_game

GAMES = ["do-not-disturb", "pyjamaparty"]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_the_same_from_the_same_seed(game, tmp_path, monkeypatch):
    runs = []
    for home in ("one", "two"):
        monkeypatch.setenv("SLEEPOVER_HOME", str(tmp_path / home))
        with Running(*typed_game(game, "--bots", "1")) as host:
            host.play()
            assert host.finish() == 0
            runs.append((host.events(), host.output()))
    assert runs[0] == runs[1]
    events, output = runs[0]
    turns = [event["type"] for event in events if event["type"] in ("prompt", "heard")]
    assert turns == ["prompt", "heard"] * (len(turns) // 2) + ["prompt"]
    (end,) = (event for event in events if event["type"] == "end")
    scores = [event["scores"] for event in events if event["type"] == "scores"][-1]
    assert min(scores[name] for name in end["winners"]) >= 5
    # Plain appended lines for a screen reader, with the options numbered.
    assert re.fullmatch(r"[ -~\n]+", output)
    assert "1: play again, 2: switch games, 3: finish" in output


def test_typed_play_loads_no_audio_library():
    program = "import sys; from assistant.cli import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, *typed_game()]
    done = subprocess.run(command, input="Zoe\nroll\n", capture_output=True, text=True, check=True)
    loaded = set(done.stdout.splitlines()[-1].split())
    audio = {"numpy", "vosk", "sounddevice", "soundfile", "pocketsphinx", "pyttsx3", "aiohttp"}
    assert "assistant.app" in loaded
    assert not loaded & audio


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "chess"),
        (["play", "pyjamaparty", "--players", "A,B,C,D,E,F"], "at most 5"),
        (["play", "pyjamaparty", "--players", NAMES, "--bots", "3"], "at most 5"),
        (["play", "pyjamaparty", "--bots", "-1"], "--bots"),
        (["play", "do-not-disturb", "--players", "Zoe,zoe"], "twice"),
        (["play", "do-not-disturb", "--players", "Zoe,,Leo"], "empty"),
        (["play", "do-not-disturb", "--players", "Zoe," + "o" * 99], "longer"),
        (["play", "do-not-disturb", "--model", "."], "model"),
        (["play", "do-not-disturb", "--deck", "nowhere.csv"], "nowhere.csv"),
        (["play", "do-not-disturb", "--config", "nowhere.yaml"], "nowhere.yaml"),
        (["play", "do-not-disturb", "--events", "no/such/folder"], "events"),
        (["play", "do-not-disturb", "--port", "70000"], "--port"),
        (["resume"], "no unfinished game"),
    ],
)
def test_bad_arguments_get_one_line_and_status_two(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    status, (out, err) = dispatch([*arguments, "--text"], games.GAMES), capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_odd_names_and_lines_stay_text():
    done = run(
        *("play", "do-not-disturb", "--text", "--players", "No,{0} <i>,\x1b[31m李"),
        typed="\x00\n" + "x" * 100_000 + "\n\x1b[2J\r\nno\r\nscore",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    assert "longer than 1000" in done.stdout
    assert "{0} <i> and 李 have 0" in done.stdout


def test_a_change_by_voice_is_remembered_beside_the_users_comments(home):
    home.mkdir()
    (home / "config.yaml").write_text("# Mine\nvoice:\n  volume: 50  # for the flat below\n")
    run(*typed_game(), typed="louder\nfaster\n")
    kept = (home / "config.yaml").read_text()
    assert all(part in kept for part in ("# Mine", "65", "# for the flat below", "210"))


def test_the_lobby_remembers_the_table_and_offers_the_unfinished_game():
    run("--text", typed="Zoe, Leo\ndone\npyjamaparty\nLeo\n")
    again = run("--text", typed="no\n").stdout
    assert "carry on with Pyjamaparty, for Zoe, Leo and Biscuit?" in again
    assert "Are the players Zoe and Leo again?" in again


def test_the_scream_does_not_wait_for_ever(home):
    home.mkdir()
    (home / "config.yaml").write_text("host: {scream_seconds: 1}")
    with Running(*typed_game()) as host:
        prompt = host.next("prompt")
        while prompt["kind"] != "garlic":
            prompt = host.answer(prompt["options"][0])
        host.next("say", "Dad")
        assert host.next("prompt")["kind"] == "roll"


def test_keys_on_a_terminal_are_not_echoed_and_ctrl_c_restores_it():
    keyboard, terminal = pty.openpty()
    usual = termios.tcgetattr(terminal)
    with Running(*typed_game("do-not-disturb", "--secrets", "keys"), stdin=terminal) as host:
        host.next("prompt")
        os.write(keyboard, b"Zoe\n")
        assert os.read(keyboard, 100) == b"Zoe\r\n"
        for key in (b"3", b"\x1b[C", b"1"):
            assert host.next("prompt")["kind"] == "choice"
            os.write(keyboard, key)
        host.next("say", "Zoe calls the police")
        assert host.next("scores")["scores"] == {"Zoe": 0, "Leo": 1, "Priya": 0}
        os.set_blocking(keyboard, False)
        with pytest.raises(BlockingIOError):
            os.read(keyboard, 100)
        host.process.send_signal(signal.SIGINT)
        wait_until(lambda: host.process.poll() is not None)
        assert host.process.returncode == 0
    assert termios.tcgetattr(terminal) == usual
    assert "Leo is its Owner" in run("resume", "--text").stdout
