import shutil
from pathlib import Path

import pytest

from assistant.errors import UserError
from assistant.hearing.evidence.vosk.model import import_vosk, open_model
from assistant.hearing.models import Models, check_vosk_model, load_vosk
from testbed.shipped import ENGLISH, standard_question


@pytest.fixture
def copy(vosk_model, tmp_path):
    return shutil.copytree(vosk_model, tmp_path / "modèle")


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(UserError, match="no model folder"):
        check_vosk_model(tmp_path / "missing")
    with pytest.raises(UserError, match="not a Vosk model"):
        check_vosk_model(tmp_path)


def test_a_fixed_graph_is_refused(copy):
    (copy / "graph/HCLr.fst").rename(copy / "graph/HCLG.fst")
    with pytest.raises(UserError, match="fixed graph"):
        check_vosk_model(copy)


@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
def test_a_damaged_model_is_an_error_and_no_crash(copy, part):
    (copy / part).write_bytes((copy / part).read_bytes()[:100_000])
    with pytest.raises(UserError, match="damaged"):
        load_vosk(copy, ENGLISH)


def test_it_loads_without_links_and_leaves_the_folder_alone(copy, monkeypatch, taken):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "symlink_to", refuse)
    before = {file: file.stat().st_mtime_ns for file in copy.rglob("*")}
    assert taken(
        Models(ENGLISH, load_vosk(copy, ENGLISH)), standard_question("noise", []), "splash"
    ) == ["splash"]
    assert before == {file: file.stat().st_mtime_ns for file in copy.rglob("*")}


def test_the_model_keeps_every_word_without_its_language_model(vosk_model):
    ours, whole = open_model(vosk_model), import_vosk().Model(str(vosk_model))
    words = [*ENGLISH.everyday_words, "[unk]", "zoe", "no-such-word"]
    assert [*map(ours.vosk_model_find_word, words)] == [*map(whole.vosk_model_find_word, words)]
