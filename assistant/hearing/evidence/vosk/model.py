"""Opens a Vosk model's folder with our decoder settings, and survives a damaged one."""

import hashlib
import shutil
import struct
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from assistant import folders
from assistant.errors import UserError
from assistant.hearing.evidence.native_paths import reachable
from assistant.native import import_native

_LANGUAGE_MODEL = "graph/Gr.fst"
_GRAPH = ("graph/HCLr.fst", _LANGUAGE_MODEL)
_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/disambig_tid.int", *_GRAPH)
# Vosk takes these only from the model's own file. Wide beams keep a word alive under noise, long
# chunks halve the work on a finished utterance, and the listener finds the end of speech itself.
_SETTINGS = (
    "--beam=14",
    # A wider lattice finds hardly any more answers, and takes a third longer over sentences.
    "--lattice-beam=5",
    "--max-active=800",
    # Babble can make a lattice of any size.
    "--max-mem=5000000",
    "--frames-per-chunk=51",
    *(f"--endpoint.rule{rule}.min-trailing-silence=60" for rule in range(1, 5)),
)
# OpenFst's format: a header, and then the tables of input and output symbols, if it has them.
_SYMBOL_TABLE = b"\x74\xfb\xb2\x7e"
_HAS_OUTPUT_SYMBOLS = 2
_TRIAL = """
import sys, vosk
recogniser = vosk.KaldiRecognizer(vosk.Model("."), 16000, '["yes", "[unk]"]')
recogniser.SetWords(True)
recogniser.AcceptWaveform(bytes(range(256)) * 64)
recogniser.FinalResult()
"""


def check(folder: Path) -> None:
    if not folder.is_dir():
        raise UserError(f"There is no model folder at {folder}.")
    missing = [name for name in _NEEDED if not (folder / name).is_file()]
    if _GRAPH[0] in missing and (folder / "graph/HCLG.fst").is_file():
        raise UserError(
            f"The Vosk model in {folder} has a fixed graph, so it cannot take a grammar; "
            "use vosk-model-small-en-us-0.15."
        )
    if missing:
        raise UserError(f"{folder} is not a Vosk model: it has no {missing[0]}.")


def import_vosk() -> Any:
    return import_native("vosk", "Vosk")


def open_model(folder: Path) -> Any:
    check(folder)
    vosk = import_vosk()
    vosk.SetLogLevel(-2)
    try:
        with tempfile.TemporaryDirectory(prefix="sleepover-", ignore_cleanup_errors=True) as tuned:
            _mirror(folder.resolve(), Path(tuned))
            _try_once(folder, tuned)
            with reachable(Path(tuned)) as name:
                return vosk.Model(name)
    except OSError as error:
        raise UserError(f"Cannot read the Vosk model in {folder}: {error.strerror}.") from error


def _files(folder: Path) -> list[Path]:
    parts = (folder / part for part in ("am", "conf", "graph", "ivector"))
    return sorted(file for part in parts for file in part.rglob("*") if file.is_file())


def _mirror(folder: Path, mirror: Path) -> None:
    for file in _files(folder):
        twin = mirror / file.relative_to(folder)
        twin.parent.mkdir(parents=True, exist_ok=True)
        if file.name == "model.conf":
            twin.write_bytes(b"\n".join([file.read_bytes(), *map(str.encode, _SETTINGS), b""]))
        elif file == folder / _LANGUAGE_MODEL:
            twin.write_bytes(_words_alone(file.read_bytes()))
        else:
            try:
                twin.symlink_to(file)
            except OSError:  # Windows keeps links for administrators.
                shutil.copyfile(file, twin)


def _words_alone(language_model: bytes) -> bytes:
    """An empty FST with the same words. Grammars replace the rest, which would take 40 MB."""
    header, *tables = language_model.split(_SYMBOL_TABLE, 2)
    flags, words = (_HAS_OUTPUT_SYMBOLS, _SYMBOL_TABLE + tables[-1]) if tables else (0, b"")
    # Its magic number, type, kind of arc, version and flags; no properties, start, states or arcs.
    fields = header[:4], 6, b"vector", 8, b"standard", 2, flags, 0, -1, 0, 0
    return struct.pack("<4si6si8siiQqqq", *fields) + words


def _try_once(folder: Path, tuned: str) -> None:
    """A damaged model can kill the process that loads it, so a child goes first."""
    state = [(str(f.resolve()), f.stat().st_size, f.stat().st_mtime_ns) for f in _files(folder)]
    passed = folders.cache() / "sound-models" / hashlib.sha256(ascii(state).encode()).hexdigest()
    if passed.exists():
        return
    trial = [sys.executable, "-P", "-c", _TRIAL]
    if subprocess.run(trial, cwd=tuned, stdin=subprocess.DEVNULL, capture_output=True).returncode:
        raise UserError(f"The Vosk model in {folder} is damaged; delete it or name another.")
    with suppress(OSError):
        passed.parent.mkdir(parents=True, exist_ok=True)
        passed.touch()
