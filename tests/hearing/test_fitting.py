"""The script that fits the judge, on a tiny folder of synthetic recordings."""

import json

import numpy as np
import pytest
import soundfile

from assistant.hearing.audio import RATE
from assistant.hearing.decide import scorer
from fitting import cast, command, network, questions, tables
from fitting.looks import Look
from testbed.hearing import corpus, texts, voices
from testbed.shipped import ENGLISH


@pytest.fixture
def folder(tmp_path):
    said = [("word", text) for text in ("yes", "left", "five", "stop")]
    said += [("remark", "nice hat"), ("chatter", texts.TALK[4]), ("event", "achoo")]
    rows = ["path\tkind\ttext\tspeaker"]
    for n, (kind, text) in enumerate(said):
        soundfile.write(tmp_path / f"{n}.wav", 0.1 * voices.say(text, "kal16"), RATE)
        rows += (f"{n}.wav\t{kind}\t{text}\t{speaker}" for speaker in (*"abcdefgh", "a,e"))
    (tmp_path / "manifest.tsv").write_text("\n".join(rows))
    return tmp_path


def test_no_speaker_is_in_two_splits(folder):
    splits = [
        {speaker for recording in corpus.split(folder, name) for speaker in recording.speakers}
        for name in (corpus.FIT, corpus.CALIBRATION, corpus.REPORT)
    ]
    assert all(splits)
    assert sum(map(len, splits)) == len(set().union(*splits))


@pytest.mark.parametrize("judged", ["vosk", scorer.SENTENCES])
def test_a_fit_has_the_shape_of_the_shipped_one(folder, monkeypatch, judged):
    monkeypatch.setattr(cast, "_VOICES", ("kal16",))
    monkeypatch.setattr(tables, "_EVENTS", 8)
    if judged == "vosk":
        found = command.examples(folder, judged, seed=1)
    else:
        found = command.sentence_examples(folder, seed=1)
    assert {look.right is None for look in found} == {True, False}
    command.write(command.networks(judged, [found]), folder / "judge.json")
    fitted, shipped = (
        json.loads(file.read_bytes()) for file in (folder / "judge.json", scorer.file(ENGLISH))
    )
    assert len(fitted) == 2
    for name, weights in fitted.items():
        assert weights["inputs"].keys() == shipped[name]["inputs"].keys()


@pytest.mark.parametrize("kind", ["move", "roll", "noise"])
def test_a_table_can_be_made_up_for_a_question_from_a_game(folder, monkeypatch, rng, kind):
    monkeypatch.setattr(cast, "_VOICES", ("kal16",))
    monkeypatch.setattr(tables, "_EVENTS", 8)
    for name, value in (("_SAMPLE", 0), ("_PLAYED", 1), ("_PLAYED_KINDS", [kind])):
        monkeypatch.setattr(questions, name, value)
    made_up = tables.table(cast.Cast(folder), rng, in_sentences=True)
    assert made_up.question.kind == kind
    assert "sentence" in {event.kind for event in made_up.events}


def test_the_network_learns_the_chances_that_made_its_data(rng):
    def look():
        scores = rng.normal(0, 2, 2)
        odds_of = np.exp([*scores, 0])
        right = rng.choice(3, p=odds_of / odds_of.sum())
        return Look(
            [{"x": 10 * s + 50} for s in scores], right if right < 2 else None, "answer", 30
        )

    fitted = scorer.Network(network.fit([look() for _ in range(4000)], ["x"]))
    assert fitted.chances([{"x": 50}, {"x": 50}]) == pytest.approx([1 / 3, 1 / 3], abs=0.04)
    assert fitted.chances([{"x": 70}]) == pytest.approx([0.88], abs=0.04)
