"""Teaching, brevity, commands and the real box."""

from collections import Counter
from itertools import pairwise

import pytest

from assistant.dialogue import effects as do
from assistant.dialogue.host import likely_lines
from assistant.games import GAMES
from assistant.games.pyjamaparty.bedroom import RUGS
from testbed.table import FOUR, THREE, Table, at_a_duel


def lessons(table):
    return [say.text for say in table.all(do.Say) if say.kind == "lesson"]


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_is_taught_once_recalled_at_most_twice_and_taught_again_for_a_newcomer(game):
    first = Table(game, THREE)
    first.play_until("again")
    told = Counter(lessons(first))
    assert len(told) >= 8
    assert max(told.values()) <= 2
    for players, taught in ((THREE, False), (FOUR, True)):
        table = Table(game, players, memory=first.state.memory)
        table.play_until("again")
        assert bool(lessons(table)) == taught


def test_a_rule_is_taught_when_it_first_matters():
    table = Table("pyjamaparty", THREE)
    *before, at_the_duel, _ = table.play_until("noise")
    assert "Two spiders bump together, and go oomph." in at_the_duel
    assert "oomph" not in " ".join(before)


def test_the_rules_can_be_skipped():
    table = Table("pyjamaparty", THREE)
    story = lessons(table)
    table.say("skip the rules")
    table.play_until("again")
    assert lessons(table) == story


def test_less_talk_is_less():
    def words(talk):
        return len(
            " ".join(Table("pyjamaparty", FOUR, host__talk=talk).play_until("again")).split()
        )

    assert words("brief") < words("normal") < words("chatty")


def test_a_frequent_question_has_several_wordings():
    table = Table("pyjamaparty", THREE)
    table.play_until("again")
    asked = [e for e in table.effects if isinstance(e, do.Say | do.Ask)]
    rolls = [
        say.text.replace(ask.question.player, "")
        for say, ask in pairwise(asked)
        if isinstance(ask, do.Ask) and ask.question.kind == "roll"
    ]
    assert len(set(rolls)) >= 5
    assert all(one != other for one, other in pairwise(rolls[1:]))


def test_the_host_notices_things():
    said = " ".join(
        " ".join(Table(game, FOUR, seed).play_until("again", seed))
        for game in GAMES
        for seed in range(8)
    )
    for remark in ("has caught up", "in a row", "just one more pillow", "best of all"):
        assert remark in said


@pytest.mark.parametrize("game", GAMES)
def test_one_person_can_play_alone(game):
    table = Table(game, ["Zoe"])
    table.play_until("again")
    assert {asked.player for asked in table.questions} == {"Zoe", None}
    assert len(table.scores) == GAMES[game].rules.fewest


def test_a_move_can_be_named_in_every_way():
    def at_a_move():
        table = Table("pyjamaparty", THREE, seed=3)
        table.play_until("move")
        return table

    view = at_a_move().match.view()
    ways = {"left": "clockwise", "anticlockwise": "counterclockwise"}
    rugs = {words: view.destination(direction) for words, direction in ways.items()}
    rugs |= {RUGS[rug]: rug for rug in rugs.values()}
    rugs |= {THREE[seat]: rug for rug in rugs.values() for seat in view.others_on(rug)}
    rugs["home"] = min(rugs.values(), key=lambda rug: view.rugs_from_bed(view.mover, rug))
    assert len(rugs) >= 6
    for words, rug in rugs.items():
        table = at_a_move()
        table.say(words)
        assert table.match.view().rugs[view.mover] == rug, words


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("repeat", "Priya and Zoe are in a duel"),
        ("help", "Say clink if you think"),
        ("options", "Say clink if you think"),
        ("what else can I say", "you can say repeat"),
        ("score", "Zoe, Leo and Priya have 1"),
        ("whose turn", "'s turn"),
        ("where am I", "two rugs from their own"),
        ("rules", "To win, collect 8 tokens"),
    ],
)
def test_a_command_answers_and_leaves_the_question_open(command, expected):
    table = at_a_duel()
    asked, records = table.asked, table.records
    assert expected in table.say(command)
    assert (table.asked, table.records) == (asked, records)
    assert table.ask in table.last


def test_repeat_brings_back_the_scene():
    table = Table("do-not-disturb", THREE)
    table.play_until("choice")
    table.say("join")
    assert table.records[0]["scenes"][0] in table.say("repeat")


def test_nothing_counts_during_a_pause():
    table = at_a_duel()
    asked, records = table.asked, table.records
    assert "is paused" in table.say("pause")
    assert table.ask.patience is None
    assert table.mumble() == ""
    table.type("splash")
    table.say("resume")
    assert (table.asked, table.records) == (asked, records)


@pytest.mark.parametrize(
    ("command", "key", "last"),
    [
        ("faster", "voice.words_per_minute", 450),
        ("slower", "voice.words_per_minute", 80),
        ("louder", "voice.volume", 100),
        ("quieter", "voice.volume", 10),
        ("talk less", "host.talk", "brief"),
        ("talk more", "host.talk", "chatty"),
    ],
)
def test_the_voice_is_changed_by_voice(command, key, last):
    table = at_a_duel()
    for _ in range(10):
        table.say(command)
    changed = table.latest(do.ChangeSetting)
    assert (changed.key, changed.value) == (key, last)


