import pytest

from testbed.pulse import Room


@pytest.fixture
def room(monkeypatch):
    """Every process that the test starts is in this room."""
    with Room() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def without_portaudio(monkeypatch, tmp_path):
    """The real sounddevice, on a computer where the search for libraries finds nothing."""
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util\nctypes.util.find_library = lambda name: None\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
