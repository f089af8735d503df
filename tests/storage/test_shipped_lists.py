import re
from collections import Counter

import pytest

from assistant.games.do_not_disturb.sights import sights
from assistant.settings.values import MAX_NAME
from assistant.storage.decks.loading import load_deck
from testbed.shipped import ENGLISH

pytestmark = pytest.mark.quick


def lines_of(name):
    return (ENGLISH.folder / name).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("deck", "least"), [("family", 200), ("grown-ups", 120)])
def test_scenes_are_many_short_and_varied(deck, least):
    scenes = ENGLISH.decks[deck]
    assert scenes == load_deck(str(ENGLISH.folder / "decks" / f"{deck}.txt"), {}).scenes
    assert len(scenes) >= least
    assert [scene for scene in scenes if len(scene.split()) > 25] == []
    openings = Counter(tuple(scene.split()[:3]) for scene in scenes)
    assert max(openings.values()) <= 3
    lengths = Counter(min(len(scene.split()) // 9, 2) for scene in scenes)
    assert min(lengths[n] for n in range(3)) > len(scenes) / 6


@pytest.mark.parametrize("deck", ["family", "grown-ups"])
def test_no_device_is_in_more_than_a_quarter_of_a_deck(deck):
    scenes = ENGLISH.decks[deck]
    devices = Counter(
        device
        for scene in scenes
        for device in {
            ENGLISH.scene_kinds[scene],
            scene.split()[0],
            *(sight.kind for sight in sights(scene, ENGLISH)),
        }
    )
    assert max(devices.values()) <= len(scenes) / 4


@pytest.mark.parametrize("deck", ["family", "grown-ups"])
def test_no_scene_holds_an_answer_that_the_host_could_overhear(deck):
    assert not re.search(
        "police|join|shut|disturb|\\bready",
        " ".join(load_deck(deck, ENGLISH.decks).scenes),
        re.IGNORECASE,
    )


def test_first_names_are_single_distinct_names():
    names = lines_of("first-names.txt")
    assert len(set(names)) == len(names) >= 500
    assert all(name.isalpha() and name.istitle() and len(name) <= MAX_NAME for name in names)
