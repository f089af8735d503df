"""Synthetic voices and the real recognisers, in a simulated room."""

import json
import random
import re

import pytest
import soundfile

from assistant.commands.demo.table import play_aloud
from assistant.dialogue.state import Plan
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.choices import TableChoices
from scripts.testbed import flite
from scripts.testbed.running import run
from scripts.testbed.simulated import simulated
from scripts.testbed.web import browser


# These seeds give short games.
@pytest.mark.parametrize(
    ("game", "seed", "recogniser"),
    [("pyjamaparty", 25, "vosk"), ("do-not-disturb", 3, "pocketsphinx")],
)
def test_the_demo_finishes(game, seed, recogniser, vosk_model, tmp_path, monkeypatch, home):
    monkeypatch.delenv("SLEEPOVER_MODEL", raising=False)
    if recogniser == "pocketsphinx":
        monkeypatch.delenv("SLEEPOVER_WHISPER")  # As on a first run with no network.
    home.mkdir()
    (home / "config.yaml").write_text(f"{game.replace('-', '_')}: {{short_game: true}}")
    model = ["--model", vosk_model] if recogniser == "vosk" else []
    out, events = tmp_path / "game.wav", tmp_path / "events"
    done = run("demo", game, "--seed", seed, "--out", out, "--events", events, *model)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("listening with PocketSphinx") == (recogniser == "pocketsphinx")
    kinds = [json.loads(line)["type"] for line in events.read_text().splitlines()]
    assert kinds.count("end") == 1
    assert kinds.count("heard") >= 0.75 * len(re.findall(r"^    \w+: ", done.stdout, re.M))
    assert soundfile.info(out).duration > 60
    assert not (home / "saves").exists()


def test_from_launch_to_play_again_with_nothing_typed(capsys):
    names, rng = ["Marvin", "Sheila"], random.Random(1)
    with simulated(Plan(choices=TableChoices(short_game=True))) as (app, room):

        def answer(ask):
            to_join = [name for name in names if name not in app.state.people.names]
            if app.state.results:
                return None
            if ask.kind == "name":
                return to_join[0] if to_join else "done"
            if ask.kind == "yes-no" and to_join:
                question = capsys.readouterr().out.splitlines()[-2]
                return "yes" if to_join[0] in question else "no"
            fixed = {"yes-no": "yes", "game": "pyjamaparty", "again": "play again"}
            return fixed.get(ask.kind) or rng.choice(ask.words)

        assert play_aloud(app, room, answer, flite.speak)
    assert app.state.results[0]
    assert [seat.name for seat in app.state.seats] == [*names, "Biscuit"]


def test_an_earbud_round_is_secret_and_hands_free(capsys):
    meant, phones = {"Zoe": "police", "Leo": "police", "Priya": "join"}, {}
    plan = Plan("do-not-disturb", list(meant), choices=TableChoices(secrets="earbuds"))
    with (
        simulated(plan) as (app, room),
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
