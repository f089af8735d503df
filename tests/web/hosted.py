"""A real dialogue behind a real page, with the test carrying each input from one to the other."""

import time

from playwright.sync_api import expect

from assistant.dialogue import effects as do
from testbed.table import Table
from testbed.web.browser import PATIENCE_MS, device, scan, sit


class Hosted:
    def __init__(self, served, *arguments, **changes):
        self.served, self._carried, self._shown = served, 0, 0
        self.table = Table(*arguments, typed_only=True, page__phones=True, **changes)
        self._publish()

    def type(self, line):
        self.table.type(line)
        self._publish()

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            for happened in self.served.delivered[self._carried :]:
                self._carried += 1
                self.table.send(happened)
            self._publish()
            if done():
                return
            assert time.monotonic() < deadline, [said.text for said in self.table.all(do.Say)][-6:]
            time.sleep(0.02)

    def shows(self, page, text, place="#ask"):
        self.until(lambda: text in (page.locator(place).text_content() or ""))

    def phone(self, browser, name, page=None):
        page = sit(scan(page or device(browser), self.served.url, self.served.code), name)
        self.until(lambda: name in self.table.state.phones)
        return page

    def tap(self, page, label):
        button = page.get_by_role("button", name=label, exact=True)
        self.until(button.is_visible)
        expect(button).to_be_enabled()
        sent = len(self.served.delivered)
        button.click()
        self.until(lambda: self._carried > sent)

    def _publish(self):
        page = self.served.page
        for effect in self.table.effects[self._shown :]:
            match effect:
                case do.Say(text, _, kind):
                    page.caption(text, kind)
                case do.Caption(text):
                    page.caption(text, "unspoken")
                case do.Show(screen, seats, guest):
                    page.show(screen, seats, guest)
                case _ if isinstance(effect, do.ToPhones):
                    page.to_phones(effect)
        self._shown = len(self.table.effects)
