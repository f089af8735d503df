"""The decoder's table of tokens. It takes 20 MB and few rows are ever read, so it stays on disk."""

import re
from mmap import ACCESS_READ, mmap
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Its name and length come just before its values. The onnx library would keep 18 MB to find it.
_HEADER = rb"\x42\x02v0\x4a[\x80-\xff]*[\x00-\x7f]"
_SHAPE = 51864, 384


def token_table(decoder: Path) -> NDArray[np.int8]:
    """The graph's first constant, "v0"."""
    with decoder.open("rb") as file:
        graph = mmap(file.fileno(), 0, access=ACCESS_READ)
    if not (header := re.search(_HEADER, graph)):
        raise ValueError("The graph has no table of tokens.")
    return np.ndarray(_SHAPE, np.int8, graph, header.end())
