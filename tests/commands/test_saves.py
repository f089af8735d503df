"""Each fault is caused for real, and `resume` must come back from it."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from assistant.storage.saves.records import as_lines
from testbed.running import COMMAND, Running, run, typed_game

SAMPLES = Path(__file__).parent / "saves"
DAY = 24 * 3600


def the_save(home):
    (save,) = (home / "saves").glob("*.jsonl")
    return save


def resumed():
    with Running("resume", "--text") as host:
        return host.next("prompt"), host.scores, host.said


def killed_after(answers, game="pyjamaparty", *options):
    with Running(*typed_game(game, *options)) as host:
        return host.play(answers), host.scores


@pytest.mark.parametrize(
    ("game", "answers"), [("do-not-disturb", 0), ("do-not-disturb", 4), ("pyjamaparty", 23)]
)
def test_a_killed_game_comes_back_to_the_same_question(game, answers):
    before = killed_after(answers, game)
    prompt, scores, said = resumed()
    assert (prompt, scores) == before
    assert re.search(rf"Let's count \w+\. [^.]*Zoe[\w, ]*? (has|have) {scores['Zoe']}", said)


def test_a_torn_last_line_loses_only_itself_and_is_kept(home):
    before = killed_after(9)
    with the_save(home).open("ab") as save:
        save.write(b'{"seat": 1, "act')
    torn = the_save(home).read_bytes()
    prompt, scores, said = resumed()
    assert (prompt, scores) == before
    assert "damaged" in said
    assert [copy.read_bytes() for copy in (home / "saves").glob("*.damaged")] == [torn]
    assert "damaged" not in resumed()[2]


@pytest.mark.parametrize(
    "damage", [lambda line: b"\0" * 30, lambda line: line.replace(b"decision", b"automatic")]
)
def test_damage_in_the_middle_is_recovered_up_to_there(home, damage):
    expected = killed_after(4)
    shutil.rmtree(home)
    killed_after(12)
    lines = the_save(home).read_bytes().split(b"\n")
    lines[5] = damage(lines[5])
    the_save(home).write_bytes(b"\n".join(lines))
    assert resumed()[:2] == expected


def test_a_save_with_nothing_left_is_named_and_kept(home):
    killed_after(3)
    the_save(home).write_bytes(b"\xff\xfe rubbish")
    done = run("resume", "--text")
    (kept,) = (home / "saves").glob("*.damaged")
    assert done.returncode == 2
    assert str(kept) in done.stderr


def test_a_full_disk_is_said_once_and_loses_nothing_when_there_is_room_again(home):
    """The kernel refuses writes past a size, as a full disk does. Output goes through pipes."""
    with Running(*typed_game()) as host:
        expected = host.play(30), host.scores
        lines = [event["value"] for event in host.events("heard")]
    shutil.rmtree(home)

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1200, resource.RLIM_INFINITY))

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, *typed_game()], preexec_fn=limit, **pipes) as host:
        host.stdin.write("\n".join([*lines[:-1], "pause", ""]))
        host.stdin.flush()
        while_full = "".join(iter(host.stdout.readline, "1: resume\n"))
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        afterwards = host.communicate(f"resume\n{lines[-1]}\n")[0]
    assert while_full.count("I can't save the game") == 1
    assert "Saving works again" in afterwards
    assert resumed()[:2] == expected


def test_a_home_that_cannot_be_written_still_plays(home):
    home.write_text("a file where the folder should be")
    with Running(*typed_game()) as host:
        host.type("Zoe")
        host.next("say", "can't save")
        host.next("heard")
        assert host.finish() == 0
        assert host.said.count("can't save") == 1
        assert "is saved" not in host.said


def test_a_game_that_was_switched_away_from_is_taken_up_after_a_resume():
    def prompt_after(arguments, *lines):
        with Running(*arguments, "--text") as host:
            prompt = host.next("prompt")
            for line in lines:
                host.type(line)
                prompt = host.next("prompt")
            return prompt["kind"], prompt["player"]

    hotel = ("play", "do-not-disturb", "--players", "Zoe,Leo,Priya")
    assert prompt_after(hotel, "Zoe", "ready", "switch games", "Priya") == ("roll", "Priya")
    assert prompt_after(["resume"], "switch games") == ("choice", "Leo")
    assert prompt_after(["resume"], "shut", "switch games") == ("roll", "Priya")
    assert prompt_after(["resume"], "switch games") == ("choice", "Priya")


def test_two_hosts_keep_their_own_saves(home):
    with Running(*typed_game()) as one, Running(*typed_game("do-not-disturb")) as other:
        prompts = [one.play(5), other.play(7)]
        refused = run("resume", "--text")
    assert refused.returncode == 2
    assert "another Sleepover" in refused.stderr
    with Running("resume", "--text") as newer:
        assert newer.next("prompt") == prompts[1]
        assert resumed()[0] == prompts[0]


def test_a_save_outlives_its_deck_and_the_settings(home, tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("A goat.\nA ghost.\nA gherkin.\n")
    before = killed_after(6, "do-not-disturb", "--deck", deck)
    deck.unlink()
    (home / "config.yaml").write_text(f"do_not_disturb: {{secrets: keys, deck: {deck}}}")
    prompt, scores, said = resumed()
    assert (prompt, scores) == before
    assert "A g" in said


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_save_of_each_released_format_opens_whole(sample, home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(sample, home / "saves")
    prompt, scores, said = resumed()
    assert {"prompt": prompt, "scores": scores} == json.loads(
        sample.with_suffix(".json").read_text()
    )
    assert "damaged" not in said


def test_a_save_from_a_newer_version_is_left_alone_and_holds_up_no_other(home):
    newer = home / "saves" / "20991231-235959-abcdef.jsonl"
    newer.parent.mkdir(parents=True)
    newer.write_bytes(before := as_lines([{"format": 99}]))
    assert "newer Sleepover" in run("resume", "--text").stderr
    expected = killed_after(3)
    newer.touch()
    prompt, scores, said = resumed()
    assert (prompt, scores) == expected
    assert "newer Sleepover" in said
    assert newer.read_bytes() == before


def test_games_that_nobody_moved_in_bury_nothing_and_delete_nothing():
    expected = killed_after(9)
    run(*typed_game("pyjamaparty", "--players", "Ana"), typed="start again\n" * 45 + "quit\n")
    assert resumed()[:2] == expected
    with Running("--text") as lobby:
        lobby.next("prompt")
        assert (lobby.answer("yes"), lobby.scores) == expected
        assert "unfinished games" not in lobby.said


def test_an_older_game_is_chosen_by_ear_and_is_then_the_latest(home):
    older = killed_after(9, "do-not-disturb")
    os.utime(the_save(home), (time.time() - 3 * DAY,) * 2)
    newer = killed_after(5)
    with Running("resume", "--text") as host:
        assert host.next("prompt") == newer[0]
        assert "say unfinished games" in host.said
        host.answer("unfinished games")
        assert "days ago, Zoe, Leo and Priya were playing Do Not Disturb. After 9" in host.said
        assert (host.answer("yes"), host.scores) == older
    assert resumed()[:2] == older


def test_the_lobby_only_mentions_a_game_that_was_left_for_one_that_is_over():
    left = killed_after(4)
    killed_after(10_000, "do-not-disturb", "--short")
    with Running("--text") as lobby:
        lobby.next("prompt")
        assert lobby.said.endswith(
            "say unfinished games. Are the players Zoe, Leo and Priya again?"
        )
        lobby.answer("unfinished games")
        assert (lobby.answer("yes"), lobby.scores) == left


def test_a_game_that_was_thrown_away_stays_away():
    lines = "Zoe\nready\nstart again\nyes\nZoe\nlast round\nready\nshut\nshut\nshut\n"
    assert "Shall we play again" in run(*typed_game("do-not-disturb"), typed=lines).stdout
    assert "no unfinished game" in run("resume", "--text").stderr


def test_whoever_left_during_a_game_with_no_moves_is_not_waited_for_at_resume():
    run(*typed_game("do-not-disturb"), typed="Zoe\nready\nswitch games\nLeo is leaving\n")
    prompt, _, said = resumed()
    assert (prompt["kind"], prompt["player"]) == ("choice", "Priya")
    assert "I play for Leo." in said


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, "quit", "end of input"])
def test_no_last_line_promises_a_save_that_is_not_there(home, ending):
    with Running(*typed_game()) as host:
        host.play(3)
        shutil.rmtree(home / "saves")
        (home / "saves").write_text("a file where the folder should be")
        if ending == "quit":
            host.type(ending)
        elif ending != "end of input":
            host.process.send_signal(ending)
            host.process.wait(30)
        assert host.finish() == 0
        assert "couldn't save the game" in host.output().splitlines()[-1]
        assert "saved" not in host.output()


def test_ctrl_c_tells_of_a_game_that_is_saved():
    with Running(*typed_game()) as host:
        host.play(1)
        host.process.send_signal(signal.SIGINT)
        assert host.process.wait(30) == 0
        assert host.output().endswith("run: sleepover resume\n")
