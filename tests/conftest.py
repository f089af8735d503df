import pytest
from hypothesis import settings

from scripts.testbed import models

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
