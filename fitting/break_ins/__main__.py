"""Fits the network that finds a voice breaking into other talk, and writes its file.

It needs more than the tests do: pip install torch.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch

from assistant.hearing.front.break_ins import NETWORK_FILE
from fitting import convolution
from fitting.break_ins.mixtures import Mixtures
from fitting.break_ins.network import OUTPUTS, Network

_BATCH = 32

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fitting.break_ins", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--steps", type=int, default=3500, help="each on new mixtures")
    parser.add_argument("--out", type=Path, default=NETWORK_FILE)
    options = parser.parse_args()
    torch.manual_seed(0)
    network, mixtures = Network(), Mixtures(options.recordings, np.random.default_rng(0))
    convolution.train(network, partial(mixtures.batch, _BATCH), options.steps)
    convolution.save(network, OUTPUTS, options.out)
