"""Paths for the recognisers' native code, which on Windows can't open one that isn't ASCII."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

ONLY_ASCII = sys.platform == "win32"


@contextmanager
def reachable(folder: Path) -> Iterator[str]:
    """A name for the folder that holds while a model is loaded from it."""
    if ONLY_ASCII and not str(folder).isascii():
        with chdir(folder):
            yield "."
    else:
        yield str(folder)
