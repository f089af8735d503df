"""Whisper tiny, asked how likely some texts are for a short sound, or to write it down."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.errors import UserError
from assistant.hearing.audio import Samples
from assistant.hearing.evidence.whisper.spectrogram import HOP, spectrogram
from assistant.hearing.evidence.whisper.token_table import token_table
from assistant.native import import_native

# The keys and values that the encoder makes of a sound.
Encoded = dict[str, NDArray[np.float32]]
_Tokens = tuple[int, ...]

# Whisper's special tokens.
_START = 50257
_NO_TIMES = 50362
_NO_SPEECH = 50361
_EARLIER = 50360
_MOST_WRITTEN = 16
_ENDINGS = ("<|endoftext|>", ".", "!", "?", ",", "...")
_SPACE = "Ġ"
# It was trained on thirty seconds. Much under three, it loses track of where the speech ends.
_LEAST_POSITIONS = 150
# Raise it whenever `graphs.py` changes what it writes. Cached graphs are then made again.
GRAPHS_VERSION = 1
VERSION_FILE = "graphs-version.txt"


@dataclass(frozen=True)
class TextScore:
    """Log-probabilities of one text."""

    words: float
    # That nothing more was said after it.
    ending: float
    # How far its worst piece lies behind the piece that Whisper would have written there.
    worst_regret: float
    # How sure Whisper was of that other piece.
    instead: float
    # The same as the worst, over all its pieces.
    mean_regret: float
    pieces: int


def by_position(heard: Encoded) -> NDArray[np.float32]:
    """What the decoder's last layer reads of each 20 ms: more of the words than of the voice."""
    *_, values = heard.values()
    return np.hstack(list(values))


def has_current_graphs(folder: Path) -> bool:
    try:
        version = (folder / VERSION_FILE).read_bytes()
    except OSError:
        version = b"1"  # The first version wrote no such file.
    return folder.is_dir() and version.strip() == b"%d" % GRAPHS_VERSION


def import_runtime() -> Any:
    return import_native("onnxruntime", "ONNX Runtime")


def _session(graph: Path, **constants: Any) -> Any:
    """`constants` stand in for the graph's own, and must outlive the session."""
    onnxruntime = import_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    # No two sounds have the same shape, so a plan would only hold on to memory.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    for name, value in constants.items():
        options.add_initializer(name, value)
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


class Whisper:
    def __init__(self, folder: Path) -> None:
        if folder.is_dir() and not has_current_graphs(folder):
            raise UserError(f"The second speech model in {folder} is for another version.")
        onnxruntime = import_runtime()
        # For Windows' own event tracing, which ORT_DISABLE_TELEMETRY doesn't cover.
        onnxruntime.disable_telemetry_events()
        try:
            self._encoder = _session(folder / "encoder.onnx")
            table = token_table(folder / "decoder.onnx")
            self._token_table = onnxruntime.OrtValue.ortvalue_from_numpy(table)
            self._decoder = _session(folder / "decoder.onnx", v0=self._token_table)
            self._ids: dict[str, int] = json.loads((folder / "vocab.json").read_bytes())
            self._endings = [self._ids[ending] for ending in _ENDINGS]
        except Exception as error:  # ONNX Runtime's errors have no narrower base.
            raise UserError(
                f"The second speech model in {folder} is missing or damaged."
            ) from error
        self._pieces = sorted(self._ids, key=self._ids.__getitem__)
        self._tokens = lru_cache(maxsize=1024)(self._split)

    def encode(self, sound: Samples, earlier: Samples) -> Encoded:
        """The `earlier` sound shows what the room's noise is."""
        positions = max(_LEAST_POSITIONS, len(sound) // (2 * HOP) + 2)
        inputs = {
            "mel": spectrogram(sound, earlier, 2 * positions)[None],
            "places": np.arange(positions),
        }
        return {f"heard{n}": part for n, part in enumerate(self._encoder.run(None, inputs))}

    def scores(self, heard: Encoded, texts: Sequence[str]) -> tuple[dict[str, TextScore], float]:
        """Each text's fit, and the log-probability that there was no speech at all."""
        paths = {text: (_START, _NO_TIMES, *self._tokens(text)) for text in texts}
        after = self._next_tokens(heard, list(paths.values()))
        best = {prefix: float(row.max()) for prefix, row in after.items()}

        def fit(text: str, path: _Tokens) -> TextScore:
            pieces = [
                (float(after[path[:n]][path[n]]), best[path[:n]]) for n in range(2, len(path))
            ]
            ours, instead = min(pieces, key=lambda pair: pair[0] - pair[1])
            # With so short a sound it often starts over, which is as good as ending.
            endings = list({*self._endings, path[2], self._tokens(text.lower())[0]})
            ending = float(np.logaddexp.reduce(after[path][endings]))
            words, theirs = map(sum, zip(*pieces, strict=True))
            return TextScore(
                words, ending, instead - ours, instead, (theirs - words) / len(pieces), len(pieces)
            )

        fits = {text: fit(text, path) for text, path in paths.items()}
        return fits, float(after[_START,][_NO_SPEECH])

    def writing(self, heard: Encoded, after: Sequence[str]) -> Iterator[str]:
        """Its likeliest words as they grow, as if those sentences had come before."""
        earlier = (token for text in after for token in (*self._tokens(text), self._ids["."]))
        path, text = (_EARLIER, *earlier, _START, _NO_TIMES), ""
        for _ in range(_MOST_WRITTEN):
            token = int(self._next_tokens(heard, [path])[path][:_START].argmax())
            if token in self._endings and self._pieces[token] != ",":
                return
            path, text = (*path, token), text + self._pieces[token]
            yield text.replace(_SPACE, " ").strip()

    def _next_tokens(self, heard: Encoded, paths: list[_Tokens]) -> dict[_Tokens, Any]:
        """Every token's log-probability after each prefix. Paths that start alike share work."""
        prefixes = list(dict.fromkeys(path[: n + 1] for path in paths for n in range(len(path))))
        follows = [[prefix[: len(other)] == other for other in prefixes] for prefix in prefixes]
        inputs = {
            "tokens": np.array([prefix[-1] for prefix in prefixes]),
            "places": np.array([len(prefix) - 1 for prefix in prefixes]),
            "mask": np.where(follows, 0, -1e9).astype(np.float32),
        }
        return dict(zip(prefixes, self._decoder.run(None, heard | inputs)[0], strict=True))

    def _split(self, text: str) -> _Tokens:
        """Byte-pair encoding of ASCII words. A piece's number is also its turn to be merged."""
        tokens: list[int] = []
        for word in re.findall(rf"{_SPACE}?[A-Za-z0-9]+|'[a-z]+", f" {text}".replace(" ", _SPACE)):
            pieces = list(word)
            while merges := [
                (self._ids[a + b], n)
                for n, (a, b) in enumerate(pairwise(pieces))
                if a + b in self._ids
            ]:
                n = min(merges)[1]
                pieces[n : n + 2] = [pieces[n] + pieces[n + 1]]
            tokens += (self._ids[piece] for piece in pieces)
        return tuple(tokens)