def test_nobody_screams_at_bedtime():
    table = Table("pyjamaparty", THREE)
    table.say("bedtime mode")
    said = " ".join(table.play_until("again"))
    assert "Hush now" in said
    assert "scream" not in said.lower()
    assert "garlic" not in {asked.kind for asked in table.questions}


def test_a_real_die():
    table = Table("pyjamaparty", THREE, pyjamaparty__real_die=True)
    assert "Zoe has the red bed, and starts on the" in table.say("Zoe")
    assert table.asked == ("die", "Zoe", ("1", "2", "3", "garlic"))
    assert "Zoe is on the purple rug" in table.say("Zoe is on purple")
    table.say("two")
    assert "Put Zoe's pawn on the yellow rug" in table.say("yellow")
    assert "Leo has 5 tokens" in table.say("Leo has five")
    assert table.scores["Leo"] == 5
    table.type("undo")
    assert table.scores["Leo"] == 1


def test_real_cards():
    table = Table("do-not-disturb", THREE, do_not_disturb__real_cards=True)
    assert "Turn over a picture card" in table.say("Zoe")
    assert "Leo has 3 pillows" in table.type("Leo has 3")
    assert table.say("Leo has five") == "Does Leo have 5?"
    assert "Leo has 5 pillows, and wins the game!" in table.say("yes")


def scenes_read(table, deck):
    return [say.text for say in table.all(do.Say) if say.text in deck]


def test_no_scene_repeats_until_the_deck_is_used_up_across_evenings():
    deck, read, memory = [f"Scene {n}." for n in range(45)], [], None
    for seed in range(12):
        table = Table("do-not-disturb", THREE, seed, memory, deck=deck)
        table.play_until("again", seed)
        read += scenes_read(table, deck)
        memory = table.state.memory
    assert sorted(read[:45]) == sorted(deck)
    assert max(Counter(read).values()) - min(Counter(read).values()) <= 2


def test_the_scenes_read_before_do_not_change_the_game():
    first = Table("do-not-disturb", ["Zoe"], 5)
    first.play_until("again")
    second = Table("do-not-disturb", ["Zoe"], 5, first.state.memory)
    second.play_until("again")
    assert second.events("scores") == first.events("scores")
    assert second.records[0]["scenes"] != first.records[0]["scenes"]


def test_three_scenes_last_for_more_than_thirty_rounds():
    deck = ["A {brace}.", "<b>Bold</b>.", "{ $name }"]
    table = Table("do-not-disturb", ["Zoe", "Leo"], deck=deck, do_not_disturb__secrets="keys")
    table.type("Zoe")
    for key in "12" * 70:
        table.type(key)
    read = scenes_read(table, deck)
    assert len(read) == 71
    assert set(read[:3]) == set(deck)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_words_of_each_reply_are_rendered_ahead(game):
    table = Table(game, FOUR)
    while table.question.kind != "again":
        expected = likely_lines(table.state)
        table.say(table.question.words[len(table.effects) % len(table.question.words)])
        assert next(e.spoken for e in table.last if isinstance(e, do.Say)) in expected


def test_bedtime_calls_off_a_scream_that_was_asked_for():
    table = Table("pyjamaparty", THREE)
    table.play_until("garlic")
    assert "Hush now" in table.say("bedtime mode")
    assert table.question.kind == "roll"


def said_until(table, kind):
    table.play_until(kind)
    return " ".join(say.text for say in table.all(do.Say))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("roll", ["little vampires", "in a ring", "start with one", "Collect 8 tokens, then get"]),
        ("move", ["either way", "called a duel", "the safer you are"]),
        ("noise", ["toy spider", "go clink", "go oomph", "goes splash", "wins both", "hidden"]),
        ("garlic", ["wakes Dad", "trap doors", "everyone else loses one", "doesn't come at all"]),
    ],
)
def test_each_rule_of_pyjamaparty_is_told_before_the_question_that_needs_it(kind, rules, seed):
    said = said_until(Table("pyjamaparty", FOUR, seed), kind)
    assert [rule for rule in rules if rule not in said] == []


def test_the_rules_of_do_not_disturb_are_told_before_the_first_guess():
    said = said_until(Table("do-not-disturb", FOUR), "choice")
    for rule in (
        "called the Owner",
        "three choices",
        "wins a pillow",
        "first to get 5",
        "a pillow too",
    ):
        assert rule in said


def test_a_newcomer_at_a_table_that_knows_the_game_has_her_first_turn_explained():
    known = Table("pyjamaparty", THREE)
    known.play_until("again")
    table = Table("pyjamaparty", FOUR, memory=known.state.memory)
    assert "Marvin is new to this game" in table.opening
    said = said_until(table, "again")
    assert [name for name in FOUR if f"{name}, it's your turn. You" in said] == ["Marvin"]
