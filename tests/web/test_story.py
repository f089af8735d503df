"""What happened is shown, and each caption can be read, in Chromium with a real dialogue."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from assistant.dialogue import effects as do
from assistant.dialogue.state import Plan
from testbed.table import THREE
from testbed.web.browser import PHONE, device
from tests.web.axe import violations
from tests.web.hosted import Hosted

LAPTOP = {"width": 1366, "height": 768}
# Every tenth of a second on the page's own clock: the captions in full view, and the picture.
FILM = """() => {
  window.frames_ = [];
  setInterval(() => {
    const box = captions.getBoundingClientRect();
    const inView = (line) => {
      const { top, bottom } = line.getBoundingClientRect();
      return !line.matches(".unseen") && top >= box.top - 1 && bottom <= box.bottom + 1;
    };
    const lines = [...captions.children];
    frames_.push({
      seen: [...lines.keys()].filter((index) => inView(lines[index])),
      current: captions.querySelector(".current").textContent,
      question: question.textContent,
      scores: [...document.querySelectorAll(".score")].map((each) => parseInt(each.textContent)),
      ring: document.querySelector("#ring")?.getAttribute("aria-label"),
    });
  }, 100);
}"""


def filmed(browser, served):
    """A table view whose clock moves only when it is told to."""
    table = device(browser, LAPTOP, reduced_motion="reduce")
    table.clock.install(time=0)
    table.clock.pause_at(1)
    table.goto(served.url)
    expect(table.locator("#ring")).to_be_visible()
    table.evaluate(FILM)
    return table


def let_pass(table, seconds):
    """In steps, so that the page's pings are answered in time."""
    for _ in range(seconds):
        table.clock.run_for(1000)
    return table.evaluate("frames_")


def said(host):
    return [each.text for each in host.table.all(do.Say)]


def read_on(page, host):
    expect(page.locator("#captions p")).to_have_count(len(said(host)))
    while page.locator("#captions .unseen").count():
        page.clock.run_for(1000)


@pytest.mark.parametrize("seconds_a_line", [0, 1], ids=["voice off", "a quick voice"])
def test_every_caption_of_a_long_reply_is_in_view_long_enough(served, browser, seconds_a_line):
    Hosted(served, "pyjamaparty", THREE)
    table = filmed(browser, served)
    before = table.locator("#captions p").count()
    lines = [f"Line {number}: " + "and so on " * (number % 4) for number in range(30)]
    for count, line in enumerate(lines, before + 1):
        served.page.caption(line.strip())
        expect(table.locator("#captions p")).to_have_count(count)
        let_pass(table, seconds_a_line)
    frames = let_pass(table, 42 - 30 * seconds_a_line)
    for index, line in enumerate(lines, before):
        assert 100 * sum(index in frame["seen"] for frame in frames) >= 55 * len(line.strip()) - 100
    assert frames[-1]["current"] == lines[-1].strip()
    log = table.locator("#captions p").all_text_contents()
    assert all(log[max(frame["seen"])] == frame["current"] for frame in frames)


def test_the_ring_keeps_step_and_shows_the_token_the_cards_dad_and_the_beds(served, browser):
    host = Hosted(served, plan=Plan("pyjamaparty", ["Ana"], computers=4), seed=3, host__teach=False)
    table, frames = filmed(browser, served), []

    def rings():
        return " ".join(frame["ring"] for frame in frames)

    while not all(part in rings() for part in ("In bed:", "trap door, dad", " and a ")):
        host.type(host.table.question.words[0])
        expect(table.locator("#captions p")).to_have_text(said(host))
        while not frames or frames[-1]["current"] != said(host)[-1]:
            frames = let_pass(table, 3)
    # No score is shown before the sentence that tells of it, or long after.
    truth, expected = [1] * 5, {}
    for effect in host.table.effects:
        if isinstance(effect, do.Show):
            truth = [card.score for card in effect.screen.players]
        elif isinstance(effect, do.Say):
            expected.setdefault(effect.text, []).append(truth)
    asked = {each.text for each in host.table.all(do.Say) if each.kind == "question"}
    told = [f for f in frames if f["current"] not in asked and f["current"] in said(host)[-12:]]
    assert [f for f in told if f["question"]] == []
    firsts = [now for before, now in pairwise(frames) if before["current"] != now["current"]]
    assert len(firsts) > 10
    assert [f for f in firsts if f["scores"] not in expected[f["current"]]] == []


def test_the_reveal_stays_until_the_next_answer_and_the_winner_until_the_next_game(served, browser):
    host = Hosted(
        served, "do-not-disturb", THREE, do_not_disturb__short_game=True, host__teach=False
    )
    host.type("Zoe")
    table, phone = device(browser, LAPTOP), device(browser, PHONE)
    for page in (table, phone):
        page.clock.install()
    table.goto(served.url)
    host.phone(browser, "Priya", phone)
    for line in ("ready", "shut", "join", "shut"):
        host.type(line)
    for page in (table, phone):
        read_on(page, host)
        expect(page.locator("#reveal .owner")).to_have_text("Zoe chose shut the door")
        expect(page.locator("#reveal li")).to_have_text(["✓Leo shut the door", "✗Priya join in"])
        expect(page.locator("#reveal li").last).to_be_in_viewport()
    expect(table.locator("#scene")).to_have_text(host.table.match.scenes[1])
    expect(table.locator("#reveal .flying")).to_have_count(1)
    assert violations(table) + violations(phone) == []
    host.type("ready")
    read_on(table, host)
    expect(table.locator("#reveal")).to_be_hidden()
    while host.table.question.kind != "again":
        host.type(host.table.question.words[0])
    host.type("add a computer")
    table.reload()
    phone.reload()
    for page in (table, phone):
        expect(page.locator("#turn")).to_contain_text("Leo wins!")
        expect(page.locator("#turn")).to_be_in_viewport()


def test_behind_in_its_captions_a_phone_still_has_the_reveal_and_its_reply_in_time(served, browser):
    host = Hosted(served, "do-not-disturb", THREE, do_not_disturb__secrets="phones")
    host.type("Zoe")
    phone = host.phone(browser, "Leo")
    host.tap(phone, "Join in")
    served.page.caption("A caption that takes a minute to read. " * 30)
    for line in "12":
        host.type(line)
    host.until(phone.get_by_role("button", name="Join in").is_visible)
    assert phone.locator("#reveal li").count() == 2
    before = len(said(host))
    phone.get_by_label("in your own words").fill("rules")
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    phone.keyboard.press("Enter")
    host.until(lambda: len(said(host)) > before)
    reply = phone.locator("#captions p:not(.unseen)").filter(has_text=said(host)[before]).last
    expect(reply).to_be_in_viewport(timeout=2000)
    expect(phone.locator("#captions p")).to_have_count(len(said(host)) + 1)
