"""The copy of a Piper voice that renders in slices."""

import shutil

import numpy as np
import onnx
import onnx.parser
import onnxruntime

from assistant.speech.sliced_voice import sliced


def sounds_of(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model, options)
    ids, without_chance = np.random.default_rng(0).integers(14, 60, 80), np.float32([0, 1, 0])
    return [
        session.run(
            None, {"input": ids[None, :count], "input_lengths": [count], "scales": without_chance}
        )[0]
        for count in (1, 17, 80)
    ]


def test_the_sound_is_the_same(piper_model, tmp_path):
    copy = sliced(piper_model, tmp_path)
    assert copy.is_relative_to(tmp_path)
    for ours, whole in zip(sounds_of(copy), sounds_of(piper_model), strict=True):
        np.testing.assert_allclose(ours, whole, atol=1e-5)
    assert whole.size > 22050, "too short to have a seam"


def test_the_copy_is_kept_until_the_voice_changes(piper_model, tmp_path):
    voice = tmp_path / "ours.onnx"
    shutil.copy(piper_model, voice)
    made = sliced(voice, tmp_path).stat()
    assert sliced(voice, tmp_path).stat().st_ctime_ns == made.st_ctime_ns
    voice.write_bytes(b"Something else")
    assert sliced(voice, tmp_path) == voice


def test_a_voice_that_is_built_in_another_way_is_used_as_it_is(tmp_path):
    graph = onnx.parser.parse_graph("g (float input) => (float output) { output = Tanh (input) }")
    onnx.save(onnx.helper.make_model(graph), tmp_path / "other.onnx")
    assert sliced(tmp_path / "other.onnx", tmp_path) == tmp_path / "other.onnx"


def test_piper_speaks_without_a_cache(new_synthesiser, piper_model, notices, home):
    home.write_text("A file, where the folder would be")
    assert len(new_synthesiser(piper_model).render("Hello."))
    assert not notices


def test_the_copy_goes_into_a_home_that_is_named_from_here(
    new_synthesiser, piper_model, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SLEEPOVER_HOME", "here")
    assert len(new_synthesiser(piper_model).render("Hello."))
    assert list(tmp_path.glob("here/cache/sliced-voices/*.onnx"))
