import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant import folders
from assistant.errors import UserError
from assistant.storage.settings_changes import change_setting
from assistant.storage.settings_file import load_settings


def test_the_file_is_made_when_there_is_none():
    change_setting(None, "voice.volume", 30)
    change_setting(None, "host.bedtime", True)
    change_setting(None, "host.talk", "brief")
    saved = load_settings()
    assert (saved.voice.volume, saved.host.bedtime, saved.host.talk) == (30, True, "brief")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("voice:\n  volume:   50  # Zoë\n", "voice:\n  volume:   30  # Zoë\n"),
        ("Voice:\n\tVolume: '50'", "Voice:\n\tVolume: 30"),
        ("voice:\n  volume: # later\npage:\n", "voice:\n  volume: 30 # later\npage:\n"),
        (
            "voice:\n    enabled: no # a\n\n# b\npage:\n",
            "voice:\n    enabled: no # a\n    volume: 30\n\n# b\npage:\n",
        ),
        ("voice: # a\n  # b\n", "voice: # a\n  volume: 30\n  # b\n"),
        ("voice: {enabled: no} # a\n", "voice: {volume: 30, enabled: no} # a\n"),
        ("voice:\n  volume: >- # a\n    50\n", "voice:\n  volume: 30 # a\n"),
        ("voice: {}\n", "voice: {volume: 30}\n"),
        ("voice.volume: 50\n", "voice.volume: 30\n"),
        ("# a\n# b", "# a\n# b\nvoice:\n  volume: 30\n"),
        ("---\n# a\n", "---\n# a\nvoice:\n  volume: 30\n"),
        ("players: [No]\n# a\n...\n", "players: [No]\n# a\nvoice:\n  volume: 30\n...\n"),
        ("players:\n- No\n...\n", "players:\n- No\nvoice:\n  volume: 30\n...\n"),
        (" players: [No]\n", " players: [No]\n voice:\n   volume: 30\n"),
    ],
)
def test_nothing_else_changes(write, encode, before, after):
    path = write(encode(before))
    change_setting(path, "voice.volume", 30)
    assert path.read_bytes() == encode(after)


def test_a_copy_of_the_shipped_file_changes_in_one_line(write):
    before = (folders.DATA / "config.yaml").read_text(encoding="utf-8")
    path = write(before)
    change_setting(path, "host.talk", "chatty")
    assert path.read_text(encoding="utf-8") == before.replace("talk: normal", "talk: chatty")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(min_size=1).filter(lambda name: name.isprintable() and name == name.strip()))
def test_any_text_comes_back_from_a_file_that_cannot_hold_it(write, name):
    path = write("# Zoë\n".encode("cp1252"))
    change_setting(path, "sound.microphone", f"{name}: #")
    assert load_settings(path).sound.microphone == f"{name}: #"


@pytest.mark.parametrize(
    ("text", "key", "value", "cause"),
    [
        ("voice: [", "voice.volume", 30, "valid YAML"),
        ("# a\n", "voice.volume", 500, "10 to 100"),
        ("# a\n", "voice.volum", 30, "Did you mean"),
        ("voice: {volume: &v 50}\npage: {port: *v}", "voice.volume", 30, "Edit it there"),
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
