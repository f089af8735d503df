"""Fits the network that hears two noises at once, and writes its file.

It needs more than the tests do: pip install torch praat-parselmouth huggingface_hub, and npm.
"""

import argparse
from pathlib import Path

import numpy as np

from assistant.hearing.evidence.duet.network import network_file
from fitting.duets import training
from fitting.duets.mixtures import Mixtures
from testbed.shipped import ENGLISH

_ROUNDS = 2

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fitting.duets", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--steps", type=int, default=8000, help="a round, each on 48 new mixtures")
    parser.add_argument("--out", type=Path, default=network_file(ENGLISH.folder))
    options = parser.parse_args()
    mixtures = Mixtures(options.recordings, np.random.default_rng(0))
    network = training.fresh_network()
    for _ in range(_ROUNDS):
        training.train(network, mixtures, options.steps)
    training.save(network, options.out)
