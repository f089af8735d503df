"""The speech models and Piper's voices: found in the cache, or else downloaded into it."""

import importlib.util
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from assistant import folders
from assistant.errors import Unavailable
from assistant.hearing.evidence.whisper.model import has_current_graphs
from assistant.storage.downloads.cache import Progress, fetch, install, unzip

HUB = os.environ.get("HF_ENDPOINT", "").rstrip("/") or "https://huggingface.co"
VOSK_NAME = "vosk-model-small-en-us-0.15"
VOSK_URLS = (
    f"https://alphacephei.com/vosk/models/{VOSK_NAME}.zip",
    f"{HUB}/rhasspy/vosk-models/resolve/main/en/{VOSK_NAME}.zip",
)
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
WHISPER_NAME = "whisper-tiny.en"
WHISPER_HUB = f"{HUB}/openai/{WHISPER_NAME}/resolve/87c7102498dcde7456f24cfd30239ca606ed9063"
WHISPER_SHA256 = {
    "vocab.json": "3ba3c3109ff33976c4bd966589c11ee14fcaa1f4c9e5e154c2ed7f99d80709e7",
    "model.safetensors": "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
}
PIPER_HUB = f"{HUB}/rhasspy/piper-voices/resolve"


class PinnedVoice(NamedTuple):
    revision: str
    config_sha256: str | None = None
    model_sha256: str | None = None


# Any other voice comes from the main branch, and is checked for its length alone.
PINNED_VOICES = {
    "en_US-ljspeech-medium": PinnedVoice(
        "787e2bde51f316fdd6727dbe37b765f37c766413",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
}
_VOICE_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)", re.ASCII)


def cached_vosk_model() -> Path | None:
    folder = folders.cache() / VOSK_NAME
    return folder if folder.is_dir() else None


def vosk_model(progress: Progress) -> Path:
    def build(scratch: Path) -> Path:
        # Whoever names a mirror of the hub may not reach much else.
        fetch(
            VOSK_URLS[:: -1 if "HF_ENDPOINT" in os.environ else 1],
            scratch / "model.zip",
            VOSK_SHA256,
            progress,
        )
        unzip(scratch / "model.zip", scratch)
        if not (scratch / VOSK_NAME).is_dir():
            raise Unavailable("the archive holds no model")
        return scratch / VOSK_NAME

    folder = folders.cache() / VOSK_NAME
    install(folder, "The speech model", build)
    return folder


def cached_whisper() -> Path | None:
    if named := os.environ.get("SLEEPOVER_WHISPER"):
        return Path(named).expanduser()
    folder = folders.cache() / WHISPER_NAME
    return folder if has_current_graphs(folder) else None


def whisper(progress: Progress) -> Path:
    if found := cached_whisper():
        return found

    def build(scratch: Path) -> Path:
        folder, weights = scratch / WHISPER_NAME, scratch / "model.safetensors"
        folder.mkdir(exist_ok=True)
        for file, report in ((folder / "vocab.json", lambda _: None), (weights, progress)):
            fetch([f"{WHISPER_HUB}/{file.name}"], file, WHISPER_SHA256[file.name], report)
        # In a process of its own, which takes its half a gigabyte away with it.
        convert = [sys.executable, "-P", "-m", "assistant.hearing.evidence.whisper.graphs"]
        convert += map(str, (weights, folder))
        if subprocess.run(convert, stdin=subprocess.DEVNULL, capture_output=True).returncode:
            raise Unavailable("there was too little memory or disk space to prepare it")
        return folder

    folder = folders.cache() / WHISPER_NAME
    install(folder, "The second speech model", build, has_current_graphs)
    return folder


def piper_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


def cached_piper_voice(name_or_path: str) -> Path | None:
    """The .onnx file, or None for a voice of the hub's that is not here yet."""
    if _VOICE_NAME.fullmatch(name_or_path):
        model = _cached_voice(name_or_path)
        return model if model.is_file() else None
    if not name_or_path.lower().endswith(".onnx"):
        raise Unavailable(
            f"{name_or_path!r} is neither a Piper voice, such as en_US-ljspeech-medium,"
            " nor an .onnx file."
        )
    try:
        model = Path(name_or_path).expanduser()
        for file in (model, Path(f"{model}.json")):
            file.open("rb").close()
    except (OSError, ValueError, RuntimeError):
        raise Unavailable(
            f"The Piper voice {name_or_path!r} can't be read, or has no .onnx.json file beside it."
        ) from None
    return model


def piper_voice(name_or_path: str, progress: Progress) -> Path:
    """The voice's .onnx file, with its .onnx.json beside it."""
    if found := cached_piper_voice(name_or_path):
        return found
    model = _cached_voice(name_or_path)
    install(model.parent, "The Piper voice", lambda to: _fetch_voice(name_or_path, to, progress))
    return model


def _cached_voice(name: str) -> Path:
    return folders.cache() / name / f"{name}.onnx"


def _fetch_voice(name: str, scratch: Path, progress: Progress) -> Path:
    pinned = PINNED_VOICES.get(name, PinnedVoice("main"))
    place = _VOICE_NAME.sub(r"\2/\1/\3/\4", name)
    url = f"{PIPER_HUB}/{pinned.revision}/{place}/{name}.onnx"
    folder = scratch / name
    folder.mkdir(exist_ok=True)
    config = folder / f"{name}.onnx.json"
    fetch([f"{url}.json"], config, pinned.config_sha256, lambda _: None)
    try:
        json.loads(config.read_bytes())
    except ValueError:  # A guest network's sign-in page, for instance.
        config.unlink()
        raise Unavailable("the server sent something else") from None
    fetch([url], folder / f"{name}.onnx", pinned.model_sha256, progress)
    return folder
