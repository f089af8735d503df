import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from assistant.dialogue.memory import Memory
from assistant.engine.match import Seat
from assistant.storage.memory_file import NewerMemory, load_memory, path, save_memory
from testbed.running import run, typed_game

pytestmark = pytest.mark.quick


def test_two_hosts_keep_what_each_has_learnt():
    start = Memory(taught={"Zoe": frozenset("a")}, scenes_read=frozenset("xy"))
    save_memory(Memory(), start)
    one = Memory(True, (Seat("Zoe"),), {"Zoe": frozenset("ab")}, frozenset("y"))
    other = Memory(False, (), {"Zoe": frozenset("ac"), "Leo": frozenset("a")}, frozenset("xyz"))
    save_memory(start, one)
    save_memory(start, other)
    taught = {"Zoe": frozenset("abc"), "Leo": frozenset("a")}
    assert load_memory() == Memory(True, (Seat("Zoe"),), taught, frozenset("yz"))


def test_hosts_that_write_at_the_same_moment_lose_nothing():
    scenes = [str(n) for n in range(16)]
    with ThreadPoolExecutor(4) as hosts:
        memories = (Memory(scenes_read=frozenset([scene])) for scene in scenes)
        list(hosts.map(lambda memory: save_memory(Memory(), memory), memories))
    assert load_memory().scenes_read == set(scenes)


def test_a_memory_that_is_deleted_in_mid_evening_is_written_whole():
    before = Memory(last_table=(Seat("Zoe"),), scenes_read=frozenset("x"))
    save_memory(before, after := replace(before, microphone_checked=True))
    assert load_memory() == after


def test_a_newer_memory_is_left_as_it_is(home):
    home.mkdir()
    path().write_text(newer := json.dumps({"format": 2, "taught": ["another shape"]}))
    with pytest.raises(NewerMemory):
        load_memory()
    assert run(*typed_game(), typed="Zoe\nroll\n").stdout.count("newer Sleepover") == 1
    assert path().read_text() == newer


def test_a_damaged_memory_replaces_no_earlier_one(home):
    home.mkdir()
    for text in ("first", "second"):
        path().write_text(text)
        assert load_memory() == Memory()
    assert {file.read_text() for file in home.glob("*.damaged")} == {"first", "second"}
