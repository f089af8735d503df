import shutil
from pathlib import Path

import pytest

from testbed.running import Running, typed_game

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
    """Plays a game to its end through a command, and returns its end events."""

    def play(command, game):
        with Running(*typed_game(game), program=command, cwd=tmp_path) as host:
            host.play()
            assert host.finish() == 0
            return host.events("end")

    return play
