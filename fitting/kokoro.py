"""New voices of Kokoro-82M, made by blending the styles of a few."""

import json
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from huggingface_hub import hf_hub_download

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.whisper.model import import_runtime
from testbed import model_cache
from testbed.hearing.voices import trimmed

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
# Its makers' npm package, which has the styles.
_PACKAGE = "kokoro-js", "1.2.1"
_RATE = 24000
# A voice has a style for each length of text. Its first half is timbre, and its second prosody.
_STYLE = 256
_LENGTHS = 24


@cache
def _styles(name):
    archive = model_cache.CACHE / "{}-{}.tgz".format(*_PACKAGE)
    if not archive.exists():
        pack = ["npm", "pack", "--ignore-scripts", "--loglevel=error", "@".join(_PACKAGE)]
        subprocess.run(pack, cwd=archive.parent, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(archive) as package:
        styles = package.extractfile(f"package/voices/{name}.bin").read()
    return np.frombuffer(styles, np.float32).reshape(-1, _STYLE)[:_LENGTHS]


@cache
def _model():
    runtime = import_runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    tokenizer = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())
    session = runtime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    return session, tokenizer["model"]["vocab"]


def voices_among(recordings):
    named = {name for each in recordings for name in each.speakers if name.startswith("kokoro-")}
    return sorted(name.removeprefix("kokoro-") for name in named)


def blend(names, rng):
    """Timbre and prosody are mixed apart, and may lie beyond any of the voices."""
    styles = np.array([_styles(name) for name in names])
    mean = styles.mean(axis=0)
    timbre, prosody = (
        np.tensordot(
            rng.dirichlet([0.25] * len(names)) + rng.normal(0, 0.18, len(names)), styles - mean, 1
        )
        for _ in range(2)
    )
    ours = np.hstack([timbre[:, : _STYLE // 2], prosody[:, _STYLE // 2 :]])
    return (mean + ours + rng.normal(0, 0.5, _STYLE) * (styles - mean).std()).astype(np.float32)


def say(phonemes, voice, rng):
    """It often adds a stray vowel to a single word."""
    session, ids = _model()
    text = phonemes + rng.choice(["!", "!", ".", "", "?"])
    inputs = {
        "input_ids": np.array([[0, *(ids[each] for each in text if each in ids), 0]]),
        "style": voice[None, rng.choice([min(len(text), _LENGTHS) - 1, rng.integers(3, _LENGTHS)])],
        "speed": np.float32([rng.uniform(0.85, 1.25)]),
    }
    return trimmed(soxr.resample(session.run(None, inputs)[0].ravel(), _RATE, RATE))
