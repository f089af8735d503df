"""The installed `sleepover` command as a child process, followed through its events."""

import json
import os
import random
import subprocess
import sysconfig
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sysconfig.get_path("scripts")) / "sleepover")
PATIENCE = 60
NAMES = "Zoe,Leo,Priya"
# How the host begins when it asks about what it half heard.
CHECKS = ("Was that", "Did you say")
# Every second of the host's voice is a second of listening.
BRISK_WORDS_PER_MINUTE = 280
# Settings for a spoken test.
BRISK = (
    f"host: {{teach: false, talk: brief}}\nvoice: {{words_per_minute: {BRISK_WORDS_PER_MINUTE}}}"
)


def typed_game(game="pyjamaparty", *options):
    return ("play", game, "--text", "--players", NAMES, "--seed", "1", *options)


def run(*arguments, typed="", **options):
    """The command from start to end, with all its input given at once."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300} | options
    return subprocess.run([COMMAND, *map(str, arguments)], input=typed, **options)


class Running:
    def __init__(self, *arguments, program=COMMAND, **options):
        self._folder = tempfile.TemporaryDirectory()
        folder = Path(self._folder.name)
        self._output, events = folder / "output", folder / "events"
        events.touch()
        self._file, self._partial, self._looked_at = events.open("rb"), b"", 0
        self._events = []
        with self._output.open("wb") as output:
            options = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output} | options
            command = [program, *map(str, arguments), "--events", events]
            self.process = subprocess.Popen(command, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self._file.close()
        self._folder.cleanup()

    def events(self, kind=None):
        *lines, self._partial = (self._partial + self._file.read()).split(b"\n")
        self._events += map(json.loads, lines)
        return [event for event in self._events if kind in (None, event["type"])]

    def next(self, kind, containing=""):
        """Waits for the first such event after the last one that this returned."""
        began = time.monotonic()
        while True:
            ended = self.process.poll() is not None
            self.events("")
            while self._looked_at < len(self._events):
                event = self._events[self._looked_at]
                self._looked_at += 1
                if event["type"] == kind and containing in event.get("text", ""):
                    return event
            waited = time.monotonic() - began
            assert not ended and waited < PATIENCE, f"no {kind} came:\n{self.output()}"
            # Soon enough to time a typed answer, and seldom enough to leave the cores alone.
            time.sleep(min(0.0005 + waited / 20, 0.02))

    def type(self, line):
        os.write(self.process.stdin.fileno(), line.encode() + b"\n")

    def answer(self, line):
        self.type(line)
        return self.next("prompt")

    def play(self, answers=10_000, seed=0):
        """Answers at random, and returns the prompt that is left open."""
        rng, prompt = random.Random(seed), self.next("prompt")
        for _ in range(answers):
            if prompt["kind"] == "again":
                break
            prompt = self.answer(rng.choice(prompt["options"]))
        return prompt

    def finish(self):
        """Ends the input, and gives the exit status."""
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode

    @property
    def scores(self):
        return self.events("scores")[-1]["scores"]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.events("say"))

    @property
    def checks(self):
        return sum(map(self.said.count, CHECKS))

    def output(self):
        return self._output.read_text(encoding="utf-8")
