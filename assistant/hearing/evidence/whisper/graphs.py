"""Turns Whisper tiny's published weights into two 8-bit ONNX graphs, once, after the download.

Its makers publish it for PyTorch, which is too heavy to ship. These graphs also differ from the
usual exports: the encoder takes a few seconds instead of thirty, and the decoder a tree of texts.
"""

import sys
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import safe_open

from assistant.hearing.evidence.whisper.constants import RUN, packed
from assistant.hearing.evidence.whisper.model import GRAPHS_VERSION, VERSION_FILE

_LAYERS = 4
_HEADS = 6
_WIDTH = 384
_FLOAT = onnx.TensorProto.FLOAT
_WHOLE = onnx.TensorProto.INT64
_CONTRIBUTED = ("Gelu", "MatMulNBits")


def convert(weights: Path, folder: Path) -> None:
    with safe_open(weights, "np") as tensors:  # type: ignore[no-untyped-call, unused-ignore]
        _encoder(_Graph(tensors), folder / "encoder.onnx")
        _decoder(_Graph(tensors), folder / "decoder.onnx")
    (folder / VERSION_FILE).write_text(f"{GRAPHS_VERSION}\n", "ascii")


def _encoder(graph: "_Graph", file: Path) -> None:
    """From a mel spectrogram to the keys and values that each layer of the decoder attends to."""
    x = "mel"
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = graph.op("Gelu", graph.op("Conv", x, *graph.pair(name), pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, np.array([0])))
    x = graph.op("Add", x, graph.op("Gather", graph["encoder.embed_positions.weight"], "places"))
    for layer in (f"encoder.layers.{n}" for n in range(_LAYERS)):
        x = graph.feed_forward(layer, graph.attend(f"{layer}.self_attn", x))
    x = graph.norm("encoder.layer_norm", x)
    heard = [
        part
        for n in range(_LAYERS)
        for part in graph.keys_and_values(f"decoder.layers.{n}.encoder_attn", x)
    ]
    graph.save(file, {"mel": _FLOAT, "places": _WHOLE}, heard)


def _decoder(graph: "_Graph", file: Path) -> None:
    """The log-probability of every token after each of some. `mask` says what each follows."""
    table = graph["decoder.embed_tokens.weight"]
    scales = np.abs(table).max(axis=1, keepdims=True) / 127
    rows = graph.op("Gather", np.round(table / scales).astype(np.int8), "tokens")
    x = graph.op("Mul", graph.op("Cast", rows, to=_FLOAT), graph.op("Gather", scales, "tokens"))
    x = graph.op("Add", x, graph.op("Gather", graph["decoder.embed_positions.weight"], "places"))
    heard = [f"heard{n}" for n in range(2 * _LAYERS)]
    for n in range(_LAYERS):
        layer = f"decoder.layers.{n}"
        x = graph.attend(f"{layer}.self_attn", x, mask="mask")
        x = graph.attend(f"{layer}.encoder_attn", x, heard[2 * n : 2 * n + 2])
        x = graph.feed_forward(layer, x)
    x = graph.norm("decoder.layer_norm", x)
    inputs = {"tokens": _WHOLE, "places": _WHOLE} | dict.fromkeys(("mask", *heard), _FLOAT)
    graph.save(file, inputs, [graph.op("LogSoftmax", graph.times(x, table))])


class _Graph:
    """A value is known by its name. An array becomes a constant."""

    def __init__(self, tensors: Any) -> None:
        self._tensors = tensors
        self._names = map("v{}".format, count())
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def __getitem__(self, name: str) -> NDArray[Any]:
        return np.asarray(self._tensors.get_tensor(f"model.{name}"))

    def pair(self, name: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output, domain = next(self._names), "com.microsoft" if kind in _CONTRIBUTED else ""
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def times(self, x: str, weights: NDArray[Any]) -> str:
        outputs, inputs = weights.shape
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": RUN}
        return self.op("MatMulNBits", x, *packed(weights), accuracy_level=4, **shape)

    def linear(self, name: str, x: str) -> str:
        weights, bias = self.pair(name)
        return self.op("Add", self.times(x, weights), bias)

    def norm(self, name: str, x: str) -> str:
        return self.op("LayerNormalization", x, *self.pair(name))

    def keys_and_values(self, name: str, x: str) -> list[str]:
        scaled = self[f"{name}.k_proj.weight"] * np.float32(_WIDTH / _HEADS) ** -0.5
        values = self.linear(f"{name}.v_proj", x)
        return [self._by_head(self.times(x, scaled), [1, 2, 0]), self._by_head(values, [1, 0, 2])]

    def attend(self, name: str, x: str, heard: list[str] | None = None, mask: str = "") -> str:
        normed = self.norm(f"{name}_layer_norm", x)
        keys, values = heard or self.keys_and_values(name, normed)
        queries = self._by_head(self.linear(f"{name}.q_proj", normed), [1, 0, 2])
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.op("Reshape", mixed, np.array([-1, _WIDTH]))
        return self.op("Add", x, self.linear(f"{name}.out_proj", joined))

    def feed_forward(self, layer: str, x: str) -> str:
        wide = self.linear(f"{layer}.fc1", self.norm(f"{layer}.final_layer_norm", x))
        return self.op("Add", x, self.linear(f"{layer}.fc2", self.op("Gelu", wide)))

    def save(self, file: Path, inputs: dict[str, Any], outputs: list[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            file.stem,
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, _FLOAT, None) for name in outputs],
            self._constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), file)

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, next(self._names)))
        return self._constants[-1].name

    def _by_head(self, x: str, order: list[int]) -> str:
        split = self.op("Reshape", x, np.array([-1, _HEADS, _WIDTH // _HEADS]))
        return self.op("Transpose", split, perm=order)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
