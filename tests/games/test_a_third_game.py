"""A game is its folder and a line in the registry, and nothing else in the package names it."""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect

import assistant
from testbed.running import Running
from testbed.web import browser

PACKAGE = Path(assistant.__file__).parent


def with_a_third_game(*arguments):
    module = ("-m", "tests.games.heads_or_tails")
    return Running(*module, *arguments, "--text", program=sys.executable, cwd=PACKAGE.parent)


def test_it_is_chosen_played_undone_saved_and_resumed(home):
    home.mkdir()
    (home / "config.yaml").write_text("heads_or_tails:\n  two_headed: yes\n")
    with with_a_third_game("--players", "Zoe") as host:
        host.next("prompt")
        assert "Do Not Disturb, Pyjamaparty, or Heads or Tails?" in host.said
        assert host.answer("heads or tails")["options"] == ["heads", "tails"]
        for line in ("heads", "tails", "no, heads"):
            host.answer(line)
        assert host.scores["Zoe"] == 2
        host.answer("undo")
        scores = host.scores
        assert (scores["Zoe"], host.finish()) == (1, 0)
    with with_a_third_game("resume") as host:
        prompt = host.next("prompt")
        assert (prompt["player"], host.scores) == ("Zoe", scores)
        while prompt["kind"] == "call":
            prompt = host.answer("heads")
        assert host.events("end")[0]["winners"] == ["Zoe"]
        assert host.answer("switch games")["kind"] == "game"


def test_it_is_played_by_phone_on_its_own_board():
    arguments = ("play", "heads-or-tails", "--players", "Zoe", "--phones", "--port", "0")
    with with_a_third_game(*arguments) as host, browser.chromium() as chromium:
        page = host.next("page")
        phone = browser.join(chromium, page["url"], page["code"], "Zoe")
        while host.next("prompt")["kind"] == "call":
            phone.get_by_role("button", name="Heads").click()
        expect(phone.locator(".winner h3 bdi")).to_have_text(host.events("end")[0]["winners"])
        expect(phone.locator("#coin")).to_have_text(f"{sum(host.scores.values())} called right")


def test_only_the_registry_names_a_game_outside_its_folder():
    names = re.compile(r"do.?not.?disturb|pyjama|garlic|pillow|hotel|bedroom|spider", re.I)
    outside = (file for file in PACKAGE.rglob("*.py") if file.parent.parent.name != "games")
    naming = [file for file in outside if names.search(file.read_text(encoding="utf-8"))]
    assert naming == [PACKAGE / "games" / "__init__.py"]
