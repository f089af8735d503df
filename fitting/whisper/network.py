"""Whisper tiny in PyTorch, with a small trainable change to each of some of its weights."""

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

_LAYERS = 4
_HEADS = 6
_IN_A_LAYER = (*(f"self_attn.{part}_proj" for part in ("v", "k", "q", "out")), "fc1", "fc2")
# Those that are changed, in the order of the encoder's graph.
MATRICES = (
    "encoder.conv1",
    "encoder.conv2",
    *(f"encoder.layers.{n}.{name}" for n in range(_LAYERS) for name in _IN_A_LAYER),
    *(f"decoder.layers.{n}.encoder_attn.{part}_proj" for n in range(_LAYERS) for part in "vk"),
)


class _Change(nn.Module):
    """Of low rank, so that it is small enough to ship and can't learn much by heart."""

    def __init__(self, weight, rank):
        super().__init__()
        outputs, inputs = weight.flatten(1).shape
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))


class Network(nn.Module):
    def __init__(self, weights, rank=0):
        """With no rank, it is Whisper as it was published."""
        super().__init__()
        self._weights = {n.removeprefix("model."): each for n, each in load_file(weights).items()}
        self._short = {name: each.bfloat16() for name, each in self._weights.items()}
        changed = MATRICES if rank else ()
        self.changes = nn.ModuleList(_Change(self._weights[f"{n}.weight"], rank) for n in changed)
        self._change_of = dict(zip(changed, self.changes, strict=True))

    def logits(self, states):
        return functional.linear(states, self._short["decoder.embed_tokens.weight"]).float()

    def encoded(self, x):
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            frames = functional.pad(x, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            x = functional.gelu(self._linear(name, frames))
        x = x + self._weights["encoder.embed_positions.weight"][: x.shape[1]]
        for layer in (f"encoder.layers.{n}" for n in range(_LAYERS)):
            x = self._feed_forward(layer, self._attend(f"{layer}.self_attn", x))
        return self._norm("encoder.layer_norm", x)

    def decoded(self, heard, tokens):
        x = self._weights["decoder.embed_tokens.weight"][tokens]
        x = x + self._weights["decoder.embed_positions.weight"][: x.shape[1]]
        for layer in (f"decoder.layers.{n}" for n in range(_LAYERS)):
            x = self._attend(f"{layer}.self_attn", x, causal=True)
            x = self._feed_forward(layer, self._attend(f"{layer}.encoder_attn", x, heard))
        return self._norm("decoder.layer_norm", x)

    def _linear(self, name, x):
        x = x.bfloat16()
        y = functional.linear(
            x, self._short[f"{name}.weight"].flatten(1), self._short.get(f"{name}.bias")
        )
        if change := self._change_of.get(name):
            low = functional.linear(x, change.down.bfloat16())
            y = torch.addmm(y.flatten(0, 1), low.flatten(0, 1), change.up.bfloat16().T).view(
                y.shape
            )
        return y

    def _norm(self, name, x):
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(x, weight.shape, weight, bias).bfloat16()

    def _attend(self, name, x, heard=None, *, causal=False):
        normed = self._norm(f"{name}_layer_norm", x)
        source = normed if heard is None else heard
        queries, keys, values = (
            self._linear(f"{name}.{part}_proj", each).unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for part, each in zip("qkv", (normed, source, source), strict=True)
        )
        # PyTorch's own attention is several times slower on so few positions.
        scores = queries @ keys.mT * keys.shape[-1] ** -0.5
        if causal:
            scores = scores + torch.full(scores.shape[-2:], -torch.inf, dtype=scores.dtype).triu(1)
        mixed = scores.softmax(-1) @ values
        return x + self._linear(f"{name}.out_proj", mixed.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer, x):
        wide = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
        return x + self._linear(f"{layer}.fc2", functional.gelu(wide))
