"""The constants of a graph, where they lie in its file. The onnx library would keep 18 MB."""

import re
from mmap import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A TensorProto's type, name and length come just before its values.
_HEADER = rb"\x10(.)\x42.v%d\x4a[\x80-\xff]*[\x00-\x7f]"
_TYPES = {1: np.float32, 2: np.uint8, 3: np.int8}


def constant(graph: mmap, number: int, *shape: int) -> NDArray[Any]:
    """A view of the values named "v" and that number."""
    if not (header := re.search(_HEADER % number, graph, re.DOTALL)):
        raise ValueError(f"The graph has no constant {number}.")
    return np.ndarray(shape, _TYPES[header[1][0]], graph, header.end())
