"""Synthetic voices and the real recognisers, in a simulated room."""

import json
import random
import re

import soundfile

from assistant.commands.demo.recording import is_a_demo_recording
from assistant.commands.demo.table import play_aloud
from assistant.dialogue.state import Plan
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.choices import TableChoices
from testbed import flite
from testbed.running import BRISK, BRISK_WORDS_PER_MINUTE, CHECKS, Running, run
from testbed.simulated import simulated
from testbed.web import browser


def test_the_demo_finishes(vosk_model, tmp_path, home):
    home.mkdir()
    (home / "config.yaml").write_text(f"pyjamaparty: {{short_game: true}}\n{BRISK}")
    out, events = tmp_path / "game.wav", tmp_path / "events"
    short = ("pyjamaparty", "--seed", 25)
    done = run("demo", *short, "--out", out, "--events", events, "--model", vosk_model)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "PocketSphinx" not in done.stdout
    kinds = [json.loads(line)["type"] for line in events.read_text().splitlines()]
    assert kinds.count("end") == 1
    said = re.findall(r"^    \w+: .*\n(?=(.*))", done.stdout, re.M)
    not_taken = [reply for reply in said if reply.startswith(("    ", *CHECKS, "Sorry"))]
    assert len(not_taken) < 0.2 * len(said)
    assert soundfile.info(out).duration > 60
    assert is_a_demo_recording(out)
    assert not (home / "saves").exists()


def test_with_no_models_the_demo_plays_on_the_fallback(tmp_path, monkeypatch, home):
    home.mkdir()
    (home / "config.yaml").write_text(BRISK)
    monkeypatch.delenv("SLEEPOVER_MODEL", raising=False)
    monkeypatch.delenv("SLEEPOVER_WHISPER")
    with Running("demo", "do-not-disturb", "--seed", 3, "--out", tmp_path / "game.wav") as demo:
        for _ in range(3):
            demo.next("heard")
        assert demo.output().count("listening with PocketSphinx") == 1


def test_from_launch_to_the_first_turns_with_nothing_typed(capsys):
    names, rng = ["Marvin", "Sheila"], random.Random(1)
    with simulated(Plan(), voice__words_per_minute=BRISK_WORDS_PER_MINUTE) as (app, room):

        def answer(ask):
            to_join = [name for name in names if name not in app.state.people.names]
            if app.state.playing and len(app.state.play.match.records) >= 3:
                return None
            if ask.kind == "name":
                return to_join[0] if to_join else "done"
            if ask.kind == "yes-no" and to_join:
                question = capsys.readouterr().out.splitlines()[-2]
                return "yes" if to_join[0] in question else "no"
            fixed = {"yes-no": "yes", "game": "pyjamaparty"}
            return fixed.get(ask.kind) or rng.choice(ask.words)

        assert play_aloud(app, room, answer, flite.speak)
    assert len(app.state.play.match.records) >= 3
    assert [seat.name for seat in app.state.seats] == [*names, "Biscuit"]


def test_an_earbud_round_is_secret_and_hands_free(capsys):
    meant, phones = {"Zoe": "police", "Leo": "police", "Priya": "join"}, {}
    plan = Plan("do-not-disturb", list(meant), choices=TableChoices(secrets="earbuds"))
    with (
        simulated(plan, voice__words_per_minute=BRISK_WORDS_PER_MINUTE) as (app, room),
        browser.chromium() as chromium,
    ):

        def answer(ask):
            for name in meant.keys() - phones.keys():
                phones[name] = browser.join(chromium, app.state.page.url, app.state.page.code, name)
            if app.state.play.match.view().past:
                return None
            if ask.kind != "choice":
                return "yes" if ask.kind == "yes-no" else "Zoe"
            words = re.findall(r"say (\w+)", browser.whisper(phones[ask.player]))
            return words[CHOICES.index(meant[ask.player])]

        assert play_aloud(app, room, answer, flite.speak)
    assert app.state.play.match.view().past[0].choices == tuple(meant.values())
    assert "Zoe calls the police!" in capsys.readouterr().out
