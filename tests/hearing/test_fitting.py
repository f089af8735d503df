"""The fit, on a tiny folder of synthetic recordings."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from assistant.hearing.audio import RATE
from assistant.hearing.decide.network import Network, chances
from assistant.hearing.decide.policy import Policy
from assistant.hearing.decide.scorer import shipped_weights
from fitting import calibration, cast, command, evidence_cache, network, questions, replay, tables
from fitting.examples import Example
from testbed.hearing import corpus, texts, voices
from testbed.shipped import ENGLISH
from tests.hearing.recorded import recordings

SHIPPED = shipped_weights(ENGLISH)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cast, "VOICES", ("kal16",))
    monkeypatch.setattr(tables, "_SAYINGS", 4)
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


def test_a_refit_gathers_nothing_and_gives_the_same_weights(
    folder, monkeypatch, vosk, sphinx_and_whisper
):
    jobs = []

    def here(work, ours):
        jobs.extend(ours)
        return [*map(work, ours)]

    monkeypatch.setattr(evidence_cache, "_in_parallel", here)
    monkeypatch.setattr(evidence_cache, "_models", {"vosk": vosk, "sphinx": sphinx_and_whisper}.get)
    monkeypatch.setattr(tables, "_KINDS", {"game": 1})
    evidence = evidence_cache.EvidenceCache(folder, folder / "cache")
    monkeypatch.setattr(evidence, "trials", lambda _: {"party": recordings("party")})
    batches = {
        name: replace(command.BATCHES[name], seeds=command.BATCHES[name].seeds[:1])
        for name in ("grammar pass", "all passes", "fallback")
    }
    first, again = (command.fit(evidence, batches) for _ in range(2))
    assert (first, len(jobs)) == (again, 3)
    assert first["context"].keys() == SHIPPED["context"].keys()
    assert first["networks"].keys() == SHIPPED["networks"].keys()
    for name, weights in first["networks"].items():
        ours, shipped = weights["inputs"].keys(), SHIPPED["networks"][name]["inputs"].keys()
        # So small a table may have no question, and then none of their features.
        assert ours == shipped if name.startswith("grammar") else ours <= shipped


def test_the_shipped_weights_name_their_data():
    data = SHIPPED["data"]
    counts = {name: len(batch.seeds) for name, batch in command.BATCHES.items()}
    assert data["tables"] == {"version": tables.VERSION, **counts}
    assert data["networks"]["recordings"] and data["context"]["recordings"]
    fitted, calibrated = ({*data[part]["synthetic_voices"]} for part in ("networks", "context"))
    assert not fitted & calibrated and not (fitted | calibrated) & {*voices.FLITE[:3]}


@pytest.mark.parametrize("kind", ["move", "roll", "noise"])
def test_a_table_can_be_made_up_for_a_question_from_a_game(folder, monkeypatch, rng, kind):
    for name, value in (("_SAMPLE", 0), ("_PLAYED", 1), ("_PLAYED_KINDS", [kind])):
        monkeypatch.setattr(questions, name, value)
    monkeypatch.setattr(tables, "_KINDS", {"over the host": 1})
    made_up = tables.table(cast.Cast(folder), rng, sentences=30)
    assert made_up.kind == kind and made_up.played.any()
    assert {"sentence", "question"} & {said.kind for said in made_up.truth}


def test_the_network_learns_the_chances_that_made_its_data(rng):
    def example():
        scores = rng.normal(0, 2, 2)
        odds = np.exp([*scores, 0])
        right = rng.choice(3, p=odds / odds.sum())
        return Example([{"x": 10 * score + 50} for score in scores], [right == 0, right == 1])

    fitted = Network(network.fit([example() for _ in range(4000)]))
    assert chances(fitted.log_odds([{"x": 50}] * 2)) == pytest.approx([1 / 3, 1 / 3], abs=0.04)
    assert chances(fitted.log_odds([{"x": 70}])) == pytest.approx([0.88], abs=0.04)


def test_calibrating_on_talk_as_well_makes_the_policy_take_less_of_it():
    answers, talk = (replay.scored(SHIPPED, recordings(name)) for name in ("party", "rhymes"))
    taken = [
        replay.tally(talk, Policy(calibration.fit(trials))).unprompted["accept"]
        for trials in ({"answers": answers}, {"answers": answers, "talk": talk})
    ]
    assert taken[0] > taken[1]
