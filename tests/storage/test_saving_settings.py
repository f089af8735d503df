import re
from functools import partial

import pytest

from assistant import folders
from assistant.errors import UserError
from assistant.games import GAMES
from assistant.storage.settings import changes as settings_changes
from assistant.storage.settings import file as settings_file
from assistant.storage.text_files import read_text_file

pytestmark = pytest.mark.quick


load_settings = partial(settings_file.load_settings, GAMES.sections)
change_setting = partial(settings_changes.change_setting, GAMES.sections)


def test_the_file_is_made_when_there_is_none():
    change_setting(None, "voice.volume", 30)
    change_setting(None, "host.bedtime", True)
    change_setting(None, "host.talk", "brief")
    saved = load_settings()
    assert (saved.voice.volume, saved.host.bedtime, saved.host.talk) == (30, True, "brief")


@pytest.mark.parametrize(
    "before",
    [
        "voice:\n  volume:   50  # Zoë\n",
        "Voice:\n\tVolume: '50'",
        "voice:\n  volume: # later\npage:\n",
        "voice:\n    enabled: no # a\n\n# b\npage:\n",
        "voice: # a\n  # b\n",
        "voice: {enabled: no} # a\n",
        "voice: {}\n",
        "voice.volume: 50\n",
        "# a\n# b",
        "---\n# a\n",
        "# a\n---\n# b\npage: {port: 1}\n",
        "players: [No, 007, Zoë]\n# a\n...\n",
        "players:\n- No # a\n...\n",
        " players: [No]\n",
        "voice: {volume: &v 50}\npage: {port: *v}",
    ],
)
def test_the_other_values_and_the_comments_stay(write, before):
    path = write(before)
    wanted = load_settings(path).changed("voice.volume", 30)
    change_setting(path, "voice.volume", 30)
    assert load_settings(path) == wanted
    assert re.findall("#.*", path.read_text(encoding="utf-8")) == re.findall("#.*", before)


def test_the_encoding_and_the_line_ends_stay(write, encode):
    path = write(encode("# Zoë's\nvoice:\n  volume: 50  # a\n"))
    change_setting(path, "voice.volume", 30)
    wanted = write(encode("# Zoë's\nvoice:\n  volume: 30  # a\n"), "wanted.yaml")
    assert read_text_file(path, 1000) == read_text_file(wanted, 1000)


def test_a_copy_of_the_shipped_file_changes_in_one_line(write):
    before = (folders.DATA / "config.yaml").read_text(encoding="utf-8")
    path = write(before)
    change_setting(path, "host.talk", "chatty")
    assert path.read_text(encoding="utf-8") == before.replace("talk: normal", "talk: chatty")


@pytest.mark.parametrize(
    ("text", "key", "value", "cause"),
    [
        ("voice: [", "voice.volume", 30, "valid YAML"),
        ("voice: &v {enabled: no}\npage: *v", "voice.volume", 30, "Edit it there"),
    ],
)
def test_a_refused_change_leaves_the_file_alone(write, text, key, value, cause):
    path = write(text)
    with pytest.raises(UserError, match=cause):
        change_setting(path, key, value)
    assert path.read_text() == text


def test_a_file_that_cannot_be_written_is_named(write):
    with pytest.raises(UserError, match="can't save"):
        change_setting(write("") / "config.yaml", "voice.volume", 30)
