"""The user's folder of decks, through the installed command."""

from hypothesis import given
from hypothesis import strategies as st

from assistant import folders
from assistant.dialogue.playing.own_scenes import _as_a_scene
from assistant.storage.decks.keeping import keep_scenes
from assistant.storage.decks.loading import load_deck
from testbed.running import NAMES, run, typed_game

LOBBY = ("--text", "--players", NAMES)
CAT = "The cat is running a bath."


def test_a_typed_scene_is_kept_and_offered_on_another_evening():
    run(*typed_game("do-not-disturb"), typed=f"scene: {CAT}\nkeep our scenes\nkeep our scenes\n")
    assert (folders.decks() / "our scenes.txt").read_text() == f"{CAT}\n"
    later = run(*LOBBY, typed="use our scenes\ndo not disturb\nZoe\n").stdout
    assert "To use it, say: our scenes." in later
    assert "Your deck has one scene.\n" in later and CAT in later


def test_decks_are_offered_by_name_and_a_broken_one_stops_nothing():
    folders.decks().mkdir(parents=True)
    files = {"Zoes_birthday.md": f"- {CAT}", "empty.txt": "", "~$lock.docx": "", "photo.jpg": ""}
    for name, text in files.items():
        (folders.decks() / name).write_text(text)
    said = run(*LOBBY, typed="empty\ndo not disturb\n").stdout
    assert "you have 2 decks" in said and "there are no scenes in it" in said
    typed = "Empty\nLeo\ndone\nwhat decks are there?\nbirthday\n"
    said = run("--text", typed=f"no\nno\n{typed}").stdout
    assert "Empty!" in said and said.count("you have 2 decks") == 2
    assert "your deck: Zoes birthday" in said
    assert run("deck", "zoes birthday").stdout == f"{CAT}\n"


def test_scenes_that_cannot_be_kept_are_not_promised(home):
    home.mkdir()
    folders.decks().write_text("a file in the way")
    said = run(*typed_game("do-not-disturb"), typed=f"scene: {CAT}\nkeep our scenes\n").stdout
    assert "I couldn't keep your scenes" in said


def test_keeping_adds_to_a_deck_however_it_was_saved():
    folders.decks().mkdir(parents=True)
    (folders.decks() / "ours.txt").write_text("# Ours\r\nZoë is up the chimney.", "utf-16")
    keep_scenes("ours", ["Łukasz has a goat."])
    assert load_deck("ours", {}).scenes == ("Zoë is up the chimney.", "Łukasz has a goat.")


_WORDS = ["the", "cat", "3", "# 4", "Zoë,", "deck", "rooms:", '"help"', "a;b", "- no", "scene", "?"]


@given(st.lists(st.lists(st.sampled_from(_WORDS), min_size=1, max_size=9), min_size=1, max_size=5))
def test_what_is_kept_is_read_back_as_it_was_typed(tmp_path_factory, typed):
    scenes = tuple(dict.fromkeys(_as_a_scene(" ".join([*words, "now"])) for words in typed))
    file = tmp_path_factory.mktemp("kept") / "ours.txt"
    file.write_text("\n".join(scenes), encoding="utf-8")
    assert load_deck(str(file), {}).scenes == scenes
