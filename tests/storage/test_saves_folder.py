"""What may be deleted, written to or resumed, among real files."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from assistant.dialogue import effects as do
from assistant.games import GAMES
from assistant.storage.saves import folder
from assistant.storage.saves.file import SaveFile
from assistant.storage.saves.pruning import KEPT
from assistant.storage.saves.records import as_lines
from assistant.storage.saves.resuming import report, survey
from assistant.storage.saves.saver import Saver
from testbed.table import THREE, Table

pytestmark = pytest.mark.quick


OLD_SAVE = Path(__file__).parents[1] / "commands" / "saves" / "format-1-pyjamaparty.jsonl"
LIKE_OURS = "20200101-000000-abcdef"
TO_THE_END = ("Zoe", "last round", "ready", "shut", "shut", "shut")


def evening(*lines):
    """Plays and saves it, and returns the newest file."""
    table = Table("do-not-disturb", THREE)
    for line in lines:
        table.type(line)
    with closing(Saver(GAMES, None, {}, pytest.fail)) as saver:
        for save in table.all(do.Save):
            saver.keep(save)
    return folder.newest_first()[0]


def restarts():
    evening(*["start again"] * (KEPT + 5))


def unfinished():
    return [save.path for save in survey(GAMES.rules).unfinished if save.match.has_moves]


def contents(*paths):
    return {path: path.read_bytes() for path in paths}


def test_only_our_own_spent_saves_are_pruned():
    played = [evening("Zoe", "ready") for _ in range(KEPT + 2)]
    finished, empty, saves = evening(*TO_THE_END), evening(), folder.location()
    for name in ("backup.jsonl", f"{LIKE_OURS}.jsonl", f"{empty.stem} (copy).jsonl"):
        shutil.copy(empty, saves / name)
    for name in ("notes.jsonl", "notes.lock", "backup.lock", *(f"{n}.damaged" for n in range(25))):
        (saves / name).write_text('{"buy": "milk"}\n')
    (saves / "20200101-000000-000002.jsonl").write_bytes(as_lines([{"format": 2}]))
    before = contents(*(path for path in saves.iterdir() if path.stem != empty.stem))
    (saves / "a folder.jsonl").mkdir()
    restarts()
    assert contents(*before) == before
    assert finished in before
    assert not empty.exists()
    assert len({*saves.glob("2*.jsonl")} - {*before}) == KEPT + 1
    assert unfinished() == played[::-1]


def test_old_finished_games_are_pruned_unless_a_host_has_them_open():
    held, oldest = evening(*TO_THE_END), evening(*TO_THE_END)
    with folder.lock_for(held):
        kept = [evening(*TO_THE_END) for _ in range(KEPT + 1)]
    assert folder.newest_first() == [*kept[::-1], held]
    assert not folder.lock_path(oldest).exists()


@pytest.mark.parametrize("name", ["backup", LIKE_OURS])
def test_a_copy_neither_buries_its_game_nor_brings_it_back(name):
    original = evening("Zoe", "ready")
    shutil.copy(original, original.with_stem(name))
    assert unfinished() == [original]
    (save,) = survey(GAMES.rules).unfinished
    with closing(SaveFile(save)) as file:
        file.append(save.match.throw_away().records[-1:])
    restarts()
    assert unfinished() == []


def test_a_copy_with_no_original_is_played_on_in_a_file_of_our_own():
    folder.location().mkdir(parents=True)
    copy = Path(shutil.copy(OLD_SAVE, folder.location() / "from Gran.jsonl"))
    (save,) = survey(GAMES.rules).unfinished
    with closing(SaveFile(save)) as file:
        file.append([{"aside": True}])
    assert copy.read_bytes() == OLD_SAVE.read_bytes()
    (again,) = survey(GAMES.rules).unfinished
    assert (again.path, again.match.view()) == (file.path, save.match.view())


def test_a_save_that_does_not_name_its_file_is_played_on_in_place():
    folder.location().mkdir(parents=True)
    old = Path(shutil.copy(OLD_SAVE, folder.location() / f"{LIKE_OURS}.jsonl"))
    with closing(SaveFile(*survey(GAMES.rules).unfinished)) as file:
        file.append([{"aside": True}])
    assert old.read_bytes() == OLD_SAVE.read_bytes() + as_lines([{"aside": True}])


@pytest.mark.parametrize("still_playing", [True, False])
def test_a_game_that_another_host_took_meanwhile_is_not_written_over(still_playing):
    evening("Zoe", "ready")
    (save,) = survey(GAMES.rules).unfinished
    with closing(SaveFile(save)) as theirs, closing(SaveFile(save)) as ours:
        theirs.append([{"aside": True}])
        if not still_playing:
            theirs.close()
        ours.append([{"aside": False}])
    assert theirs.path.read_bytes() == save.data + as_lines([{"aside": True}])
    assert unfinished() == [ours.path, theirs.path]


@pytest.mark.parametrize(
    ("data", "locked", "cause"),
    [
        (b'{"format": 2, "check": "of another kind"}\n', True, "newer Sleepover"),
        (as_lines([{"format": 1, "game": "chess", "rules": {}}]), True, "newer Sleepover"),
        (b"my notes", False, "damaged"),
    ],
)
def test_an_unreadable_file_that_may_not_be_ours_keeps_its_name(data, locked, cause):
    real = evening("Zoe")
    other = real.with_stem(LIKE_OURS)
    other.write_bytes(data)
    if locked:
        folder.lock_path(other).touch()
    assert cause in report(*survey(GAMES.rules).unreadable)
    assert (other.read_bytes(), unfinished()) == (data, [real])
