"""The network, and its training on fresh mixtures."""

import numpy as np
import torch
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from fitting.duets.mixtures import OUTPUTS

_BANDS = 192
_WIDTH = 128
_BATCH = 48
_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.05
_FRAME_WEIGHT = 2
_LARGEST_FOR_ADAM = 5000


def _over_time(inputs, kernel, dilation=1):
    convolution = nn.Conv2d(
        inputs, _WIDTH, (kernel, 1), 1, (kernel // 2 * dilation, 0), (dilation, 1), bias=False
    )
    return nn.Sequential(convolution, nn.BatchNorm2d(_WIDTH), nn.ReLU(inplace=True))


class Network(nn.Module):
    """From spectrograms of any length to the log-odds of each output."""

    def __init__(self):
        super().__init__()
        self.bands = nn.Sequential(
            nn.Conv2d(1, 24, (3, 12), (1, 4), (1, 4)),
            nn.ReLU(inplace=True),
            nn.Conv2d(24, 32, (3, 5), (1, 2), (1, 2), bias=False),
            nn.BatchNorm2d(32),
            nn.ReLU(inplace=True),
        )
        self.frames = _over_time(32 * _BANDS // 8, 1)
        self.context = nn.ModuleList(_over_time(_WIDTH, 3, 2**n) for n in range(5))
        self.head = nn.Sequential(
            nn.Linear(2 * _WIDTH, _WIDTH), nn.ReLU(), nn.Linear(_WIDTH, len(OUTPUTS))
        )
        # Only for training, which goes far quicker when each frame has its own labels.
        self.frame_head = nn.Linear(_WIDTH, len(OUTPUTS))

    def forward(self, spectrograms):
        images = (3 * spectrograms - 1)[:, None].contiguous(memory_format=torch.channels_last)
        by_frame = self.bands(images).permute(0, 2, 3, 1).flatten(2)
        hidden = self.frames(by_frame[:, :, None].permute(0, 3, 1, 2))
        for layer in self.context:
            hidden = hidden + layer(hidden)
        hidden = hidden[..., 0].transpose(1, 2)
        return self.head(torch.cat([hidden.amax(1), hidden.mean(1)], 1)), self.frame_head(hidden)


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


def fresh_network():
    torch.manual_seed(0)
    return Network().to(memory_format=torch.channels_last)


def train(network, mixtures, steps):
    """One round, in which the learning rate falls to nothing."""
    matrices = [each for each in network.parameters() if each.numel() > _LARGEST_FOR_ADAM]
    others = [each for each in network.parameters() if each.numel() <= _LARGEST_FOR_ADAM]
    optimisers = _Muon(matrices), torch.optim.Adam(others, fused=True)
    surprise, recent = nn.functional.binary_cross_entropy_with_logits, 0
    for step in range(1, steps + 1):
        spectrograms, *labels = map(torch.from_numpy, mixtures.batch(_BATCH))
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(spectrograms)
        whole, by_frame = (surprise(x.float(), y) for x, y in zip(outputs, labels, strict=True))
        network.zero_grad()
        (whole + _FRAME_WEIGHT * by_frame).backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(step / 100, 1 - step / steps)
            optimiser.step()
        recent += (whole.item() - recent) / min(step, 100)
        if step % 500 == 0:
            print(f"Step {step} of {steps}: loss {recent:.4f}", flush=True)


def save(network, file):
    """As `DuetNetwork` reads it, with each normalisation folded into its convolution."""
    first, _, *second = network.eval().bands
    layers = {"bands-1": second, "frames": network.frames}
    layers |= {f"context-{depth}": layer for depth, layer in enumerate(network.context)}
    layers = {name: fuse_conv_bn_eval(layer[0], layer[1]) for name, layer in layers.items()}
    layers |= {"bands-0": first, "head": network.head[0], "last": network.head[2]}
    arrays = {name: layer.weight.detach().half().numpy() for name, layer in layers.items()}
    arrays["head"] = arrays["head"][..., None, None]
    biases = {f"{name}-bias": layer.bias.detach().numpy() for name, layer in layers.items()}
    np.savez(file, outputs=OUTPUTS, **arrays, **biases)
