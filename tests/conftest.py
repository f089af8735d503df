import os

import pytest
from hypothesis import settings

from scripts.testbed import models

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests on a sound server run in real time. One worker takes them, ahead of its others."""
    for item in items:
        if "room" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("room"))


def pytest_runtest_setup(item):
    """The rest give way to them, since sound that is late is lost."""
    if "room" not in item.fixturenames and "PYTEST_XDIST_WORKER" in os.environ:
        os.setpriority(os.PRIO_PROCESS, 0, max(10, os.getpriority(os.PRIO_PROCESS, 0)))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a fresh home, and downloads nothing."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SLEEPOVER_HOME", str(folder))
    monkeypatch.setenv("SLEEPOVER_OFFLINE", "1")
    monkeypatch.setenv("SLEEPOVER_WHISPER", str(models.whisper()))
    return folder


@pytest.fixture(scope="session")
def vosk_model():
    return models.vosk_model()
