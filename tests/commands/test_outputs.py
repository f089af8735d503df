"""`--events`, `--trace` and `--out` replace nothing but an empty file or their own kind."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import soundfile

from assistant.commands.demo.recording import open_recording
from assistant.commands.outputs import check_outputs
from assistant.errors import UserError
from assistant.storage.event_log import EventLog
from testbed.running import run, typed_game
from testbed.shipped import invocation

pytestmark = pytest.mark.quick


SAY = b'{"type": "say", "text": "Hello."}\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ours"


def check(option, file):
    command = "play" if option == "--trace" else "demo"
    check_outputs(invocation(command, "pyjamaparty", option, file))


@pytest.mark.parametrize("option", ["--events", "--trace", "--out"])
@pytest.mark.parametrize(
    "data",
    [
        b"Happy birthday!",
        b"{",
        b'{"type": "cake", "text": "lemon"}\n',
        b'{"type": "say"}',
        SAY + b"What Zoe said next was the best bit.",
        SAY + b"My notes\n" + SAY,
        b"\0" * 500_000,
    ],
    ids=range(7),
)
def test_any_other_file_is_refused(file, option, data):
    file.write_bytes(data)
    with pytest.raises(UserError, match="would overwrite"):
        check(option, file)


def test_a_recording_in_the_demos_own_format_is_refused(file):
    soundfile.write(file, [0.0] * 1600, 16000, "PCM_16", format="WAV")
    before = file.read_bytes()
    done = run("demo", "pyjamaparty", "--out", file)
    assert (done.returncode, done.stderr.count("\n"), file.read_bytes()) == (2, 1, before)


def test_an_empty_file_a_device_and_a_demo_that_was_cut_short_may_be_replaced(file):
    file.touch()
    check("--out", file)
    check_outputs(invocation("demo", "pyjamaparty", "--out", os.devnull, "--events", os.devnull))
    open_recording(Path(os.devnull), 16000).close()
    with open_recording(file, 16000):
        check("--out", file)
    with pytest.raises(UserError, match="not an earlier events log"):
        check("--events", file)


@pytest.mark.parametrize(
    ("earlier", "kept"),
    [
        (b"", b""),
        (SAY, SAY),
        (SAY.strip(), SAY),
        (SAY + b"\0" * 9, SAY),
        *((SAY + SAY[:cut], SAY) for cut in (1, 12, 28)),
    ],
)
@pytest.mark.parametrize("continues", [True, False])
def test_an_earlier_log_is_replaced_or_continued(file, earlier, kept, continues):
    file.write_bytes(earlier)
    check("--events", file)
    log = EventLog(file, pytest.fail, continues=continues)
    assert file.read_bytes() == earlier
    log.write(json.loads(SAY))
    log.close()
    assert file.read_bytes() == (kept if continues else b"") + SAY


def test_resuming_either_way_keeps_the_first_half_of_the_log(file):
    file.write_bytes(SAY)
    run(*typed_game("pyjamaparty", "--events", file), typed="Zoe\nroll\nscore\n")
    assert SAY not in file.read_bytes()
    for resumes, (command, typed) in enumerate([(["resume"], ""), ([], "yes\n")], start=1):
        before = file.read_bytes()
        run(*command, "--text", "--events", file, typed=typed)
        assert file.read_bytes().startswith(before)
        assert file.read_text().count("Back to Pyjamaparty") == resumes


def test_a_demo_that_cannot_start_destroys_nothing(file, tmp_path):
    file.write_bytes(SAY)
    nowhere = tmp_path / "no such folder" / "game.wav"
    done = run("demo", "pyjamaparty", "--events", file, "--out", nowhere)
    assert (done.returncode, file.read_bytes()) == (2, SAY)


def test_events_go_to_a_standard_output_that_is_a_file_with_other_text(file):
    file.write_text("Yesterday's output\n")
    with file.open("a") as output:
        streams = {"capture_output": False, "stdout": output, "stderr": subprocess.PIPE}
        done = run(*typed_game("pyjamaparty", "--events", "/dev/stdout"), **streams)
    assert (done.returncode, done.stderr) == (0, "")
    assert file.read_text().startswith("Yesterday's output\nLet's play Pyjamaparty!\n{")
