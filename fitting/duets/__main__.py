"""Fits the network that hears two noises at once, and writes its file.

It needs more than the tests do: pip install torch praat-parselmouth huggingface_hub, and npm.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch

from assistant.hearing.evidence.duet.network import network_file
from fitting import convolution
from fitting.duets.mixtures import OUTPUTS, Mixtures
from fitting.duets.network import Network
from testbed.shipped import ENGLISH

_ROUNDS = 4
_BATCH = 48

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fitting.duets", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--steps", type=int, default=8000, help="a round, each on new mixtures")
    parser.add_argument("--out", type=Path, default=network_file(ENGLISH.folder))
    options = parser.parse_args()
    torch.manual_seed(0)
    network, mixtures = Network(), Mixtures(options.recordings, np.random.default_rng(0))
    for _ in range(_ROUNDS):
        convolution.train(network, partial(mixtures.batch, _BATCH), options.steps)
    convolution.save(network, OUTPUTS, options.out)
