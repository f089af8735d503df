"""Drives the system's Firefox over WebDriver BiDi, which Playwright needs its own build for."""

import itertools
import json
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

from testbed.processes import wait_until

# Every name leads to this computer, so that it calls nobody.
PREFERENCES = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0}


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "The page's tests need Firefox on PATH"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        settings = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items())
        Path(profile, "user.js").write_text("\n".join(settings))
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                found = Path(profile, "WebDriverBiDiServer.json")
                wait_until(lambda: found.exists() and found.read_text().endswith("}"), 60)
                port = json.loads(found.read_text())["ws_port"]
                with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:
                    yield Firefox(socket)
            finally:
                process.terminate()


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self.call("session.new", capabilities={})

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url, viewport):
        """In a window with storage of its own."""
        user = self.call("browser.createUserContext")["userContext"]
        context = self.call("browsingContext.create", type="window", userContext=user)["context"]
        self.call("browsingContext.setViewport", context=context, viewport=viewport)
        self.call("browsingContext.navigate", context=context, url=url, wait="complete")
        return Window(self, context)


class Window:
    def __init__(self, browser, context):
        self._browser, self._context = browser, context

    def evaluate(self, expression):
        reply = self._browser.call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def shows(self, place, text):
        shown = f"document.querySelector({json.dumps(place)})"
        visible_text = f"{shown}?.checkVisibility() ? {shown}.textContent : ''"
        wait_until(lambda: text in self.evaluate(visible_text), 30)

    def tap(self, label):
        """With a real pointer, once the button is there and has settled."""
        middle = f"""(() => {{
          const button = [...document.querySelectorAll("button, input")].find((each) =>
            each.checkVisibility() && !each.closest("[aria-disabled]") &&
            [each.innerText.trim(), each.id].includes({json.dumps(label)}));
          button?.scrollIntoView({{ block: "center" }});
          const box = button?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        }})()"""
        places = []
        wait_until(lambda: places.append(self.evaluate(middle)) or places[-1], 30)
        x, y = places[-1]
        presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def type(self, text):
        self._perform(
            "key", *({"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp"))
        )

    def reload(self):
        self._browser.call("browsingContext.reload", context=self._context, wait="complete")

    def _perform(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self._browser.call("input.performActions", context=self._context, actions=[source])
