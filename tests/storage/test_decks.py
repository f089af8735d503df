import csv
import html
import io
import json
import re
import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.errors import UserError
from assistant.storage.decks import loading
from testbed.shipped import ENGLISH

pytestmark = pytest.mark.quick


def load_deck(name):
    return loading.load_deck(name, ENGLISH.decks).scenes


SCENES = (
    "A bear, a goat and Zoë are in the café; nobody is paying.",
    "3 penguins are in the bath: they have 1,000 spoons.",
    '"Hold my knitting," says {Grandma}. She is cracking <Somebody>\'s safe.',
)
reusing_files = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def listed(pattern, scenes=SCENES):
    return "".join(pattern.format(scene, n=n) + "\n" for n, scene in enumerate(scenes, 1))


def sheet(above, cells, separator=",", scenes=SCENES):
    out = io.StringIO()
    rows = [[cell.format(scene, n=n) for cell in cells] for n, scene in enumerate(scenes, 1)]
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows([*above, *rows])
    return out.getvalue()


QUOTED = [json.dumps(scene, ensure_ascii=False) for scene in SCENES]
LAYOUTS = {
    "plain.txt": listed("{}"),
    "no-suffix": listed("{}"),
    "blank-lines.TXT": listed("\n  {}  \n"),
    "twice.txt": listed("{}") + listed("{}").upper(),
    "bullets.txt": listed("\u2022\t{}"),
    "hyphens.md": "# Ours\n\n" + listed("- {}"),
    "numbers.txt": "Birthday party\n" + listed("{n}. {}"),
    "brackets.txt": listed("({n}) {}"),
    "bare-numbers.txt": listed("{n} {}"),
    "word-numbers.txt": listed("{n})\t{}"),
    "title.txt": "Our funny scenes\n" + listed("{}"),
    "title-apart.txt": "Birthday party\n\n" + listed("{}"),
    "underlined.txt": "Birthday party\n=====\n" + listed("{}"),
    "one-column.csv": sheet([["Scene"]], ["{}"]),
    "no-header.csv": sheet([], ["{}"]),
    "one-column-semicolons.csv": sheet([["scene"]], ["{}"], ";"),
    "renamed-text.csv": listed("{}"),
    "columns.CSV": sheet([["No.", " SCENE ", "By"]], ["{n}", "{}", "Leo"]),
    "semicolons.csv": sheet([["By", "Scenes"]], ["Leo", "{}"], ";"),
    "declared.csv": "sep=;\n" + sheet([["text", "by"]], ["{}", "Leo"], ";"),
    "title.csv": sheet([["Scenes"], [], ["id", "scene"], ["", ""]], ["{n}", "{}"]),
    "padded-title.csv": sheet([["Scenes", "", ""], ["id", "scene", ""]], ["{n}", "{}", ""]),
    "long-notes.csv": sheet([["scene", "notes"]], ["{}", "Very good. " * 20]),
    "numbered-scenes.csv": sheet([["Scene #", "What happens"]], ["{n}", "{}"]),
    "own-header.csv": sheet([["Scenes"], ["Wer", "Szene"]], ["Leo", "{}"], ";"),
    "no-header-columns.csv": sheet([], ["{n}", "{}", "Leo"]),
    "line-breaks.csv": sheet([["scene"]], ["{}"]).replace("are in", "are\nin"),
    "line-breaks-columns.csv": sheet([["scene", "by"]], ["{}", "Leo"]).replace("are in", "are\nin"),
    "tabs.tsv": sheet([["scene", "by"]], ["{}", "Leo"], "\t"),
    "tabs-unquoted.tsv": "by\tscene\n" + listed("Leo\t{}"),
    "unicode-text.txt": sheet([["Ours"], ["scene", "by"]], ["{}", "Leo"], "\t"),
    "notepad.csv.txt": sheet([], ["{n}", "{}"]),
    "list.yaml": listed("- {}", QUOTED),
    "keyed.YML": "title: Ours\ntags: [a]\nScenes:\n" + listed("  - {}", QUOTED),
    "records.yaml": listed("- by: Leo\n  Text: {}", QUOTED),
    "numbered.yaml": listed("{n}: {}", QUOTED),
    "unquoted.yaml": listed("- {}", [*SCENES[:2], QUOTED[2]]),
    "number-and-text.yaml": listed("- scene: {n}\n  text: {}", QUOTED),
    "headings.txt": f"Funny ones:\n{SCENES[0]}\n\nScary ones:\n{SCENES[1]}\n{SCENES[2]}\n",
    "wrapped.txt": "\n\n".join(textwrap.fill(scene, 32) for scene in SCENES),
    "wrapped-bullets.md": listed(
        "- {}", [textwrap.fill(s, 32, subsequent_indent="  ") for s in SCENES]
    ),
    "page.html": listed("<li><p>{}", map(html.escape, SCENES)),
    "table.htm": "<table><tr><th>By<th>Scene"
    + listed("<tr><td>Leo<td>{}", map(html.escape, SCENES)),
    "lines.md": listed("{}"),
    "table.md": "# Ours\n\n| No | Scene |\n|--|--|\n" + listed("| {n} | {} |"),
    "list.json": json.dumps({"scenes": SCENES}),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_deck(write, name):
    assert load_deck(str(write(LAYOUTS[name], name))) == SCENES


@pytest.mark.parametrize("name", ["bullets.txt", "semicolons.csv", "tabs.tsv", "keyed.YML"])
def test_every_encoding_gives_the_same_deck(write, encode, name):
    assert load_deck(str(write(encode(LAYOUTS[name]), name))) == SCENES


@pytest.mark.parametrize(
    ("encoding", "scenes"),
    [
        ("cp1251", ("Медведь сидит в ванне и поёт песню.", "Коза читает газету на кухне.")),
        ("cp1250", ("Niedźwiedź śpiewa w łazience piosenkę.", "Żółw gra na trąbce i tańczy.")),
        ("cp1252", ("Ein Bär grüßt die Möwe.", "Le chat mange une crêpe à côté.")),
    ],
)
def test_what_windows_saves_in_other_countries(write, encoding, scenes):
    assert load_deck(str(write(listed("{}", scenes).encode(encoding), "deck.txt"))) == scenes


def test_a_stray_zero_byte_is_dropped(write):
    assert load_deck(str(write(listed("{}").replace("\n", "\0\n", 1), "deck.txt"))) == SCENES


@pytest.mark.parametrize(
    "scenes",
    [
        ("1 goat is in bed", "2 goats are in bed", "3 goats are in bed"),
        ("3.5 metres of snake.", "10:30 at night, and a tuba.", "-5 degrees, and falling."),
        ("1999. The party never ended.", "*Crash* goes the piano.", "A bear."),
        ("A bear, asleep", "A goat, awake", "A duck, undecided"),
        ("What a mess, what a scene, what a smell of fish.", "A bear."),
        ("a whale under the deck", "two goats on a bus", "a very long sock"),
        ("熊がお風呂にいます。", "Медведь в ванне."),
    ],
)
@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
def test_what_belongs_to_the_sentence_stays(write, scenes, name):
    assert load_deck(str(write(listed("{}", scenes), name))) == scenes


@pytest.mark.parametrize("above", [[], [["Our deck, 2026"], [], ["id", "scene"]]])
def test_a_comma_in_every_scene_does_not_hide_the_semicolons(write, above):
    scenes = ("A bear, asleep.", "A goat, awake.", "A duck, wet.")
    assert load_deck(str(write(sheet(above, ["{n}", "{}"], ";", scenes), "deck.csv"))) == scenes


def test_yaml_keeps_words_that_it_would_take_for_something_else(write):
    scenes = ("No", "Room #5 is flooded.", "{name}", "Warning: bees.")
    assert load_deck(str(write(listed("- {}", scenes), "deck.yaml"))) == scenes


CAKE = "Grandpa has found the cake, and he is eating it"
BULLETS = "- A bear, in bed.\n- A goat.\n- A duck.\n\n| scene | by |\n|--|--|\n| A hen. | Leo |\n"
READINGS = [
    ("deck.csv", f"Leo,{CAKE}\nZoe,A goat is in bed\n", [CAKE, "A goat is in bed"]),
    ("deck.csv", f"1,{CAKE}\n2,A goat\n3,A duck\n", [CAKE, "A goat", "A duck"]),
    ("deck.csv", f"1, {CAKE}\n", [CAKE]),
    ("deck.csv", "scene,by\nA goat.,Leo\nA bear, asleep.\n", ["A goat.", "A bear, asleep."]),
    ("deck.csv", 'id,text\n1,"Sit," says 1 of 2,000 bees.\n', ['"Sit," says 1 of 2,000 bees.']),
    ("deck.csv", "id;scene\n1;Tom &amp;Ren&eacute;e hop.\n", ["Tom &Renée hop."]),
    ("deck.md", BULLETS, ["A bear, in bed.", "A goat.", "A duck.", "A hen."]),
    ("deck.txt", BULLETS, ["A bear, in bed.", "A goat.", "A duck.", "A hen."]),
    (
        "deck.txt",
        "1. A bear sits.\n   He is wet.\n2. A goat.",
        ["A bear sits. He is wet.", "A goat."],
    ),
    ("deck.txt", "1. A bear.\n2. A bear.\n3. A hen.\n4.\n5.", ["A bear.", "A hen."]),
    ("deck.json", '["A bear.", "A bear."]', ["A bear."]),
    ("deck.json", json.dumps(["A 🐻 sits."]), ["A 🐻 sits."]),
    ("deck.html", "<table><tr><td><ul><li>A bear.<li>A hen.", ["A bear.", "A hen."]),
    (
        "deck.md",
        "A bear.\0\nA hen is out.\nA goat is in.\n",
        ["A bear.", "A hen is out.", "A goat is in."],
    ),
    ("deck.html", "<![odd]><p>A bear.", ["A bear."]),
    ("deck.csv", "scene;by\nA bear runs a B&B;Leo\n", ["A bear runs a B&B"]),
    ("deck.csv", f"Leo,A hen is up\nZoe,{CAKE}\n", ["A hen is up", CAKE]),
    (
        "deck.tsv",
        "Scenes\nZoe B\tA bear is up.\nLeo\tA hen is up.",
        ["A bear is up.", "A hen is up."],
    ),
    ("deck.txt", "It&amp;#039;s 5&deg; for pens&notes;", ["It's 5° for pens&notes;"]),
    ("deck.yaml", "- It is in room # 4\n- A bear. # 2 votes", ["It is in room # 4", "A bear."]),
    ("deck.yaml", "- Hit the # key.\n- Our #1 fan. # Leo's", ["Hit the # key.", "Our #1 fan."]),
    ("deck.yaml", "- #1 is up.\n- !Boo to you.\n- A hen.", ["#1 is up.", "!Boo to you.", "A hen."]),
    ("deck.md", "---\ntitle: Ours\n---\n> A *big* `bear`.\n", ["A big bear."]),
    ("deck.md", "- [x] A [bear][b] ~~sat~~ <u>sits</u>\\!\n\n[b]: http://b.org", ["A bear sits!"]),
    ("deck.md", "<!-- to do:\n\nA goat. -->\nA bear.\n```\nA duck.\n```", ["A bear.", "A duck."]),
    (
        "deck.html",
        "<title>Ours</title><nav>Home</nav><p>A\n<b>be</b>ar.<br>A hen.",
        ["A bear.", "A hen."],
    ),
]


@pytest.mark.parametrize(("name", "text", "scenes"), READINGS)
def test_scenes_are_read_whole_and_without_their_markup(write, name, text, scenes):
    assert list(load_deck(str(write(text, name)))) == scenes


@pytest.mark.parametrize(
    "first",
    [
        "Pirates scrub the top deck",
        "Dad mops our deck",
        "Dad paints Zoe's deck",
        "Our deck is on fire",
    ],
)
def test_a_first_scene_may_mention_a_deck(write, first):
    assert load_deck(str(write(f"{first}\nA bear.\n", "deck.txt"))) == (first, "A bear.")


@pytest.mark.parametrize("title", ["Zoe's deck", "Party deck 2026", "Scenes for Saturday"])
def test_a_first_line_that_only_names_the_deck_is_its_title(write, title):
    assert load_deck(str(write(f"{title}\nA bear\nA goat\n", "deck.txt"))) == ("A bear", "A goat")


def test_a_name_in_another_case_is_found(write, tmp_path):
    write(listed("{}"), "Ours.TXT")
    assert load_deck(str(tmp_path / "ours.txt")) == SCENES
    assert load_deck("Grownups") == load_deck("grown-ups")


REFUSED = [
    ("deck.txt", "\n# Ours\n", "no scenes"),
    ("deck.txt", "<html><body><p>A bear.</p></body></html>", "a web page"),
    ("deck.xlsx", b"PK\x03\x04 half a file", "it is damaged"),
    ("deck.csv", "id,scene\n", "no scenes"),
    ("deck.csv", "A bear is in bed.,A goat is in bed.\n" * 2, "column 1 or 2"),
    ("deck.csv", "id,scene\n1,A bear,asleep.\n", "line 2: this row doesn't fit"),
    ("deck.csv", "1,A goat.\n2,A duck.\n3,A big bear,asleep.\n", "line 3: this row doesn't fit"),
    ("deck.yaml", "- A bear.\n  - A goat.\n", "line 2: this item is indented more"),
    ("deck.csv", 'id,scene\n1,"A bear.\n2,A goat.\n', "line 2: a quote opens"),
    ("deck.csv", 'scene\n"A bear.\nA goat.\n', "line 2: a quote opens"),
    ("deck.yaml", "A bear.\nA goat.\n", "begin each scene"),
    ("deck.yaml", "ours: [A bear.]\ntheirs: [A goat.]", "several lists"),
    ("deck.yaml", "- A bear.\n- by: Leo\n  stars: 5", "line 2: this isn't a scene"),
    ("deck.txt", "A bear.\n" + "Bees! " * 100, "line 2: this scene is too long"),
    ("deck.txt", "".join(f"Goat {n}.\n" for n in range(5001)), "limit is 5,000"),
    ("deck.txt", "\n" * 50_001, "limit is 50,000"),
    ("deck.txt", "a" * 2_000_001, "limit is 2,000 kB"),
]


@pytest.mark.parametrize(("name", "text", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_a_refusal_names_the_cause(write, name, text, cause):
    with pytest.raises(UserError, match=re.escape(cause)):
        load_deck(str(write(text, name)))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("famly", "Did you mean family"),
        ("", "Choose family, grown-ups"),
        ("a" * 5000, "no deck"),
        ("~nobody-at-all/deck.txt", "no such deck"),
        ("a\0.txt", "no such deck"),
        (".", "folder"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_deck_that_is_not_there(name, cause):
    with pytest.raises(UserError, match=cause):
        load_deck(name)


WORDS = ["bear", "goat,", "Zoë;", '"boo"', "it's", "1,000", "{x}", "bees:", "a|b"]
sentences = st.lists(st.sampled_from(WORDS), min_size=3, max_size=8).map(
    lambda words: f"A {' '.join(words)}."
)


@reusing_files
@given(st.lists(sentences, min_size=1, max_size=5, unique=True), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_comes_back(write, scenes, separator):
    text = sheet([["id", "scene", "by"]], ["{n}", "{}", "Leo"], separator, scenes)
    assert load_deck(str(write(text, "deck.csv"))) == tuple(scenes)


@settings(reusing_files, max_examples=300)
@given(
    st.lists(st.sampled_from(["scene", "A bear.", "1", "- ", ": ", *'\n\n,;\t"[]{}#\x1b'])),
    st.sampled_from(["deck.txt", "deck.csv", "deck.yaml"]),
)
def test_any_file_gives_scenes_or_one_line(write, pieces, name):
    try:
        lines = load_deck(str(write("".join(pieces), name)))
    except UserError as error:
        lines = (str(error),)
    assert lines
    assert all(line and line.isprintable() for line in lines)
