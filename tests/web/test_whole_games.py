"""Several pages play whole games through the real command. Nothing is typed or said."""

import random
import time

import pytest
from playwright.sync_api import expect

from testbed.running import Running
from testbed.web.browser import PATIENCE_MS, PHONE, join, watch
from testbed.web.command import playing
from tests.web.axe import violations
from tests.web.wire import PATIENCE, Wire, dial

PLAYERS = ("Zoe", "Leo", "Priya")
# Small, still pages are quicker to paint without a graphics card.
STILL = {"reduced_motion": "reduce"}
# Playwright's own click, and the page's wait against double taps, are slow over a whole game.
TAP = """(share) => {
  answers.removeAttribute("aria-disabled");
  const buttons = answers.children;
  if (document.body.classList.contains("won") || !buttons.length) return false;
  buttons[Math.floor(share * buttons.length)].click();
  return true;
}"""


def tap_until(done, phones, choose):
    """Whoever has buttons taps one. Gives the number of taps."""
    taps = 0
    deadline = time.monotonic() + PATIENCE_MS / 1000
    shares = {phone: choose.random() for phone in phones}
    while not done():
        assert time.monotonic() < deadline, "Nobody has anything to tap"
        for phone in phones:
            if not done() and phone.evaluate(TAP, shares[phone]):
                shares[phone] = choose.random()
                taps += 1
                deadline = time.monotonic() + PATIENCE_MS / 1000
        time.sleep(0.02)
    return taps


@pytest.mark.parametrize(
    ("game", "options"),
    [("do-not-disturb", ["--secrets", "phones"]), ("pyjamaparty", ["--phones"])],
)
def test_phones_play_a_whole_game_with_a_reload_in_mid_round(browser, tmp_path, game, options):
    choose = random.Random(1)
    with playing(tmp_path, game, PLAYERS, "--seed", "3", "--short", *options) as host:
        page = host.next("page")
        table = watch(browser, page["url"], PHONE, **STILL)
        expect(table.locator("#join-code")).to_have_text(page["code"])
        phones = [join(browser, page["url"], page["code"], name, **STILL) for name in PLAYERS]

        taps = tap_until(lambda: len(host.events("heard")) >= 4, phones, choose)
        for name, phone in zip(PLAYERS, phones, strict=True):
            phone.reload()
            expect(phone.locator("#me")).to_have_text(name)
        assert violations(table) + violations(phones[0]) == []
        taps += tap_until(lambda: host.events("end"), phones, choose)

        scores = host.events("scores")[-1]["scores"]
        winners = host.next("end")["winners"]
        table.reload()  # Or it would first read out the captions that the phones outran.
        for view in (table, *phones):
            expect(view.locator(".winner h3 bdi")).to_have_text(winners)
            expect(view.locator(".score")).to_contain_text([f"{scores[n]} of" for n in PLAYERS])
        # Several phones may scream at once, and only one is heard.
        assert 8 < len(host.events("heard")) <= taps


def test_the_table_view_alone_follows_a_typed_game(browser, tmp_path):
    with playing(tmp_path, "do-not-disturb", PLAYERS, "--page") as host:
        page = host.next("page")
        assert (page["join_url"], page["code"]) == (None, None)
        table = watch(browser, page["url"])
        host.next("prompt")
        expect(table.locator("#captions p").last).to_have_text(host.events("say")[-1]["text"])
        expect(table.locator("h3 bdi")).to_have_text(PLAYERS)
        expect(table.locator("#invitation")).to_be_hidden()


def answer(host, phone, value):
    """Taps `value` until the host takes it: a question gets a new id when a phone comes or goes."""
    heard, deadline = len(host.events("heard")), time.monotonic() + PATIENCE
    while len(host.events("heard")) == heard:
        assert time.monotonic() < deadline, host.output()
        if question := phone.sync().state["you"].get("question"):
            phone.send(type="tap", id=question["id"], value=value)
        time.sleep(0.25)


def test_a_round_goes_on_after_a_new_phone_a_pause_and_an_undo(tmp_path):
    with playing(tmp_path, "do-not-disturb", PLAYERS[:2], "--secrets", "phones") as host:
        page = host.next("page")
        lost, leo = (Wire(page["url"], code=page["code"]) for _ in range(2))
        for phone, name in ((lost, "Zoe"), (leo, "Leo")):
            phone.until(lambda state: state["seats"]).sit(name)
        first_owner = leo.until(lambda state: state["you"]["question"]).state["you"]["question"]
        answer(host, leo, first_owner["buttons"][0]["value"])
        lost.close()

        zoe = Wire(page["url"], code=page["code"]).sit("Zoe")
        answer(host, leo, "yes")
        answer(host, zoe, "join")
        leo.send(type="command", command="pause")
        answer(host, leo, "resume")
        zoe.send(type="command", command="undo")
        answer(host, zoe, "shut")
        answer(host, leo, "shut")
        zoe.until(lambda state: [card["score"] for card in state["screen"]["players"]] == [0, 1])
        for phone in (zoe, leo):
            phone.close()


def test_use_fingers_closes_the_page_that_use_phones_opened():
    with Running("--text", "--players", "Zoe,Leo", "--port", "0") as host:
        host.next("prompt")
        host.answer("use phones")
        host.type("do not disturb")
        url = host.next("page")["url"]
        host.play()
        dial(url).close()
        host.answer("use fingers")
        with pytest.raises(ConnectionRefusedError):
            dial(url)
