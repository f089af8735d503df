import re
from collections import Counter

import pytest

from assistant.settings.values import MAX_NAME
from assistant.storage.decks.loading import load_deck
from scripts.testbed.shipped import ENGLISH


def lines_of(name):
    return (ENGLISH.folder / name).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("deck", "least"), [("family", 160), ("grown-ups", 64)])
def test_scenes_are_many_short_and_varied(deck, least):
    scenes = ENGLISH.decks[deck]
    assert scenes == load_deck(str(ENGLISH.folder / "decks" / f"{deck}.txt"), {}).scenes
    assert len(scenes) >= least
    assert [scene for scene in scenes if len(scene.split()) > 25] == []
    openings = Counter(tuple(scene.split()[:3]) for scene in scenes)
    assert max(openings.values()) <= 3


@pytest.mark.parametrize("deck", ["family", "grown-ups"])
def test_no_scene_holds_an_answer_that_the_host_could_overhear(deck):
    assert not re.search(
        "police|join|shut|disturb", " ".join(load_deck(deck, ENGLISH.decks).scenes), re.IGNORECASE
    )


def test_first_names_are_single_distinct_names():
    names = lines_of("first-names.txt")
    assert len(set(names)) == len(names) >= 500
    assert all(name.isalpha() and name.istitle() and len(name) <= MAX_NAME for name in names)
