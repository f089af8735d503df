"""The main flows in Firefox, through the real command. Nothing is typed or said."""

from testbed.running import Running
from testbed.web.browser import PHONE
from tests.web.firefox import firefox


def test_an_evening_from_two_phones_with_a_table_view():
    options = ("--text", "--phones", "--address", "127.0.0.1", "--port", "0", "--seed", "3")
    with firefox() as browser, Running(*options) as host:
        page = host.next("page")
        table = browser.open(page["url"], {"width": 1366, "height": 768})
        table.shows("#join-code", page["code"])
        ana, ben = phones = [
            browser.open(f"{page['join_url']}/#{page['code']}", PHONE) for _ in "AB"
        ]
        for phone, name in zip(phones, ("Ana", "Ben"), strict=True):
            phone.tap("join-name")
            phone.type(name)
            phone.tap("Join")
            phone.shows("#me", name)
        for label in ("That's everyone", "Use phones", "Do Not Disturb", "Ana", "Join in"):
            ana.tap(label)
        ana.shows("#ask", "Locked in")
        ana.reload()
        ana.shows("#ask", "Locked in")
        ben.tap("Join in")
        for window in (ben, table):
            window.reload()
            window.shows("#reveal", "Ana chose join in")
        assert table.evaluate("document.documentElement.scrollHeight") <= 768
        for line in ("switch games", "Ben"):
            host.type(line)
        ben.tap("Roll")
        ben.shows("#ring", "purple")
        host.type("quit")
        ben.shows("#offline", "The game is saved and stopped.")
        assert host.finish() == 0
        assert [event["value"] for event in host.events("heard")][-4:] == [
            None,
            None,
            "Ben",
            "roll",
        ]
