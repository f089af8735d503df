"""Keeps a copy of each Piper voice that renders in slices, and so in far less memory."""

import hashlib
import subprocess
import sys
from pathlib import Path


def sliced(voice: Path, cache: Path) -> Path:
    """The voice itself, if it is built in another way or the cache has no room for its copy."""
    name = hashlib.sha256(bytes(voice.resolve())).hexdigest()[:16]
    copy = cache / "sliced-voices" / f"{name}.onnx"
    if copy.is_file() and copy.stat().st_mtime_ns == voice.stat().st_mtime_ns:
        return copy
    # In a process of its own, which takes its memory away with it.
    rewrite = [sys.executable, "-m", "assistant.speech.piper_graph", str(voice), str(copy)]
    failed = subprocess.run(rewrite, stdin=subprocess.DEVNULL, capture_output=True).returncode
    return voice if failed else copy
