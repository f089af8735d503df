"""A whole evening from a phone, and slips of the thumb, in Chromium with a real dialogue."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from assistant.dialogue import effects as do
from assistant.dialogue.inputs import Tap
from assistant.dialogue.state import Plan
from testbed.table import THREE, Table
from testbed.web.browser import choose_seat, device, scan, watch
from tests.web.axe import violations
from tests.web.hosted import Hosted


def hotel(served, secrets="phones", players=THREE, **changes):
    host = Hosted(served, "do-not-disturb", players, do_not_disturb__secrets=secrets, **changes)
    host.type("Zoe")
    return host


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_phone_runs_the_lobby_and_leaves_and_comes_back(served, browser):
    host, phone = Hosted(served), scan(device(browser), served.url, served.code)
    phone.get_by_label("Your name").fill("Ana")
    assert violations(phone) == []
    phone.keyboard.press("Enter")
    host.shows(phone, "Ana", "#me")
    host.shows(phone, "Who else is playing?")
    phone.get_by_label("A name").fill("Ben")
    phone.get_by_role("button", name="Add", exact=True).click()
    host.until(lambda: len(host.table.state.seats) == 2)
    for label in ("That's everyone", "Add a computer"):
        host.tap(phone, label)
    expect(phone.get_by_role("button", name="Short game")).to_be_enabled()
    expect(phone.locator("#captions p").filter(has_text="One computer")).to_be_in_viewport()
    assert violations(phone) == []
    for label in ("Use phones", "Do Not Disturb", "Ana"):
        host.tap(phone, label)
    match = host.table.match
    assert ([seat.name for seat in match.seats], match.rules.secrets) == (
        ["Ana", "Ben", "Biscuit"],
        "phones",
    )
    phone.get_by_text("Change the game").click()
    for label in ("I'm leaving", "Yes"):
        host.tap(phone, label)
    assert host.table.state.seats[0].computer
    host.tap(phone, "I'm back")
    assert not host.table.state.seats[0].computer


def test_a_phone_with_no_seat_carries_on_a_saved_game_and_a_latecomer_joins_by_phone(
    served, browser
):
    host = Hosted(served, plan=Plan(unfinished=Table("pyjamaparty", THREE).saved))
    phone = scan(device(browser), served.url, served.code)
    host.tap(phone, "Yes")
    phone.get_by_label("Not here? Your name").fill("Amelia")
    phone.keyboard.press("Enter")
    host.shows(phone, "Amelia", "#me")
    assert len(host.table.match.seats) == 4


def test_a_scene_is_typed_on_a_phone(served, browser):
    host, scene = hotel(served), "<b>Gran</b> is up the chimney" + ", and still climbing" * 20 + "."
    phone = host.phone(browser, "Leo")
    phone.get_by_text("Change the game").click()
    host.tap(phone, "Add a scene")
    host.shows(phone, "Type your scene", "#notice")
    phone.get_by_role("textbox", name="Your scene").fill(f"Look: {scene}")
    phone.get_by_role("button", name="OK", exact=True).click()
    host.until(lambda: host.table.state.own_scenes)
    host.type("another scene")
    host.shows(phone, f"Look: {scene}", "#seat-scene")


def test_a_double_tap_on_a_name_takes_the_seat_and_seals_nothing(served, browser):
    host, phone = hotel(served), scan(device(browser), served.url, served.code)
    name = phone.get_by_role("button", name="Priya")
    expect(name).to_be_enabled()
    phone.clock.install()
    phone.clock.pause_at(2e9)
    name.click()
    host.until(phone.get_by_role("button", name="Join in").is_visible)
    phone.mouse.click(*middle(phone.get_by_role("button", name="Join in")))
    phone.clock.run_for(600)
    host.tap(phone, "Shut the door")
    assert [tap.value for tap in served.inputs(Tap)] == ["shut"]


def test_the_last_tap_on_garlic_does_not_roll(served, browser):
    host = Hosted(served, "pyjamaparty", THREE, seed=14)
    for line in ("Leo", "roll"):
        host.type(line)
    slow = host.phone(browser, "Priya")
    expect(slow.get_by_role("button", name="Garlic!")).to_be_enabled()
    slow.clock.install()
    slow.clock.pause_at(2e9)
    host.type("garlic")
    roll = slow.get_by_role("button", name="Roll", exact=True)
    host.until(roll.is_visible)
    slow.clock.run_for(800)
    slow.mouse.click(*middle(roll))
    slow.clock.run_for(500)
    assert served.inputs(Tap) == []
    host.tap(slow, "Roll")


def test_undo_changes_ones_own_choice_and_anothers_needs_the_table(served, browser):
    host = hotel(served)
    zoe, leo = (host.phone(browser, name) for name in THREE[:2])
    host.tap(zoe, "Join in")
    host.tap(leo, "Call the police")
    host.tap(zoe, "Undo")
    assert host.table.match.view().answered == (1,)
    host.tap(zoe, "Undo")
    host.shows(leo, "Zoe wants to take back Leo's answer")
    host.shows(zoe, "Asking the others: Zoe wants")
    expect(zoe.get_by_role("button", name="Yes")).to_be_hidden()
    host.tap(leo, "No")
    host.shows(leo, "Locked in")


@pytest.mark.parametrize("down_for_long", [False, True])
def test_a_tap_without_a_network_arrives_or_the_phone_says_so(served, browser, down_for_long):
    host, phone, lines, down = hotel(served), device(browser), [], []

    def connect(line):
        if down:
            line.close()
        else:
            lines.extend([line, server := line.connect_to_server()])
            line.on_message(lambda message: down or server.send(message))

    phone.route_web_socket("**/socket", connect)
    host.phone(browser, "Leo", phone)
    down.append(True)
    phone.get_by_role("button", name="Shut the door").click()
    lines[0].close()
    expect(phone.locator("#ask")).to_have_text("Not sent yet. Still trying…")
    if down_for_long:
        lines[1].close()
        host.until(lambda: phone.title() and "Leo" not in host.table.state.phones)
    down.clear()
    if down_for_long:
        host.shows(phone, "didn't reach the host", "#unsent")
        host.tap(phone, "Shut the door")
    else:
        expect(phone.locator("#ask")).to_have_text("Locked in")
        assert [tap.value for tap in served.inputs(Tap)] == ["shut"]


def test_locked_in_is_always_true(served, browser):
    host = hotel(served, "earbuds", do_not_disturb__real_cards=True)
    phone = host.phone(browser, "Zoe")
    host.type("1")
    phone.reload()
    host.shows(phone, "Locked in")
    host.type("1")
    host.type("1")
    host.shows(phone, "Leo’s turn")  # noqa: RUF001


def test_asking_for_a_seat_ends_in_the_true_outcome(served, browser):
    host = hotel(served)
    host.phone(browser, "Zoe")
    other = scan(device(browser), served.url, served.code)
    host.type("1")
    choose_seat(other, "Zoe")
    host.until(lambda: host.table.question.is_yes_or_no)
    host.type("undo")
    host.shows(other, "Nobody answered", "#notice")


def test_a_lone_player_whose_phone_died_gets_back_in(served, browser):
    host = hotel(served, players=["Zoe"])
    host.phone(browser, "Zoe").context.close()
    host.until(lambda: not host.table.state.phones)
    other = scan(device(browser), served.url, served.code)
    choose_seat(other, "Zoe")
    host.shows(other, "Zoe", "#me")


def test_a_stop_is_told_and_the_next_host_has_its_own_captions_and_no_old_invitation(
    serve, browser
):
    served = serve()
    host = hotel(served)
    table, phone = watch(browser, served.url), host.phone(browser, "Leo")
    expect(table.locator("#invitation")).to_be_visible()
    served.page.stop("stopped")
    for page in (table, phone):
        expect(page.locator("#offline")).to_have_text("The game is saved and stopped.")
    expect(phone.locator("#seat")).to_be_hidden()
    assert table.evaluate("fetch('/art.svg').then((art) => art.ok)")
    expect(table.locator("#invitation")).to_be_hidden()
    later = serve(phones=False, port=urlsplit(served.url).port)
    resumed = Hosted(later, plan=Plan(unfinished=host.table.saved, resume_at_once=True))
    said = [each.text for each in resumed.table.all(do.Say)]
    expect(table.locator("#captions p")).to_have_text(said)
    expect(table.locator("#invitation")).to_be_hidden()
