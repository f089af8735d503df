"""Whisper tiny, asked how likely some texts are for a short sound, or to write it down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.errors import UserError
from assistant.hearing.audio import Samples
from assistant.hearing.evidence.whisper.adaptation import adapted
from assistant.hearing.evidence.whisper.constants import constant
from assistant.hearing.evidence.whisper.spectrogram import spectrogram
from assistant.hearing.evidence.whisper.tokens import NO_SPEECH, NO_TIMES, START, Tokeniser, Tokens
from assistant.native import import_native

# The keys and values that the encoder makes of a sound.
Encoded = dict[str, NDArray[np.float32]]

_TOKEN_TABLE = 51864, 384
_MOST_WRITTEN = 16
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


def _session(graph: Path | bytes, **constants: Any) -> Any:
    """`constants` stand in for the graph's own, and must outlive the session."""
    onnxruntime = import_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    # No two sounds have the same shape, so a plan would only hold on to memory.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    for name, value in constants.items():
        options.add_initializer(name, value)
    session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
    # It would keep a graph's bytes, only to start again on another provider.
    session._model_bytes = None
    return session


def _token_table(decoder: Path) -> Any:
    """It takes 20 MB, and few of its rows are ever read, so it is left on the disk."""
    with decoder.open("rb") as file:
        graph = mmap(file.fileno(), 0, access=ACCESS_READ)
    return import_runtime().OrtValue.ortvalue_from_numpy(constant(graph, 0, *_TOKEN_TABLE))


class Whisper:
    def __init__(self, folder: Path) -> None:
        if folder.is_dir() and not has_current_graphs(folder):
            raise UserError(f"The second speech model in {folder} is for another version.")
        onnxruntime = import_runtime()
        # For Windows' own event tracing, which ORT_DISABLE_TELEMETRY doesn't cover.
        onnxruntime.disable_telemetry_events()
        try:
            self._encoder = _session(adapted(folder / "encoder.onnx"))
            self._token_table = _token_table(folder / "decoder.onnx")
            self._decoder = _session(folder / "decoder.onnx", v0=self._token_table)
            self._tokeniser = Tokeniser(folder / "vocab.json")
        except Exception as error:  # ONNX Runtime's errors have no narrower base.
            raise UserError(
                f"The second speech model in {folder} is missing or damaged."
            ) from error

    def encode(self, sound: Samples) -> Encoded:
        mel = spectrogram(sound)
        inputs = {"mel": mel[None], "places": np.arange(mel.shape[1] // 2)}
        return {f"heard{n}": part for n, part in enumerate(self._encoder.run(None, inputs))}

    def scores(self, heard: Encoded, texts: Sequence[str]) -> tuple[dict[str, TextScore], float]:
        """Each text's fit, and the log-probability that there was no speech at all."""
        paths = {text: (START, NO_TIMES, *self._tokeniser.split(text)) for text in texts}
        after = self._next_tokens(heard, list(paths.values()))
        best = {prefix: float(row.max()) for prefix, row in after.items()}

        def fit(path: Tokens) -> TextScore:
            pieces = [
                (float(after[path[:n]][path[n]]), best[path[:n]]) for n in range(2, len(path))
            ]
            ours, instead = min(pieces, key=lambda pair: pair[0] - pair[1])
            ending = float(np.logaddexp.reduce(after[path][self._tokeniser.endings]))
            words, theirs = map(sum, zip(*pieces, strict=True))
            return TextScore(
                words, ending, instead - ours, instead, (theirs - words) / len(pieces), len(pieces)
            )

        fits = {text: fit(path) for text, path in paths.items()}
        return fits, float(after[START,][NO_SPEECH])

    def writing(self, heard: Encoded) -> Iterator[str]:
        """Its likeliest words, as they grow. It would make some up for a sound that has none."""
        path: Tokens = START, NO_TIMES
        text = ""
        for _ in range(_MOST_WRITTEN):
            after = self._next_tokens(heard, [path])
            if after[START,][NO_SPEECH] > np.log(0.5):
                return
            token = int(after[path][:START].argmax())
            if token in self._tokeniser.endings and self._tokeniser.piece(token) != ",":
                return
            path, text = (*path, token), text + self._tokeniser.piece(token)
            yield text.strip()

    def _next_tokens(self, heard: Encoded, paths: list[Tokens]) -> dict[Tokens, Any]:
        """Every token's log-probability after each prefix. Paths that start alike share work."""
        prefixes = list(dict.fromkeys(path[: n + 1] for path in paths for n in range(len(path))))
        follows = [[prefix[: len(other)] == other for other in prefixes] for prefix in prefixes]
        inputs = {
            "tokens": np.array([prefix[-1] for prefix in prefixes]),
            "places": np.array([len(prefix) - 1 for prefix in prefixes]),
            "mask": np.where(follows, 0, -1e9).astype(np.float32),
        }
        return dict(zip(prefixes, self._decoder.run(None, heard | inputs)[0], strict=True))
