import re
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant import folders
from assistant.errors import UserError
from assistant.games import GAMES
from assistant.storage.settings import file as settings_file

pytestmark = pytest.mark.quick


load_settings = partial(settings_file.load_settings, GAMES.sections)


def test_a_file_holds_only_what_differs(write, encode):
    defaults = load_settings()
    path = write(encode("# Ours\nplayers: [Zoë, No, null, 007]\nvoice:\n  volume: 30\n"))
    assert load_settings(path) == replace(
        defaults, players=("Zoë", "No", "null", "007"), voice=replace(defaults.voice, volume=30)
    )


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "voice:\n  # volume: 30\n"])
def test_an_empty_file_or_section_changes_nothing(write, text):
    assert load_settings(write(text)) == load_settings()


def test_the_shipped_file_is_a_valid_file_of_ones_own():
    assert load_settings(folders.DATA / "config.yaml") == load_settings()


def test_the_usual_file_is_found_and_a_named_one_must_exist(home):
    home.mkdir()
    (home / "config.yaml").write_text("host: {talk: brief}")
    assert load_settings().host.talk == "brief"
    with pytest.raises(UserError, match="no such file"):
        load_settings(home / "other.yaml")
    with pytest.raises(UserError, match="folder"):
        load_settings(home)


@pytest.mark.parametrize(
    "text",
    [
        "Host:\n\tTalk: Brief\n\tScream seconds: 2,5\n\tteach: No",
        "host:\n\xa0\xa0talk: \u201cbrief\u201d\n\xa0\xa0scream-seconds: '2.5'\n\xa0\xa0teach: off",
        "# caf\ufffd\nhost:\n\ttalk: brief\n\tteach: 0\n\tscream_seconds: 2.5\npage:\n  port:",
        "host.talk: brief\nhost.scream_seconds: 2.50\nhost.teach: FALSE",
        '{"host": {"talk": "brief", "scream_seconds": 2.5, "teach": false}}',
        "```yaml\nhost: {talk: brief, scream_seconds: 2.5, teach: 0}\n```\n",
        "---\nhost:\n  <<: {talk: brief, teach: true}\n  scream_seconds: 2.5\n  teach: no\n...\n",
    ],
)
def test_ways_of_writing_the_same_settings(write, text):
    host = load_settings(write(text)).host
    assert (host.talk, host.scream_seconds, host.teach) == ("brief", 2.5, False)


@pytest.mark.parametrize("players", ["Zoe, No", "[Zoe, No]", "\n- Zoe\n-\n- No"])
def test_ways_of_writing_a_list(write, players):
    assert load_settings(write(f"players: {players}")).players == ("Zoe", "No")


def test_paths_start_at_the_files_folder_and_names_stay_names(write, tmp_path):
    text = "hearing: {model: models}\ndo_not_disturb: {deck: ours.csv}\nvoice: {piper_voice: a-b}"
    loaded = load_settings(write(text))
    assert loaded.hearing.model == str(tmp_path / "models")
    assert loaded.games["do_not_disturb"].deck == str(tmp_path / "ours.csv")
    assert loaded.voice.piper_voice == "a-b"


BOMB = "a0: &a0 [x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 6)}]\n" for n in range(12)
)
MISTAKES = [
    ("voice:\n  volum: 30", 'line 2: there is no setting "voice.volum". Did you mean volume?'),
    ("vioce:\n  volume: 30", "Did you mean voice?"),
    ("voice:\nvolume: 30", "Did you mean voice.volume? Check the indentation."),
    ("page:\n  xyzzy: 1", "The keys here are enabled, phones, port"),
    ("\nvoice:\n  volume: 5", "line 3: voice.volume must be a whole number from 10 to 100"),
    ("voice: {volume: 50.5}", "a whole number"),
    ("host: {scream_seconds: .nan}", "a number from 1 to 60"),
    ("host:\n  reminder_seconds: 1,200", "a number from 1 to 3600"),
    ("host: {talk: breif}", 'brief, normal or chatty, not "breif". Did you mean brief?'),
    ("host: {teach: [yes]}", "true or false, not a list"),
    ("voice:\n  volume:30", "a space after the colon"),
    ("voice: {volume: 30}\nvoice: {enabled: no}", 'line 2: "voice" is also on line 1'),
    ("voice: {volume: 30}\nvoice.volume: 40", "also on line 1"),
    ("players:\n- Leo\n- LEO", 'line 3: players has "LEO" twice'),
    ("players:\n  -Leo\n  -Zoe", "a hyphen and a space"),
    (f"players: [{'a' * 41}]", "1 to 40 characters"),
    ("pronunciations: neev", "Niamh: neev"),
    ("pyjamaparty: {die: [1, 2]}", "one number and one garlic"),
    ("pyjamaparty: {die: [4, garlic]}", "1, 2, 3 or garlic"),
    ("pyjamaparty:\n  spiders: 3", "line 2: spiders and glasses must be at least 40 in all"),
    ('hearing:\n  model: "C:\\Users\\me"', "single quotes"),
    ('hearing:\n  model: "C:\\new"', "single quotes"),
    ("players: [Leo\nvoice:\n  volume: 30", "line 1: this isn't valid YAML"),
    ("voice:\n\tvolume: 30\n  enabled: no", "line 2: this line is indented with a tab"),
    ("voice:\n  volume: 30\n\tenabled: no", "line 3: this line is indented with a tab"),
    ("\n\nplayers:\n\t- Zoe\n  - Leo", "line 4: this line is indented with a tab"),
    ("players:\n  - Zoe\n   - Leo", "line 3: this item is indented more"),
    ("# caf\ufffd\nplayers:\n- Zo\ufffd\n- Leo\n- Ren\ufffde", "letters on lines 3, 5 were lost"),
    ("players: []\n---\nplayers: []", "second document"),
    ("players: &a [*a]", "unknown alias"),
    ("players: " + "[" * 5000, "limit is 20 levels"),
    ("players: [&a x" + ", *a" * 101 + "]", "too many aliases"),
    (BOMB, "too many values"),
    ("#" * 100_001, "limit is 100 kB"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_is_named(write, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        load_settings(write(text))


PIECES = ["voice", "volume", "players", "pronunciations", "hearing.model", "50", "No", "\n", "  "]
PIECES += [": ", "- ", "? ", "&a ", "*a", "!!", "---", "%YAML 1.9", "\\U", *"[]{},\"'|#~\t\x00\x85"]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_file_gives_settings_or_one_line(write, text):
    try:
        assert 10 <= load_settings(write(text)).voice.volume <= 100
    except UserError as error:
        assert str(error).isprintable()
