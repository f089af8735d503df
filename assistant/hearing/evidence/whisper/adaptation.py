"""Changes Whisper's encoder to suit a word or two at a noisy table.

It was trained on thirty seconds of a near voice. `python -m fitting.whisper` fits a small change
to each weight matrix. They are added at each start, so new ones need no download.
"""

from pathlib import Path

import numpy as np

from assistant.hearing.evidence.whisper.constants import RUN, constant, packed, unpacked

ADAPTATION = Path(__file__).with_name("adaptation.npz")


def adapted(encoder: Path) -> bytes:
    graph = bytearray(encoder.read_bytes())
    with np.load(ADAPTATION) as changes:
        for number in map(int, changes["constants"]):
            up, down = (changes[f"{number}-{part}"].astype(np.float32) for part in ("up", "down"))
            weights = constant(graph, number, len(up), down.shape[1])
            if weights.dtype == np.float32:
                weights += up @ down
                continue
            scales = constant(graph, number + 1, weights.size // RUN)
            levels, scales[:] = packed(unpacked(weights, scales) + up @ down)
            weights[:] = levels.reshape(weights.shape)
    return bytes(graph)
