import gc
import os
import sys

import pytest
from hypothesis import settings

from testbed import model_cache

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# At Python's own threshold, an eighth of a dialogue test is spent on looking for cycles.
gc.set_threshold(50_000)


# Tests with these fixtures run in real time and mostly wait, so each kind has a worker of its own.
# The rest give way to them, and all to a sound server's, since sound that is late is lost.
_NICENESS = {"room": 0, "running_browser": 8, None: 14}


def _waits_for(item):
    return next((name for name in _NICENESS if name in item.fixturenames), None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if group := _waits_for(item):
            item.add_marker(pytest.mark.xdist_group(group))
        elif "speakers" in item.fixturenames:
            # Their hundreds of clips are slow to make, so only one worker makes them.
            item.add_marker(pytest.mark.xdist_group("speakers"))


def pytest_runtest_setup(item):
    if "PYTEST_XDIST_WORKER" in os.environ:
        so_far = os.getpriority(os.PRIO_PROCESS, 0)
        os.setpriority(os.PRIO_PROCESS, 0, max(so_far, _NICENESS[_waits_for(item)]))


@pytest.fixture(autouse=True, scope="session")
def _home_of_shared_fixtures(tmp_path_factory):
    """They are set up before a test's own home, and would write into the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLEEPOVER_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a fresh home, and downloads nothing."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SLEEPOVER_HOME", str(folder))
    monkeypatch.setenv("SLEEPOVER_OFFLINE", "1")
    monkeypatch.setenv("SLEEPOVER_WHISPER", str(model_cache.whisper()))
    return folder


@pytest.fixture(scope="session")
def vosk_model():
    return model_cache.vosk_model()


@pytest.fixture
def break_library(monkeypatch, tmp_path):
    """Makes a module raise that error on import, here and in every new process."""

    def broken(module, error):
        folder = tmp_path / "broken"
        folder.mkdir(exist_ok=True)
        (folder / f"{module}.py").write_text(f"raise {error}")
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder))
        monkeypatch.delitem(sys.modules, module, raising=False)

    return broken
