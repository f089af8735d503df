"""Runs the real `sleepover play` with the page, in typed mode."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.page.wire import PATIENCE


class Running:
    def __init__(self, process, folder):
        self.process = process
        self._folder = folder

    def events(self, kind):
        file = self._folder / "events.jsonl"
        # The last piece is empty, or a line that is still being written.
        lines = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
        return [event for event in map(json.loads, lines) if event["type"] == kind]

    def wait_for(self, kind):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.events(kind)):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise RuntimeError(f"No {kind} event came:\n{self.output()}")
            time.sleep(0.02)
        return found[-1]

    def output(self):
        return (self._folder / "output.txt").read_text(encoding="utf-8")


@contextmanager
def playing(folder, game, players, *options):
    """The host, with its home in `folder`. Nothing is typed, and input ends with the block."""
    command = [sys.executable, "-m", "assistant"]
    command += ["play", game, "--text", "--players", ",".join(players), "--port", "0"]
    command += ["--events", str(folder / "events.jsonl"), *options]
    environment = os.environ | {"SLEEPOVER_HOME": str(folder / "home"), "SLEEPOVER_OFFLINE": "1"}
    with (
        (folder / "output.txt").open("wb") as output,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, stderr=output, env=environment
        ) as process,
    ):
        try:
            yield Running(process, folder)
            process.stdin.close()
            process.wait(PATIENCE)
        finally:
            process.kill()
