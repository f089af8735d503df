"""The changes as the listener reads them: by the numbers of the constants in its encoder."""

import numpy as np
import onnx

from fitting.whisper.network import MATRICES
from testbed import model_cache

# The graph has the scale of attention in its keys' weights.
_KEY_SCALE = 1 / 8
# The share of each change that is kept. The whole of it suits the fit's voices, but people less.
_KEPT = 0.6


def constants():
    """Each matrix's name, with its number and its scale in the graph."""
    nodes = onnx.load(model_cache.whisper() / "encoder.onnx").graph.node
    numbers = (int(node.input[1][1:]) for node in nodes if node.op_type in ("Conv", "MatMulNBits"))
    scales = (_KEY_SCALE if name.endswith("k_proj") else 1 for name in MATRICES)
    return [*zip(MATRICES, numbers, scales, strict=True)]


def save(network, file):
    arrays, ours = {}, constants()
    for (_, number, scale), change in zip(ours, network.changes, strict=True):
        arrays[f"{number}-up"] = (_KEPT * scale * change.up).detach().half().numpy()
        arrays[f"{number}-down"] = change.down.detach().half().numpy()
    np.savez(file, constants=[number for _, number, _ in ours], **arrays)
