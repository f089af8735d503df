import json
import random
import shutil
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGED = ["assistant", "audio", "grammars", "requirements", "scripts"]
PACKAGED += [".gitignore", "LICENSE", "README.md", "config.yaml", "pyproject.toml"]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, in a folder with a space in its name."""
    copy = tmp_path / "my games"
    copy.mkdir()
    for name in PACKAGED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy / name)
    return copy


@pytest.fixture
def package_manager(tmp_path):
    """A folder for PATH, whose apt-get and sudo only note what they were asked."""
    folder = tmp_path / "tools"
    folder.mkdir()
    programs = {
        "apt-get": f'echo "$*" >>"{folder}/asked"; case "$*" in *chromium*) exit 100;; esac',
        "sudo": '[ "$1" = -n ] && shift; [ "$1" = true ] || exec "$@"',
    }
    for name, program in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{program}\n")
        (folder / name).chmod(0o755)
    (folder / "asked").touch()
    return folder


@pytest.fixture
def play_typed(tmp_path):
    """Plays a game to its end through a command, by its events file, and returns the events."""

    def play(command, game):
        file = tmp_path / f"{game}.jsonl"
        file.touch()
        options = ["--text", "--players", "Zoe,Leo,Priya", "--seed", "1", "--events", file]
        host = subprocess.Popen(
            [command, "play", game, *options],
            cwd=tmp_path,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
        )
        try:
            events = _answer_until_the_end(host, file)
            host.communicate(timeout=60)
        finally:
            host.kill()
        assert host.returncode == 0
        return events

    return play


def _answer_until_the_end(host, file):
    chance = random.Random(1)
    events, line, deadline = [], b"", time.monotonic() + 120
    with file.open("rb") as stream:
        while not events or events[-1]["type"] != "end":
            assert time.monotonic() < deadline, events[-5:]
            running = host.poll() is None
            line += stream.readline()
            if not line.endswith(b"\n"):
                assert running, events[-5:]
                time.sleep(0.002)
                continue
            events.append(json.loads(line))
            line = b""
            if events[-1]["type"] == "prompt":
                host.stdin.write(f"{chance.choice(events[-1]['options'])}\n".encode())
                host.stdin.flush()
    return events
