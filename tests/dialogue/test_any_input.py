"""Whatever the table does, the host has a question open and a save that agrees with it."""

import random

from fluent.syntax import ast, parse
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue import effects as do
from assistant.dialogue import host
from assistant.dialogue.inputs import (
    Newcomer,
    Notice,
    PageCommand,
    PhoneSeen,
    SeatWanted,
    Tap,
    Typed,
)
from assistant.dialogue.state import Plan
from assistant.engine.words import Decision, Line, Name
from assistant.language.interpreter import exact
from testbed.shipped import ENGLISH
from testbed.table import FOUR, Table

OFFERED = ("pass", "leave", "return", "new-scene", "use-keys", "switch", "restart", "nonsense")
OFFERED += ("rename", "add-a-scene", "make-one-up", "at-once")
CHANGES = ("add Amelia", "skip {}", "what did {} say", "why did {} lose", "who won", "undo", "yes")
CHANGES += ("switch games", "unfinished games", "{} is leaving")


def do_something(table, rng, junk):
    question, dice = table.latest(do.Listen).question, rng.random()
    names = table.state.people.names or ["Zoe"]
    if dice < 0.62:
        table.type(rng.choice(table.question.words))
    elif dice < 0.85:
        role = rng.choice(sorted({phrase.role for phrase in question.phrases}))
        phrase = rng.choice([phrase for phrase in question.phrases if phrase.role == role])
        table.send(Decision(question.id, rng.choice(["accept", "confirm"]), phrase))
    elif dice < 0.89:
        table.mumble()
    elif dice < 0.93 and table.ask.patience:
        table.wait()
    elif dice < 0.95:
        table.type(rng.choice(CHANGES).format(rng.choice(names)))
    elif dice < 0.97:
        table.type(rng.choice(junk))
    else:
        name = rng.choice(names)
        happenings = [PhoneSeen(name, 1), PhoneSeen(name, None), SeatWanted(name, 1)]
        happenings += [
            PageCommand(name, "undo"),
            Newcomer(rng.randrange(9), rng.choice(names + junk)),
        ]
        for each in table.state.private.values():
            asked = each.question
            happenings += [Tap(asked.id, None, value) for value in asked.values] * 3
            happenings += [Tap(asked.id, None, rng.choice(["Amelia", *junk]), written=True)]
        happenings += [PageCommand(name, rng.choice(OFFERED), offered=True)]
        table.send(rng.choice([*happenings, Notice("microphone-back")]))


@settings(max_examples=15)
@given(
    st.integers(0, 10**6),
    st.integers(0, 4),
    st.sampled_from(["tell", "owner", "keys", "phones", "earbuds"]),
    st.booleans(),
    st.lists(st.text(max_size=12), min_size=1, max_size=4),
)
def test_the_host_is_never_lost(seed, players, secrets, box, junk):
    rng = random.Random(seed)
    real = {"pyjamaparty__real_die": box, "do_not_disturb__real_cards": box}
    table = Table(
        seed=seed, plan=Plan(players=FOUR[:players]), do_not_disturb__secrets=secrets, **real
    )
    do_anything(table, rng, junk)


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(1, 3), st.sets(st.sampled_from(FOUR[:3])), st.booleans())
def test_nor_is_it_lost_between_rivals(seed, players, phones, box):
    plan = Plan("pyjamaparty", FOUR[:players])
    table = Table(seed=seed, plan=plan, pyjamaparty__whole_box=box)
    for name in sorted(phones & {*FOUR[:players]}):
        table.send(PhoneSeen(name, 1))
    do_anything(table, random.Random(seed), ["skip this player"])


def do_anything(table, rng, junk):
    for _ in range(150):
        do_something(table, rng, junk)
        if any(isinstance(effect, do.Exit) for effect in table.last):
            break
        assert table.question.id == table.state.floor.current.question.id
        assert table.question.words
    if table.state.playing:
        saved, live = table.saved, table.match
        assert (saved.view(), saved.seats) == (live.view(), live.seats)


def test_a_step_leaves_the_state_that_it_was_given_as_it_was():
    table = Table("pyjamaparty", FOUR)
    while table.question.kind != "again":
        before, answer = table.state, Typed(table.question.id, table.question.words[0])
        for command in ("undo", "talk less", "Leo is leaving", "quit"):
            host.step(before, Typed(table.question.id, command))
        table.send(answer)
        assert host.step(before, answer)[1] == table.last


def test_every_wording_of_every_line_renders():
    count = 0
    for file in ENGLISH.lines.files:
        text = file.read_text(encoding="utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                source = text[entry.span.start : entry.span.end]
                names = [word.strip("$") for word in source.split() if word.startswith("$")]
                forms = ENGLISH.lines.forms(entry.id.name)
                assert forms == ["", *(attribute.id.name for attribute in entry.attributes)]
                for form in forms:
                    for n in (0, 1, 2):
                        assert ENGLISH.lines.render(
                            Line(entry.id.name, dict.fromkeys(names, n)), form
                        )
                    count += 1
    assert count > 300


def test_every_template_parses_back_to_its_own_value():
    for topic, keys in ENGLISH.grammar.templates.items():
        phrases = [
            p for key in keys for p in ENGLISH.grammar.phrases_for(topic, key, name=Name("Zoë"))
        ]
        assert phrases, topic
        for phrase in phrases if topic != "padding" else ():
            line = " ".join(w.text if isinstance(w, Name) else w for w in phrase.words)
            assert exact(line.upper(), phrases).value == phrase.value
