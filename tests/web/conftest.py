import time

import pytest

from assistant.games import GAMES
from assistant.web import network
from assistant.web.server import Page
from testbed.web.browser import chromium
from testbed.web.screens import IDLE, LOBBY
from tests.web.wire import PATIENCE, Wire, elsewhere


class Served:
    """A running page, and what it has delivered to the host."""

    def __init__(self, phones, port):
        self.delivered = []
        self.wires = []
        self.page = Page(self.delivered.append, GAMES.folders, phones=phones, port=port)
        self.address = self.page.start()
        self.url, self.code = self.address.url, self.address.code
        self.page.show(LOBBY, IDLE)

    def wire(self, source=None, **hello):
        self.wires.append(Wire(self.url, source or elsewhere(len(self.wires)), **hello))
        return self.wires[-1]

    def phone(self, name):
        return self.wire(code=self.code).sit(name)

    def inputs(self, kind):
        return [item for item in self.delivered if isinstance(item, kind)]

    def wait_for(self, item):
        deadline = time.monotonic() + PATIENCE
        while item not in self.delivered:
            assert time.monotonic() < deadline, f"{item} never came, only {self.delivered}"
            time.sleep(0.01)


@pytest.fixture
def serve(monkeypatch):
    """Starts pages on a computer with no network, so that they listen on loopback alone."""
    monkeypatch.setattr(network, "local_network_address", lambda: None)
    running = []

    def start(phones=True, port=0):
        running.append(Served(phones, port))
        return running[-1]

    yield start
    for served in running:
        served.page.stop()
        for wire in served.wires:
            wire.close()


@pytest.fixture
def served(serve):
    return serve()


# Playwright holds the thread's event loop while it runs, so it mustn't outlive the module.
@pytest.fixture(scope="module")
def running_browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    yield running_browser
    for context in running_browser.contexts:
        context.close()
