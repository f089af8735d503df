"""The constants of a graph, where they lie in its file. The onnx library would keep 18 MB."""

import re
from mmap import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Each run of this many weights has a scale of its own, and so has each run of activations.
RUN = 128
# A TensorProto's type, name and length come just before its values.
_HEADER = rb"\x10(.)\x42.v%d\x4a[\x80-\xff]*[\x00-\x7f]"
_TYPES = {1: np.float32, 2: np.uint8, 3: np.int8}


def packed(weights: NDArray[Any]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """A byte for each weight, and the scales."""
    runs = weights.reshape(len(weights), -1, RUN)
    scales = np.abs(runs).max(axis=2, keepdims=True) / 127
    return (np.round(runs / scales) + 128).astype(np.uint8), scales.ravel()


def unpacked(levels: NDArray[np.uint8], scales: NDArray[np.float32]) -> NDArray[np.float32]:
    runs = (levels.reshape(-1, RUN) - np.float32(128)) * scales[:, None]
    return np.asarray(runs.reshape(levels.shape), np.float32)


def constant(graph: bytearray | mmap, number: int, *shape: int) -> NDArray[Any]:
    """A view of the values named "v" and that number."""
    if not (header := re.search(_HEADER % number, graph, re.DOTALL)):
        raise ValueError(f"The graph has no constant {number}.")
    return np.ndarray(shape, _TYPES[header[1][0]], graph, header.end())
