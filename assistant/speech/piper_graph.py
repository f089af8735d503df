"""Rewrites a Piper voice so that its vocoder renders a sentence in slices, to the same sound.

Rendered whole, a sentence takes some twenty megabytes for each of its seconds.
"""

import os
import sys
from pathlib import Path

import onnx
import onnx.parser
from filelock import FileLock

# The vocoder's second upsampling. From here on the values are large, and each needs few neighbours.
_CUT_AT = "dec.ups.1.weight"

# A second has about 700 columns. A voice of the highest quality looks 17 to each side.
_LOOP = """
sliced (float[1, ?, ?] whole) => (float[1, 1, 1, ?] output)
<
    int64[1] slice = {384}, int64[1] margin = {24}, float[1, 1, 1, 0] silence = {},
    int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] three = {3}
> {
    length = Shape <start = 2> (whole)
    last_column = Sub (length, one)
    last_turn = Div (last_column, slice)
    turns = Add (last_turn, one)
    count = Squeeze (turns)
    output = Loop (count, "", silence) <body = a_slice (
        int64 turn, bool go_on, float[1, 1, 1, ?] so_far
    ) => (bool goes_on, float[1, 1, 1, ?] longer) {
        start = Mul (turn, slice)
        end = Add (start, slice)
        early = Sub (start, margin)
        first = Max (early, zero)
        late = Add (end, margin)
        columns = Slice (whole, first, late, two)
        rendered = Vocoder (columns)
        width = Shape <start = 2> (columns)
        samples = Shape <start = 3> (rendered)
        per_column = Div (samples, width)
        skipped = Sub (start, first)
        wanted = Sub (end, first)
        keep_from = Mul (skipped, per_column)
        keep_to = Mul (wanted, per_column)
        kept = Slice (rendered, keep_from, keep_to, three)
        longer = Concat <axis = 3> (so_far, kept)
        goes_on = Identity (go_on)
    }>
}
"""


def write_sliced(voice: Path, copy: Path) -> None:
    """The copy gets the voice's date, and appears only when it is whole."""
    state, model = voice.stat(), onnx.load(voice, "protobuf")
    _put_vocoder_in_loop(model.graph)
    copy.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(f"{copy}.part")
    with FileLock(f"{copy}.lock"):
        try:
            with draft.open("wb") as file:
                file.write(model.SerializeToString())
                file.flush()
                os.fsync(file.fileno())
            os.utime(draft, ns=(state.st_atime_ns, state.st_mtime_ns))
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)


def _put_vocoder_in_loop(graph: onnx.GraphProto) -> None:
    [cut] = (at for at, node in enumerate(graph.node) if _CUT_AT in node.input)
    loop = onnx.parser.parse_graph(_LOOP.replace("whole", f'"{graph.node[cut].input[0]}"'))
    graph.node[cut].input[0] = "columns"
    in_slices, vocoder, others = {"columns"}, [], []
    for node in graph.node[cut:]:
        if in_slices.intersection(node.input):
            in_slices.update(node.output)
            vocoder.append(node)
        else:
            others.append(node)
    vocoder[-1].output[0] = "rendered"
    body = loop.node[-1].attribute[0].g.node
    steps = [each for step in body for each in (vocoder if step.op_type == "Vocoder" else [step])]
    del body[:], graph.node[cut:]
    body.extend(steps)
    graph.node.extend([*others, *loop.node])
    graph.initializer.extend(loop.initializer)


if __name__ == "__main__":
    write_sliced(*map(Path, sys.argv[1:]))
