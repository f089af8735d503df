"""The table view and the seat view in Chromium, driven without a host."""

import itertools
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
import segno
from playwright.sync_api import expect

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import PageCommand, PhoneSeen, SeatWanted, Tap
from assistant.engine.question import Option, Question
from assistant.presenting.screen import PlayerCard, SeatScreen
from testbed.table import THREE, Table
from testbed.web.browser import PHONE, choose_seat, device, join, scan, sit, watch, whisper
from testbed.web.screens import BEDROOM, CHOICES, HOTEL, IDLE, LOBBY, noise, sealed
from tests.web.axe import violations

# A page learns of its window's new size only at its next frame.
OVERFLOW = """async () => {
  await new Promise(requestAnimationFrame);
  const page = document.documentElement;
  return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
}"""
# Words that run over two lines, and names that are cut short.
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, box = text.parentElement;
    if (box.matches("bdi") && box.scrollWidth > box.clientWidth) broken.push(text.data);
    for (const word of text.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
CUT_SHORT = """() => [...document.querySelectorAll("#turn, h3, .guess, .guess bdi")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""
# Headless Chromium has no voices. This one notes what it is asked to say, and with which.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-GB", localService: false, default: true },
    { name: "local", lang: "en-GB", localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.name}: ${text}`);
"""


def show(served, page, screen, seats=IDLE):
    served.page.show(screen, seats)
    expect(page.locator("#title")).to_have_text(screen.title)


def test_a_phone_joins_and_plays_with_the_keyboard_alone(served, browser):
    phone = device(browser)
    phone.goto(served.address.join_url)
    expect(phone.get_by_role("textbox", name="What is the code?")).to_be_focused()
    phone.keyboard.type("1\n")
    expect(phone.get_by_role("alert")).to_contain_text("isn't the code")
    assert violations(phone) == []
    phone.keyboard.type(f"{served.code[:2]} {served.code[2:]}\n")
    expect(phone.get_by_role("heading", name="Who are you?")).to_be_focused()
    assert violations(phone) == []
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    served.wait_for(PhoneSeen("Zoe", 1))

    served.page.show(BEDROOM, IDLE | {"Zoe": noise(1)})
    expect(phone.get_by_role("heading", name="What noise do they make?")).to_be_focused()
    for key in ("Tab", "Tab", "Space"):
        phone.keyboard.press(key)
    served.wait_for(Tap(1, "Zoe", "oomph"))

    served.page.show(HOTEL, IDLE | {"Zoe": sealed(2)})
    expect(phone.get_by_role("button", name="Call the police")).to_be_enabled()
    phone.keyboard.press("3")
    expect(phone.get_by_role("heading", name="Locked in")).to_be_focused()
    served.wait_for(Tap(2, "Zoe", "police"))

    for button in phone.get_by_role("group", name="Ask the host").get_by_role("button").all():
        button.press("Enter")
    phone.get_by_label("in your own words").fill("who's winning?")
    phone.keyboard.press("Enter")
    served.wait_for(PageCommand("Zoe", "who's winning?"))
    table = Table("do-not-disturb", THREE)
    for command in served.inputs(PageCommand):
        table.send(command)
    assert " ".join(event["name"] for event in table.events("command")) == (
        "repeat wait score guesses why where-am-i players rules help undo pause resume score"
    )


def test_the_choosers_page_is_the_same_whatever_they_chose(served, browser):
    phone = join(browser, served.url, served.code, "Zoe")
    pages = set()
    for question_id, choice in enumerate(CHOICES):
        served.page.show(HOTEL, IDLE | {"Zoe": sealed(question_id)})
        phone.get_by_role("button", name=choice.label).click()
        expect(phone.locator("#ask")).to_have_text("Locked in")
        expect(phone.locator("#answers")).not_to_have_attribute("aria-disabled", "true")
        pages.add(phone.content())
    assert len(pages) == 1
    phone.reload()
    expect(phone.locator("#ask")).to_have_text("Locked in")
    expect(phone.locator("#answers button")).to_have_count(0)


def test_a_tap_that_the_network_lost_is_sent_again(served, browser):
    phone = device(browser)
    lines = []

    def lose_the_first_tap(line):
        host = line.connect_to_server()
        lines.append(line)

        def forward(message):
            if '"tap"' in message and len(lines) == 1:
                line.close()
            else:
                host.send(message)

        line.on_message(forward)

    phone.route_web_socket("**/socket", lose_the_first_tap)
    sit(scan(phone, served.url, served.code), "Zoe")
    served.page.show(HOTEL, IDLE | {"Zoe": sealed(1)})
    phone.get_by_role("button", name="Shut the door").click()
    expect(phone.locator("#ask")).to_have_text("Locked in")
    assert (len(lines), served.inputs(Tap)) == (2, [Tap(1, "Zoe", "shut")])


def test_a_phone_asks_for_the_new_code_when_the_host_restarts(serve, browser):
    first = serve()
    phone = join(browser, first.url, first.code, "Zoe")
    first.page.stop()
    expect(phone.get_by_text("Looking for the host")).to_be_visible()
    second = serve(port=urlsplit(first.url).port)
    phone.get_by_role("textbox", name="What is the code?").fill(second.code)
    phone.get_by_role("button", name="Come in").click()
    sit(phone, "Zoe")
    second.wait_for(PhoneSeen("Zoe", 1))


def test_a_second_phone_waits_for_consent(served, browser):
    served.phone("Zoe")
    phone = scan(device(browser), served.url, served.code)
    choose_seat(phone, "Zoe")
    expect(phone.get_by_text("Asking the table")).to_be_visible()
    served.page.to_phones(do.SettleClaim(served.inputs(SeatWanted)[0].claim_id, "granted"))
    expect(phone.locator("#me")).to_have_text("Zoe")


def test_a_whisper_is_spoken_by_a_local_voice_and_shown_only_on_request(served, browser):
    phone = device(browser)
    phone.add_init_script(VOICES)
    sit(scan(phone, served.url, served.code), "Zoe")
    served.page.show(HOTEL, IDLE | {"Zoe": SeatScreen(whisper="Tiger.", phone=1)})
    assert whisper(phone) == "Tiger."
    served.page.show(BEDROOM, IDLE | {"Zoe": SeatScreen(whisper="Tiger.", phone=1)})
    phone.get_by_role("button", name="Say it again").click()
    assert phone.evaluate("spoken") == ["local: Tiger."] * 2
    assert "Tiger." in phone.locator("#earbud").aria_snapshot()
    assert phone.locator("#whisper").bounding_box()["width"] <= 1
    phone.get_by_role("button", name="Show the words").click()
    assert phone.locator("#whisper").bounding_box()["width"] > 100

    served.page.show(HOTEL, IDLE | {"Zoe": SeatScreen(whisper="You shut the door.", phone=1)})
    assert whisper(phone, other_than="Tiger.") == "You shut the door."
    assert phone.locator("#whisper").bounding_box()["width"] <= 1

    phone.reload()
    unlock = phone.get_by_role("button", name="Tap to hear your words")
    expect(unlock).to_be_visible()
    assert phone.evaluate("spoken") == []
    unlock.click()
    phone.get_by_label("My screen reader says them").check()
    phone.get_by_role("button", name="Say it again").click()
    expect(phone.locator("#whisper")).to_have_attribute("aria-live", "assertive")
    assert phone.evaluate("spoken") == ["local: You shut the door."]


def test_without_a_wake_lock_a_blank_film_plays(served, browser):
    phone = device(browser)
    phone.add_init_script("delete Navigator.prototype.wakeLock")
    sit(scan(phone, served.url, served.code), "Zoe")
    expect(phone.locator("video")).to_have_js_property("readyState", 4)
    expect(phone.locator("video")).to_have_js_property("paused", False)
    # What an iPhone is reported to need.
    assert phone.evaluate("!film.muted && film.srcObject.getAudioTracks().length") == 1


def test_the_invitation_stays_while_a_seat_lacks_a_phone(served, browser):
    table = watch(browser, served.url)
    expect(table.locator("#invitation")).to_contain_text(served.code)
    expect(table.locator("#address")).to_have_text(urlsplit(served.address.join_url).netloc)
    rows = segno.make_qr(f"{served.address.join_url}/#{served.code}", error="m").matrix
    drawn = table.locator("#qr path").evaluate(
        """(path, side) => Array.from({ length: side }, (_, y) => Array.from({ length: side },
             (_, x) => +path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))))""",
        len(rows),
    )
    assert drawn == [list(row) for row in rows]
    served.phone("Zoe")
    leo = served.phone("Leo")
    expect(table.locator("#invitation")).to_be_hidden()
    leo.close()
    expect(table.locator("#invitation")).to_be_visible()
    expect(table.get_by_role("listitem").last).to_contain_text("Phone away")


def test_names_and_scenes_stay_text_and_nothing_comes_from_outside(served, browser):
    odd = "<i>{x}</i>&amp;\"'"
    phone = device(browser)
    requests, complaints = [], []
    phone.on("request", lambda request: requests.append(request.url))
    phone.on("console", lambda message: complaints.append(message.text))
    phone.on("pageerror", complaints.append)
    player = PlayerCard(odd, note=odd, place=odd)
    board = BEDROOM.board | {"beds": [0], "rugs": [1]}
    screen = replace(BEDROOM, players=(player,), scene=odd, question=odd, board=board)
    served.page.show(
        screen, {odd: SeatScreen(Question("", 0, (Option(odd, label=odd),)), odd, odd, 1)}
    )
    served.page.caption(odd)
    sit(scan(phone, served.url, served.code), odd)
    for place in (
        "#ask",
        "#answers",
        "#seat-scene",
        "#whisper",
        "#captions",
        "h3",
        ".facts strong",
    ):
        expect(phone.locator(place)).to_have_text(odd)
    assert phone.locator("i").count() == 0
    assert {urlsplit(url).netloc for url in requests} == {urlsplit(served.url).netloc}
    assert complaints == []


def test_the_board_is_told_in_words_and_moves_only_where_motion_is_welcome(served, browser):
    table = watch(browser, served.url)
    show(served, table, BEDROOM)
    expect(table.locator("#ring")).to_have_accessible_name(
        "The rugs, clockwise. red: Oluwaseun; yellow: empty; green: Zoe, Leo and "
        "Maximiliana-Josephine; blue: empty; purple: Mateusz. The die shows 2. "
        "A spider lies face up."
    )
    expect(table.locator(".pawn")).to_have_text(["Z", "L", "O", "Mx", "Mt"])
    expect(table.locator(".pawn").first).to_have_css("transition-duration", "0.6s")
    table.emulate_media(reduced_motion="reduce")
    expect(table.locator(".pawn").first).to_have_css("transition-duration", "0s")


@pytest.mark.parametrize("view", ["table", "seat"])
def test_axe_finds_nothing_in_light_or_dark(served, browser, view):
    served.page.caption("Welcome to the hotel.")
    served.page.caption("Knock, knock.")
    seated = view == "seat"
    page = join(browser, served.url, served.code, "Zoe") if seated else watch(browser, served.url)
    for theme, screen, seat in [
        ("dark", LOBBY, SeatScreen()),
        ("light", HOTEL, sealed(1, "Tiger.")),
        ("dark", replace(BEDROOM, winners=("Leo",)), noise(2)),
        ("dark", HOTEL, sealed(3, "Tiger.")),
        ("light", BEDROOM, noise(4)),
    ]:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        show(served, page, screen, IDLE | {"Zoe": seat})
        assert violations(page) == []


def test_a_full_table_fits_a_television_and_never_scrolls_sideways(served, browser):
    table = watch(browser, served.url)
    phone = join(browser, served.url, served.code, "Zoe", viewport=PHONE | {"width": 320})
    for screen in (HOTEL, BEDROOM):
        show(served, table, screen)
        assert table.evaluate(OVERFLOW) == [0, 0]
    # A television at 250% zoom, and the page's own largest text on the narrowest phone.
    table.set_viewport_size({"width": 768, "height": 432})
    for _ in range(2):
        phone.get_by_role("button", name="Text size").click()
    expect(phone.locator("html")).to_have_css("font-size", "34px")
    for page, screen in itertools.product((table, phone), (HOTEL, BEDROOM)):
        show(served, page, screen, IDLE | {"Zoe": sealed(1, "Tiger.")})
        assert page.evaluate(OVERFLOW)[0] == 0


def test_eight_long_names_fit_a_small_laptop(served, browser):
    table = watch(browser, served.url, {"width": 1366, "height": 768})
    names = [
        f"{first} Maximiliana-Josephine Featherstone"
        for first in ["Zoe", "Leo", "Ann", "Bo", "Cy", "Di", "Eli", "Fay"]
    ]
    host = Table("do-not-disturb", names, do_not_disturb__secrets="keys")
    bedroom = Table("pyjamaparty", names[:5])
    for line in "111213123":
        host.type(line)
    bedroom.play_until("noise")
    for each in (host, bedroom):
        shown = each.latest(do.Show)
        show(served, table, shown.screen, shown.seats)
        expect(table.locator("#reveal li" if each is host else ".pawn")).to_have_count(
            7 if each is host else 5
        )
        for width, height in [(1366, 768), (1024, 700), (960, 540)]:
            table.set_viewport_size({"width": width, "height": height})
            assert table.evaluate(OVERFLOW) == [0, 0], (width, height)


def test_a_phone_fits_a_full_tables_reveal_and_answers_and_breaks_no_word(served, browser):
    names = ["Christopher", "Mohammed", "Alexandra", "Priya", "Oluwaseun", "Leo", "Zoe", "Marvin"]
    host = Table("do-not-disturb", names, do_not_disturb__secrets="phones")
    host.send(PhoneSeen("Christopher", 1))
    for line in "111213121":
        host.type(line)
    shown = host.latest(do.Show)
    served.page.show(shown.screen, shown.seats)
    served.page.caption("Christopher, shall we play Pyjamaparty?")
    phone = join(browser, served.url, served.code, "Christopher", reduced_motion="reduce")
    expect(phone.locator("#reveal li")).to_have_count(7)
    expect(phone.locator("#answers button").nth(2)).to_be_in_viewport(ratio=1)
    assert phone.evaluate(BROKEN_WORDS) == []
    for _ in range(2):
        phone.get_by_role("button", name="Text size").click()
    assert phone.evaluate(BROKEN_WORDS) == []
    asking = Question("", None, (Option("a", label="Pyjamaparty"),))
    seats = {"Christopher": SeatScreen(asking, "Christopher, Pyjamaparty?")}
    show(served, phone, replace(BEDROOM, players=(PlayerCard(names[0]),), winners=names[:1]), seats)
    assert phone.evaluate(BROKEN_WORDS) == []


def test_at_200_percent_the_size_button_stays_the_scores_are_near_and_nothing_is_covered(
    serve, browser
):
    served = serve()
    table = watch(browser, served.url, {"width": 1366, "height": 768})
    phone = join(browser, served.url, served.code, "Zoe")
    for page in (table, phone):
        show(served, page, replace(HOTEL, players=HOTEL.players[:4]))
        place = page.locator("#text-size").bounding_box()
        for _ in range(2):
            page.mouse.click(place["x"] + 20, place["y"] + 20)
        expect(page.locator("#text-size")).to_have_text("Text size 200%")
        assert page.locator("#text-size").bounding_box() == place
    expect(table.locator(".score").last).to_be_in_viewport()
    served.page.stop()
    for page in (table, phone):
        expect(page.locator("#offline")).to_be_in_viewport()
        bar, below = (page.locator(part).bounding_box() for part in ("#offline", "main"))
        assert bar["y"] + bar["height"] <= below["y"]


@pytest.mark.parametrize("size", ["150", "200"])
def test_a_stored_text_size_keeps_question_caption_and_picture_in_view(served, browser, size):
    table = device(browser, {"width": 1366, "height": 768}, reduced_motion="reduce")
    table.add_init_script(f"localStorage.setItem('size', '{size}')")
    for screen, picture in ((HOTEL, "#scene"), (BEDROOM, "#ring")):
        served.page.show(screen, IDLE)
        served.page.caption("Zoe lands on the same rug as Leo, so they have a duel! " * 2)
        table.goto(served.url)
        for part in ("#question", ".current", picture):
            expect(table.locator(part)).to_be_in_viewport(ratio=0.95)
        assert (table.evaluate(BROKEN_WORDS), violations(table)) == ([], [])


def test_no_name_is_cut_short(served, browser):
    table = watch(browser, served.url, {"width": 1366, "height": 768}, reduced_motion="reduce")
    names = [f"María Fernanda de los Ángeles y {last}" for last in ("González", "Gómez")]
    host = Table("do-not-disturb", ["محمد عبد الرحمن بن عبد العزيز الهاشمي", *names])
    host.type(host.question.words[0])
    for line in ("ready", "join", "join", "shut"):
        host.type(line)
    show(served, table, host.latest(do.Show).screen)
    expect(table.locator("#reveal li bdi")).to_have_text(names)
    expect(table.locator("#turn")).to_have_text(f"{names[0]}’s turn")  # noqa: RUF001
    assert table.evaluate(CUT_SHORT) == []


def test_a_right_to_left_name_does_not_turn_a_sentence_round(served, browser):
    table, sentence = watch(browser, served.url), "محمد, علي and Zoe: roll!"
    served.page.caption(sentence)
    show(served, table, replace(HOTEL, question=sentence))
    for place in ("#captions p", "#question"):
        expect(table.locator(place)).to_have_text(sentence)
        expect(table.locator(place)).to_have_css("direction", "ltr")
        first, second = (name.bounding_box()["x"] for name in table.locator(f"{place} bdi").all())
        assert first < second
    served.page.caption("هناك تمساح كبير يستحم في الحمام، ويأكل الكعك.")
    expect(table.locator("#captions p").last).to_have_css("direction", "rtl")
