"""The installed command on a real sound path, with its own voice in the microphone."""

import json
import signal
import time

import psutil
import pytest
from playwright.sync_api import expect

from testbed import flite
from testbed.processes import has_ended, wait_until
from testbed.pulse import Room
from testbed.running import BRISK, NAMES, Running, run
from testbed.web.browser import chromium, device, scan, watch

GAME = ("play", "pyjamaparty", "--players", NAMES, "--seed", "1")


@pytest.fixture
def room(home, vosk_model, monkeypatch, request):
    home.mkdir()
    (home / "config.yaml").write_text(BRISK)
    monkeypatch.setenv("SLEEPOVER_MODEL", str(vosk_model))
    with Room(getattr(request, "param", None)) as room:
        yield room


def answer_aloud(host, room, prompt, tmp_path):
    """Says the first option, again if need be, and "yes" if asked whether it was that.

    Returns what the host should have heard.
    """
    before, meant = len(host.events("heard")), prompt["options"][0]
    for turn in range(5):
        room.play(flite.write(prompt["options"][0], turn, tmp_path / "answer.wav"))
        try:
            wait_until(lambda: len(host.events("heard")) > before, 3)
        except AssertionError:
            prompt = host.events("prompt")[-1]
        else:
            values = ["yes", meant] if prompt["kind"] == "yes-no" else [meant]
            for _ in values:
                host.next("heard")
            return values
    pytest.fail(f"never heard:\n{host.output()}")


def test_several_turns_by_voice_and_then_ctrl_c(room, tmp_path):
    trace = tmp_path / "trace.jsonl"
    with Running(*GAME, "--trace", trace, env=room.env) as host:
        said = []
        while len(said) < 3:
            said += answer_aloud(host, room, host.next("prompt"), tmp_path)
        prompt = host.next("prompt")
        # Nothing but what the players said: the host never answered its own question.
        assert [event["value"] for event in host.events("heard")][: len(said)] == said
        assert len(host.events("heard")) == len(said)
        host.type(prompt["options"][0])
        assert host.next("heard")["value"] == prompt["options"][0]
        children = psutil.Process(host.process.pid).children(recursive=True)
        host.process.send_signal(signal.SIGINT)
        assert host.finish() == 0
        assert "Traceback" not in host.output(), host.output()
    _, *utterances = map(json.loads, trace.read_text().splitlines())
    assert "roll" in [each["value"] for each in utterances if each["verdict"] == "accept"]
    assert all(each["reason"] and each["evidence"] for each in utterances)
    assert children
    wait_until(lambda: all(map(has_ended, children)))
    assert "Back to Pyjamaparty" in run("resume", "--text").stdout


def test_a_phone_joins_and_answers_beside_a_host_that_speaks_and_listens(room, tmp_path):
    game = "play", "do-not-disturb", "--players", "Zoe,Leo", "--seed", "1", "--real-box"
    with Running(*game, "--phones", "--port", "0", env=room.env) as host, chromium() as browser:
        page = host.next("page")
        table, phone = watch(browser, page["url"]), scan(device(browser), page["url"], page["code"])
        for name, field in (("Leo", "#join-name"), ("I'm Amelia", "#reply-text")):
            phone.locator(field).fill(name)
            phone.keyboard.press("Enter")
        host.next("say", "Amelia")
        expect(phone.locator("#me")).to_have_text("Amelia")
        phone.get_by_role("button", name="Zoe", exact=True).click()
        host.next("heard")
        phone.get_by_text("Change the game").click()
        phone.get_by_role("button", name="Start again").click()
        expect(phone.locator("#notice")).to_contain_text("Amelia, you asked for this.")
        # Her question is still open while the others play on aloud.
        for _ in range(2):
            answer_aloud(host, room, host.next("prompt"), tmp_path)
        phone.get_by_role("button", name="No", exact=True).click()
        phone.get_by_role("button", name="Shut the door").click()
        assert host.next("heard")["player"] == "Amelia"
        answer_aloud(host, room, host.next("prompt"), tmp_path)
        assert host.next("scores")["scores"] == {"Zoe": 0, "Leo": 1, "Amelia": 0}
        expect(table.locator(".score")).to_contain_text(["0", "1", "0"])
        assert "already" not in host.said


def test_the_sound_server_goes_away_and_comes_back(room, tmp_path):
    with Running(*GAME, env=room.env) as host:
        host.next("prompt")
        room.stop()
        host.next("say", "lost the microphone")
        host.type("Zoe")
        assert host.next("heard")["value"] == "Zoe"
        room.start()
        host.next("say", "microphone is back")
        assert answer_aloud(host, room, host.next("prompt"), tmp_path)[-1] == "roll"


@pytest.mark.parametrize("room", [1300], indirect=True)
def test_a_late_loudspeaker_and_a_restart_set_nothing_off(room):
    with Running("play", "do-not-disturb", *GAME[2:], "--real-box", env=room.env) as host:
        host.next("prompt")
        host.answer("Zoe")
        room.stop()
        room.start()
        # Its question ends with an answer: "or call the police?"
        host.answer("ready")
        host.answer("repeat")
        time.sleep(4)
        assert [event["value"] for event in host.events("heard")] == ["Zoe", "ready"]
        assert not host.checks


def test_with_no_sound_at_all_it_says_so_and_plays_typed(room):
    room.stop()
    done = run(*GAME, typed="Zoe\nroll\n", env=room.env)
    assert (done.returncode, done.stderr) == (0, "")
    assert "can't find a microphone" in done.stdout
    assert "can't find a loudspeaker" in done.stdout
    assert done.stdout.endswith("The game is saved. Good night!\n")


@pytest.mark.parametrize(
    ("module", "told"),
    [("onnxruntime", "I can play without it"), ("vosk", "PocketSphinx instead")],
)
def test_a_library_that_does_not_load_costs_only_its_part(
    room, tmp_path, break_library, module, told
):
    break_library(module, "ImportError('DLL load failed')")
    with Running(*GAME[:2], "--players", "Marvin,Leo,Priya", env=room.env) as host:
        host.next("say", told)
        wait_until(lambda: host.events()[-1]["type"] == "prompt")
        assert answer_aloud(host, room, host.events()[-1], tmp_path)[-1] == "Marvin"
        assert "Traceback" not in host.output()


def test_without_the_audio_libraries_it_says_so_and_plays_typed(break_library):
    break_library("soundfile", "OSError('cannot load libsndfile')")
    done = run(*GAME, typed="Zoe\nroll\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "type your answers. The soundfile library can't be loaded" in done.stdout
