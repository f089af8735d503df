"""For each frame: whether a voice is breaking in, and its share of each band."""

import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from fitting.convolution import BANDS, ByFrame, arrays_of

OUTPUTS = ("speaking", *(f"band {band}" for band in range(BANDS)))

_WIDTH = 160


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.by_frame, self.last = ByFrame(_WIDTH, depth=6), nn.Linear(_WIDTH, len(OUTPUTS))

    def loss(self, spectrograms, speaking, shares):
        """The shares count only in and around the voice, and most where it is loud."""
        log_odds = self.last(self.by_frame(spectrograms)).float()
        around = torch.max_pool1d(speaking, 17, 1, 8)[..., None] * spectrograms**2
        of_the_shares = surprise(log_odds[..., 1:], shares, around) / (around.mean() + 1e-6)
        return surprise(log_odds[..., 0], speaking) + of_the_shares

    def arrays(self):
        return {**self.by_frame.arrays(), "last": arrays_of(self.last)}
