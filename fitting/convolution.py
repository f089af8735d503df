"""The layers that the two convolutional networks share, and their training."""

import numpy as np
import torch
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval, fuse_linear_bn_eval

BANDS = 192

_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.05
_LARGEST_FOR_ADAM = 5000


class _OverTime(nn.Module):
    """A convolution over frames. As a matrix product, it is twice as quick as PyTorch's."""

    def __init__(self, inputs, outputs, dilation=0):
        super().__init__()
        self._dilation, self._kernel = dilation, 3 if dilation else 1
        self.linear = nn.Linear(self._kernel * inputs, outputs, bias=False)
        self.norm = nn.BatchNorm1d(outputs)

    def forward(self, hidden):
        batch, frames, _ = hidden.shape
        if step := self._dilation:
            padded = nn.functional.pad(hidden, (0, 0, step, step))
            hidden = torch.cat([padded[:, :frames], hidden, padded[:, -frames:]], 2)
        return self.norm(self.linear(hidden.flatten(0, 1))).relu_().view(batch, frames, -1)

    def arrays(self):
        fused = fuse_linear_bn_eval(self.linear, self.norm)
        weight = fused.weight.view(len(fused.weight), self._kernel, -1, 1).transpose(1, 2)
        return weight, fused.bias


class ByFrame(nn.Module):
    """From spectrograms of any length to `width` channels for each frame."""

    def __init__(self, width, depth):
        super().__init__()
        self.bands = nn.Sequential(
            nn.Conv2d(1, 24, (3, 12), (1, 4), (1, 4)),
            nn.ReLU(inplace=True),
            nn.Conv2d(24, 32, (3, 5), (1, 2), (1, 2), bias=False),
            nn.BatchNorm2d(32),
            nn.ReLU(inplace=True),
        )
        self.bands.to(memory_format=torch.channels_last)
        self.frames = _OverTime(32 * BANDS // 8, width)
        self.context = nn.ModuleList(_OverTime(width, width, 2**n) for n in range(depth))

    def forward(self, spectrograms):
        images = (3 * spectrograms - 1)[:, None].contiguous(memory_format=torch.channels_last)
        hidden = self.frames(self.bands(images).permute(0, 2, 3, 1).flatten(2))
        for layer in self.context:
            hidden = hidden + layer(hidden)
        return hidden

    def arrays(self):
        """Each layer's weight and bias by its name, with its normalisation folded in."""
        first, _, second, norm, _ = self.eval().bands
        return {
            "bands-0": arrays_of(first),
            "bands-1": arrays_of(fuse_conv_bn_eval(second, norm)),
            "frames": self.frames.arrays(),
            **{f"context-{depth}": layer.arrays() for depth, layer in enumerate(self.context)},
        }


def arrays_of(layer):
    return layer.weight, layer.bias


class _Muon(torch.optim.Optimizer):
    """Momentum, with each update made orthogonal. PyTorch's own takes no convolutions."""

    def __init__(self, parameters):
        super().__init__(parameters, {"lr": _LEARNING_RATE})

    @torch.no_grad()
    def step(self):
        [group] = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights))
            update = weights.grad.lerp(momentum.lerp_(weights.grad, 0.05), 0.95)
            matrix = update.flatten(1).bfloat16()
            matrix /= matrix.norm() + 1e-7
            for _ in range(5):
                gram = matrix @ matrix.T
                matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
            size = 0.2 * max(matrix.shape) ** 0.5
            weights -= group["lr"] * (size * matrix.view(weights.shape) + _WEIGHT_DECAY * weights)


def train(network, next_batch, steps):
    """One round, in which the learning rate falls to nothing. The network has its own `loss`."""
    matrices = [each for each in network.parameters() if each.numel() > _LARGEST_FOR_ADAM]
    others = [each for each in network.parameters() if each.numel() <= _LARGEST_FOR_ADAM]
    optimisers, recent = (_Muon(matrices), torch.optim.Adam(others, fused=True)), 0
    for step in range(1, steps + 1):
        with torch.autocast("cpu", torch.bfloat16):
            loss = network.train().loss(*map(torch.from_numpy, next_batch()))
        network.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(step / 100, 1 - step / steps)
            optimiser.step()
        recent += (loss.item() - recent) / min(step, 100)
        if step % 500 == 0:
            print(f"Step {step} of {steps}: loss {recent:.4f}", flush=True)


def save(network, outputs, file):
    """As `assistant/hearing/convolution.py` reads it."""
    stored = {}
    for name, (weight, bias) in network.arrays().items():
        stored |= {name: weight.detach().half().numpy(), f"{name}-bias": bias.detach().numpy()}
    np.savez(file, outputs=outputs, **stored)
