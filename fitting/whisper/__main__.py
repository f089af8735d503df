"""Fits the changes that suit Whisper to a noisy table, and writes their file.

It needs more than the tests do: pip install torch praat-parselmouth huggingface_hub, and npm.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download

from assistant.hearing.evidence.whisper.adaptation import ADAPTATION
from assistant.hearing.evidence.whisper.tokens import Tokeniser
from assistant.storage.downloads.catalogue import WHISPER_HUB, WHISPER_NAME
from fitting.whisper import stored, training
from fitting.whisper.mixtures import Mixtures
from fitting.whisper.network import Network
from testbed import model_cache

_RANK = 24

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fitting.whisper", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--steps", type=int, default=1800)
    parser.add_argument("--out", type=Path, default=ADAPTATION)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    # Most tokens are so unlikely that their chances would take a slow path.
    torch.set_flush_denormal(True)
    revision = WHISPER_HUB.rpartition("/")[2]
    weights = hf_hub_download(f"openai/{WHISPER_NAME}", "model.safetensors", revision=revision)
    network, mixtures = (
        Network(weights, _RANK),
        Mixtures(options.recordings, np.random.default_rng(0)),
    )
    tokeniser = Tokeniser(model_cache.whisper() / "vocab.json")
    training.train(network, Network(weights), mixtures, tokeniser, options.steps)
    stored.save(network, options.out)
