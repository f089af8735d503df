"""For a whole sound: which words are in it, and whether two people said them."""

import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from fitting.convolution import ByFrame, arrays_of
from fitting.duets.mixtures import OUTPUTS

_WIDTH = 128
_FRAME_WEIGHT = 2


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.by_frame = ByFrame(_WIDTH, depth=5)
        self.head, self.last = nn.Linear(2 * _WIDTH, _WIDTH), nn.Linear(_WIDTH, len(OUTPUTS))
        # Only for training, which goes far quicker when each frame has its own labels.
        self.frame_head = nn.Linear(_WIDTH, len(OUTPUTS))

    def loss(self, spectrograms, labels, by_frame):
        hidden = self.by_frame(spectrograms)
        whole = self.last(self.head(torch.cat([hidden.amax(1), hidden.mean(1)], 1)).relu())
        of_the_frames = surprise(self.frame_head(hidden).float(), by_frame)
        return surprise(whole.float(), labels) + _FRAME_WEIGHT * of_the_frames

    def arrays(self):
        head = self.head.weight[..., None, None], self.head.bias
        return {**self.by_frame.arrays(), "head": head, "last": arrays_of(self.last)}
