import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine.words import Name
from assistant.language.sounds import PHONES
from testbed.shipped import ENGLISH, standard_question

FOREIGN = (
    *map(Name, ("Aarav", "Oluwaseun", "Mateusz", "Jürgen", "Zoë", "Дима")),
    Name("X", "bongo"),
)
clash, pronunciations = ENGLISH.names.clash, ENGLISH.names.pronunciations
speakable = ENGLISH.names.speakable
any_name = st.builds(Name, st.text(), st.none() | st.text())


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Aarav", "Aarav"),
        ("oh loo wah shay oon", "Oluwaseun"),
        ("ma teh oosh", "Mateusz"),
        ("yurgen", "Jürgen"),
        ("jurgen", "Jürgen"),
        ("Zoey", "Zoë"),
        ("deema", "Дима"),
        ("bongo", "X"),
    ],
)
def test_any_name_is_recognised(vosk, taken, said, name):
    assert taken(vosk, standard_question("player", FOREIGN), said) == [name]


def test_nothing_typed_as_a_name_can_crash_a_recogniser(models, taken):
    odd = ['"]', "[unk]", "<eps>", "\0", "", "#0", "a|b", "\ud800", "🙂", "x" * 5000, "hhh"]
    table = [Name("Leo"), *(Name(text, text) for text in odd)]
    assert taken(models, standard_question("player", table), "Leo") == ["Leo"]


@given(any_name)
def test_any_name_has_a_sound_and_a_latin_form(name):
    assert pronunciations(name)
    assert {phone for way in pronunciations(name) for phone in way} <= set(PHONES)
    assert speakable(name).isascii()
    assert speakable(name).strip()


@pytest.mark.parametrize(
    ("name", "other", "mistaken_for"),
    [
        (Name("Shawn"), "Sean", "Sean"),
        (Name("Zoey"), "Zoë", "Zoë"),
        (Name("Leonard", "leo"), "Leo", "Leo"),
        (Name("Skip"), "Leo", "skip"),
        (Name("No"), "Leo", "no"),
        (Name("Wright"), "Leo", "right"),
        (Name("Blue"), "Leo", "blue"),
    ],
)
def test_a_clash_is_named(name, other, mistaken_for):
    assert clash(name, [Name(other)]) == mistaken_for


@pytest.mark.parametrize(
    "table", ["Zoe Leo Priya Marvin Sheila", "Ann Bob Cy", "A B C D", "Tim Tom Noah Jess Fred Joe"]
)
def test_ordinary_tables_have_no_clash(table):
    names = [Name(text) for text in table.split()]
    assert not any(clash(name, names[:i]) for i, name in enumerate(names))


@pytest.mark.parametrize(
    ("name", "text"),
    [(Name("Zoë"), "Zoe"), (Name("Дима"), "Dima"), (Name("Leo", "lay-oh"), "Lay-oh")],
)
def test_names_are_given_to_the_voice_in_latin_letters(name, text):
    assert speakable(name) == text


def test_names_need_no_audio_library():
    code = """
import sys
from assistant.engine.words import Name
from assistant.language.language import Language
Language("en").names.clash(Name("Aarav"), [Name("Leo")])
sys.exit(bool({"numpy", "pocketsphinx", "vosk"} & set(sys.modules)))
"""
    subprocess.run([sys.executable, "-c", code], check=True)
