"""Joining and asking from a phone, beside the game, in Chromium with a real dialogue."""

from playwright.sync_api import expect

from assistant.dialogue import effects as do
from assistant.dialogue.memory import Memory
from assistant.engine.match import Seat
from testbed.table import FOUR, THREE
from testbed.web.browser import device, scan, watch
from tests.web.axe import violations
from tests.web.hosted import Hosted


def give_name(host, browser, name):
    phone = scan(device(browser), host.served.url, host.served.code)
    phone.locator("#join-name").fill(name)
    phone.keyboard.press("Enter")
    return phone


def is_told(host, phone, text):
    host.shows(phone, text, "#notice")
    expect(phone.locator("#reply")).to_be_in_viewport(ratio=0.99)


def hotel(served):
    host = Hosted(served, "do-not-disturb", THREE, do_not_disturb__secrets="phones")
    host.type("Zoe")
    return host


def test_phones_settle_their_names_side_by_side_and_the_code_stays_up(served, browser):
    host, table = Hosted(served), watch(browser, served.url)
    sean = give_name(host, browser, "I'm Sean.")
    host.shows(sean, "Sean", "#me")
    expect(sean.get_by_role("button", name="Give me a nickname")).to_be_hidden()
    shawn = give_name(host, browser, "Shawn")
    is_told(host, shawn, "Shawn sounds like Sean")
    assert violations(shawn) == []
    host.shows(give_name(host, browser, "will"), "Will", "#me")
    host.tap(shawn, "Call me Shawn the Panda")
    host.shows(shawn, "Shawn", "#me")
    expect(table.locator("h3 bdi")).to_have_text(["Sean", "Will", "Shawn"])
    expect(table.locator("#qr")).to_be_visible()

    sean.get_by_text("Change the game").click()
    host.tap(sean, "Change my name")
    sean.get_by_label("Another name").fill("Ana")
    sean.keyboard.press("Enter")
    host.shows(sean, "Ana", "#me")
    for line in ("done", "pyjamaparty", *["1"] * 9):
        host.type(line)
    table.reload()
    expect(table.locator("#qr")).to_be_hidden()
    for page in (table, sean):
        page.get_by_role("button", name="QR code").click()
        expect(page.locator("#qr")).to_be_in_viewport()


def test_a_taken_name_stops_no_other_phone_and_a_latecomer_gets_buttons(served, browser):
    host = hotel(served)
    leo, late = host.phone(browser, "Leo"), give_name(host, browser, "Leo")
    is_told(host, late, "We have a Leo already")
    expect(late.get_by_role("button", name="I am Leo")).to_be_visible()
    expect(leo.locator("#ask")).to_have_text("What does Zoe do?")
    host.tap(late, "Call me Panda")
    host.shows(late, "Panda", "#me")
    host.tap(late, "Join in")
    assert not [said for said in host.table.all(do.Say) if said.text.startswith("Panda, ")]


def test_a_name_waits_for_the_same_table_and_a_full_game_says_so_in_view(served, browser):
    host = Hosted(served, "pyjamaparty", memory=Memory(True, tuple(map(Seat, FOUR))))
    phone = give_name(host, browser, "Amelia")
    is_told(host, phone, "in a moment")
    host.tap(phone, "Yes")
    host.shows(phone, "Amelia", "#me")
    is_told(host, give_name(host, browser, "Oscar"), "This game is full")


def test_two_phones_each_confirm_their_own_change(served, browser):
    host = hotel(served)
    zoe, leo = (host.phone(browser, name) for name in THREE[:2])
    for phone, label in ((zoe, "Start again"), (leo, "Last round")):
        phone.get_by_text("Change the game").click()
        host.tap(phone, label)
    is_told(host, zoe, "Zoe, you asked for this. Shall I throw this game away")
    is_told(host, leo, "Leo, you asked for this. Shall I make this the last round?")
    assert violations(leo) == []
    host.tap(zoe, "No")
    host.tap(leo, "Yes")
    assert (host.table.match.is_last_round, host.table.state.results) == (True, ())


def test_finishing_takes_a_seat_and_a_yes_and_leaves_nobody_with_the_turn(served, browser):
    host = hotel(served)
    host.table.play_until("again")
    zoe, guest = host.phone(browser, "Zoe"), scan(device(browser), served.url, served.code)
    expect(guest.get_by_role("button", name="Play again")).to_be_visible()
    for label in ("Finish", "New players"):
        expect(guest.get_by_role("button", name=label)).to_have_count(0)
    for label in ("Finish", "No", "New players", "Yes"):
        host.tap(zoe, label)
    table = watch(browser, served.url)
    expect(table.locator("#turn")).to_have_text("Welcome!")
    for line in ("Ana, Bo", "done", "Do Not Disturb", "Ana", "quit"):
        host.type(line)
    table.reload()
    expect(table.locator("#turn")).to_have_text("Good night!")


def test_whoever_comes_back_finds_her_room_open(served, browser):
    host = hotel(served)
    zoe = host.phone(browser, "Zoe")
    host.type("Zoe is leaving")
    host.tap(zoe, "I'm back")
    host.shows(zoe, "It's your room")


def test_a_phone_returns_to_the_games_question_after_its_own_business(served, browser):
    host = hotel(served)
    leo = host.phone(browser, "Leo")
    leo.get_by_text("Change the game").click()
    for label in ("Change my name", "Call me Panda"):
        host.tap(leo, label)
    host.shows(leo, "Panda", "#me")
    expect(leo.get_by_role("button", name="Join in")).to_be_in_viewport()
    host.tap(leo, "Score")
    is_told(host, leo, "pillows")
    leo.evaluate("scrollTo(0, 0)")
    leo.reload()
    expect(leo.locator("#notice")).to_contain_text("pillows")
    expect(leo.get_by_role("button", name="Join in")).to_be_in_viewport()
