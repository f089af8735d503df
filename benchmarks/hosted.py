"""A PulseAudio room, and a fresh home for the installed command to play in."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from assistant.speech.sliced_voice import sliced
from testbed import model_cache
from testbed.pulse import Room


@contextmanager
def hosted_room(engine="piper", late_ms=None):
    """The room, and the host's environment."""
    with tempfile.TemporaryDirectory() as home, Room(late_ms) as room:
        voice = f"engine: {engine}, piper_voice: {model_cache.piper_voice()}"
        Path(home, "config.yaml").write_text(f"voice: {{{voice}}}\nhost: {{talk: brief}}")
        if engine == "piper":  # Only a voice's first start ever makes its copy.
            sliced(model_cache.piper_voice(), Path(home, "cache"))
        ours = {
            "SLEEPOVER_HOME": home,
            "SLEEPOVER_MODEL": str(model_cache.vosk_model()),
            "SLEEPOVER_WHISPER": str(model_cache.whisper()),
            "SLEEPOVER_OFFLINE": "1",
        }
        yield room, room.env | ours
