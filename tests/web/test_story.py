"""What happened is shown, and each caption can be read, in Chromium with a real dialogue."""

import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from assistant.dialogue import effects as do
from assistant.dialogue.state import Plan
from testbed.processes import wait_until
from testbed.table import THREE
from testbed.web.browser import PHONE, device, watch
from testbed.web.command import playing
from tests.web.axe import violations
from tests.web.hosted import Hosted

LAPTOP = {"width": 1366, "height": 768}
# Every tenth of a second on the page's own clock: the captions in full view, and the picture.
FILM = """() => {
  window.frames_ = [];
  let count = 0;
  const number = () => [...captions.children].forEach((line) => (line.number ??= count++));
  new MutationObserver(number).observe(captions, { childList: true });
  number();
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
      heading: turn.textContent,
      number: captions.querySelector(".current").number,
      ring: document.querySelector("#ring")?.getAttribute("aria-label"),
    });
  }, 100);
}"""
NOTE_THE_SOCKET = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { send.call((window.socket = this), text); };
}"""


def filmed(browser, served):
    """A table view whose clock moves only when it is told to."""
    table = device(browser, LAPTOP, reduced_motion="reduce")
    table.clock.install(time=0)
    table.clock.pause_at(1)
    table.goto(served.url)
    expect(table.locator("#ring, #hotel")).to_be_visible()
    table.evaluate(FILM)
    return table


def let_pass(table, seconds):
    """In steps, so that the page's pings are answered in time."""
    for _ in range(seconds):
        table.clock.run_for(1000)
    return table.evaluate("frames_")


def said(host):
    return [each.text for each in host.table.all(do.Say | do.Caption)]


def with_their_screens(host):
    screen = None
    for effect in host.table.effects:
        screen = effect.screen if isinstance(effect, do.Show) else screen
        if isinstance(effect, do.Say | do.Caption):
            yield effect, screen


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


@pytest.mark.parametrize(
    ("game", "computers", "pace"), [("pyjamaparty", 4, 6), ("do-not-disturb", 2, 2)]
)
def test_at_a_quick_pace_each_result_and_lesson_is_shown_with_its_own_screen(
    served, browser, game, computers, pace
):
    plan = Plan(game, ["Zoe"], computers=computers)
    host = Hosted(served, plan=plan, seed=7, pyjamaparty__short_game=True)
    table, before = filmed(browser, served), len(said(host))
    while host.table.question.kind != "again":
        host.type(host.table.question.words[0])
        expect(table.locator("#captions p").last).to_have_text(said(host)[-1])
        let_pass(table, pace)
    while table.locator("#captions .unseen").count():
        let_pass(table, 10)
    frames = let_pass(table, 1)
    for number, (caption, screen) in [*enumerate(with_their_screens(host))][before:]:
        shown = [frame for frame in frames if frame["number"] == number]
        kind = getattr(caption, "kind", "unspoken")
        if kind != "question":
            least = {"lesson": 55, "fact": 25, "unspoken": 0}[kind] * len(caption.text)
            assert shown, caption
            assert 100 * len(shown) >= least - 100, caption
            scores = [card.score for card in screen.players]
            assert [frame["scores"] for frame in shown] == [scores] * len(shown), caption
    assert "win" in frames[-1]["heading"]
    if game == "pyjamaparty":
        rings = " ".join(frame["ring"] for frame in frames)
        assert all(part in rings for part in ("In bed:", "trap door, dad", " and a "))
        assert {frame["heading"] for frame in frames} > {"Run for bed!", "Biscuit’s turn"}  # noqa: RUF001
        expect(table.locator("#rules")).to_contain_text("and then get into bed")


def test_the_hosts_clock_waits_for_a_table_view_that_is_behind(tmp_path, browser):
    (tmp_path / "config.yaml").write_text("host: {scream_seconds: 1, teach: false}")
    options = "--page", "--seed", "14", "--config", str(tmp_path / "config.yaml")
    with playing(tmp_path, "pyjamaparty", THREE, *options) as host:
        page = SimpleNamespace(url=host.next("page")["url"])
        # A view that opens sooner has the welcome to read first, and its clock stands still.
        host.next("prompt")
        table = filmed(browser, page)
        host.answer("Leo")
        assert host.answer("roll")["kind"] == "garlic"
        time.sleep(4)
        assert host.events("prompt")[-1]["kind"] == "garlic"
        while "scream" not in table.locator("#question").text_content():
            let_pass(table, 1)
        assert host.next("prompt")["kind"] == "roll"


def test_a_table_view_that_is_behind_says_so_again_when_it_has_reconnected(served, browser):
    Hosted(served, "pyjamaparty", THREE)
    table = filmed(browser, served)
    table.evaluate(NOTE_THE_SOCKET)
    for _ in range(5):
        served.page.caption("And so on. " * 10)
    wait_until(lambda: served.page.is_behind)
    table.evaluate("socket.close()")
    wait_until(lambda: not served.page.is_behind)
    expect(table.locator("#offline")).to_contain_text("Looking")
    let_pass(table, 1)
    wait_until(lambda: served.page.is_behind, 10)


def test_tabbing_past_the_captions_leaves_them_going_and_end_shows_the_latest(served, browser):
    for number in range(30):
        served.page.caption(f"Line {number}.")
    table = watch(browser, served.url, LAPTOP)
    table.locator("#captions").focus()
    table.keyboard.press("Tab")
    for number in range(30, 36):
        served.page.caption(f"Line {number}.")
    last = table.get_by_text("Line 35.")
    expect(last).to_have_class("current")
    expect(last).to_be_in_viewport(ratio=0.9, timeout=500)
    table.locator("#captions").press("Home")
    expect(table.get_by_text("Line 0.")).to_be_in_viewport()
    table.locator("#captions").press("End")
    expect(last).to_be_in_viewport(ratio=0.9, timeout=2000)
    table.evaluate("captions.scrollTop = captions.scrollHeight")
    expect(last).to_be_in_viewport(ratio=0.9, timeout=500)


def test_a_phone_that_is_asked_for_a_noise_shows_that_duels_token(served, browser):
    host = Hosted(served, "pyjamaparty", THREE)
    phones = {name: host.phone(browser, name) for name in THREE}
    duels = 0
    while duels < 4:
        host.type(host.table.question.words[0])
        duels += host.table.question.kind == "noise"
    phone, token = phones[host.table.question.player], host.table.match.view().duel.face_up
    host.shows(phone, f"The first token is a {token}.")
    assert f"A {token} lies face up." in phone.locator("#ring").get_attribute("aria-label")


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
    expect(table.locator(".which-room")).to_have_text("In the last room")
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
    expect(phone.locator("#notice")).to_contain_text(said(host)[before])
    expect(phone.locator("#notice")).to_be_in_viewport(timeout=2000)
    expect(phone.locator("#captions p")).to_have_count(len(said(host)) + 1)
