"""The demo's WAV file. A tag in its header tells it from anybody else's recording."""

from pathlib import Path
from typing import Any

from assistant.errors import UserError

_TAG = "Sleepover demo"
_HEADER_BYTES = 128


def is_a_demo_recording(path: Path) -> bool:
    """Raises OSError."""
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    return header.startswith(b"RIFF") and f"{_TAG} (libsndfile".encode() in header


def open_recording(path: Path, rate: int) -> Any:
    # Imported here, so that typed play loads no audio library.
    import soundfile

    try:
        # libsndfile doesn't say why a file can't be opened.
        with path.open("ab"):
            recording = soundfile.SoundFile(path, "w", rate, 1, "PCM_16", format="WAV")
    except OSError as error:
        raise UserError(f"I can't write {path}: {error.strerror}.") from None
    except soundfile.LibsndfileError as error:
        raise UserError(f"I can't write {path}: {error.error_string}") from None
    # libsndfile adds its own name to this field, and writes the header with the first samples.
    recording.software = _TAG
    recording.buffer_write(bytes(2), "int16")
    return recording
