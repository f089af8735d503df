"""The installed command with sound, Piper, Vosk and Whisper, in a network namespace of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.storage.downloads.catalogue import VOSK_NAME
from testbed import model_cache
from testbed.pulse import Room
from testbed.running import BRISK

ROOT = Path(__file__).resolve().parents[2]
OURS = (".cache/sleepover", ".config/sleepover", ".local/share/sleepover")


@pytest.fixture
def room():
    with Room() as room:
        yield room


def sealed_evening(room, user):
    """As a user's own terminal starts it: ONNX Runtime keeps quiet where it sees CI's variables."""
    (user / OURS[1]).mkdir(parents=True)
    (user / OURS[1] / "config.yaml").write_text(BRISK)
    env = {name: room.variables[name] for name in room.variables if "XDG" not in name}
    env |= {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "LANG": "C.UTF-8"}
    env |= {"HOME": str(user), "TMPDIR": str(user), "PULSE_COOKIE": str(room.folder / "cookie")}
    script = Path(__file__).with_name("sealed_evening.py")
    command = ["unshare", "--net", "--map-root-user", sys.executable, script]
    done = subprocess.run(command, env=env, cwd=user, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    files = [str(path.relative_to(user)) for path in user.rglob("*") if not path.is_dir()]
    assert [file for file in files if not file.startswith(OURS)] == []
    return json.loads(done.stdout)


@pytest.mark.quick
def test_with_its_models_at_hand_nothing_is_sent_or_left(room, tmp_path, vosk_model):
    cache = tmp_path / "user" / OURS[0]
    cache.mkdir(parents=True)
    (cache / VOSK_NAME).symlink_to(vosk_model)
    for folder in (model_cache.whisper(), model_cache.piper_voice().parent):
        (cache / folder.name).symlink_to(folder)
    assert sealed_evening(room, tmp_path / "user") == {"requests": [], "attempts": 0}
    assert list(cache.glob("sound-models/*")), "Vosk was never loaded"


def test_a_first_evening_asks_only_for_its_models(room, tmp_path):
    seen = sealed_evening(room, tmp_path / "user")
    hosts = {request.split()[1] for request in seen["requests"]}
    assert hosts == {"alphacephei.com:443", "huggingface.co:443"}
    assert seen["attempts"] == len(seen["requests"])
