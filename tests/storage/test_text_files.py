import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import UserError
from assistant.storage.text_files import read_text_file, write_atomically
from assistant.user_text import clean_text

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("  Zoe\u0308\t\r\n Lee\xa0", "Zoë Lee"),
        ("\x1b[31mLeo\x1b[0m\x1b]0;title\x07", "Leo"),
        ("L\u202ee\udc80o\x00\ufeff", "Leo"),
        ("{name} <b>&amp;</b> %s $x", "{name} <b>&amp;</b> %s $x"),
        ("李明 प्रिया 👩\u200d💻", "李明 प्रिया 👩\u200d💻"),
    ],
)
def test_clean_text(text, clean):
    assert clean_text(text) == clean


@given(st.text(st.characters(exclude_categories=())))
def test_clean_text_is_one_stable_line_that_can_be_saved(text):
    clean = clean_text(text)
    assert clean_text(clean) == clean == clean.encode().decode()
    assert len(clean.splitlines()) <= 1


def test_a_file_is_read_however_it_was_saved(write, encode):
    file = read_text_file(write(encode("Zoë\u2019s café\nLeo\n")), 1000)
    assert file.text.split() == ["Zoë\u2019s", "café", "Leo"]


@pytest.mark.parametrize(
    "text", ["players: [Дима]", "# 李明", "🎉", "SÃO", "caf\ufffd", "\x1b[31mA bear\x1b[0m"]
)
def test_a_short_file_in_utf_8_is_not_taken_for_anything_else(write, text):
    assert read_text_file(write(text), 1000).text == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04sheet", "spreadsheet"),
        (b"{\\rtf1 A bear}", "rich text"),
        (bytes(range(256)), "isn't a text file"),
        ("A bear".encode("utf-16")[:-1], "it is damaged"),
        (b"a" * 1001, "limit is 1 kB"),
    ],
)
def test_what_is_not_text_is_named(write, data, cause):
    with pytest.raises(UserError, match=cause):
        read_text_file(write(data), 1000)


def test_writing_keeps_links_and_permissions(write, tmp_path):
    target = write("old")
    target.chmod(0o600)
    link = tmp_path / "link"
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_write_that_runs_out_of_room_leaves_the_old_file(write, tmp_path):
    path = write("old")
    program = (
        "import pathlib, resource, sys; from assistant.storage.text_files import write_atomically;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10));"
        "write_atomically(pathlib.Path(sys.argv[1]), bytes(100))"
    )
    result = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True)
    assert "File too large" in result.stderr
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
