"""Questions about the rules, the board and the game so far, and advice."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from assistant.engine.chance import Dealer
from assistant.engine.words import QUESTION, Decision, Phrase
from assistant.games import GAMES
from assistant.games.pyjamaparty.bedroom import GLASS, SPIDER, Duel
from assistant.language.topics import GENERAL, LOBBY
from testbed import phrases
from testbed.shipped import ENGLISH
from testbed.table import FOUR, THREE, Table, at_a_duel


def answer(table, question):
    before = table.asked, table.records
    table.type(question)
    assert (table.asked, table.records) == before
    return phrases.answer_in(table)


@pytest.mark.parametrize(
    ("file", "step", "least"),
    [(phrases.SEEN_QUESTIONS, 4, 0.9), (phrases.UNSEEN_QUESTIONS, 1, 0.85)],
)
def test_most_questions_get_an_answer_on_their_subject(file, step, least):
    rows = [row for row in phrases.read(file)[::step] if row.means.startswith("?")]
    outcomes = Counter(map(phrases.outcome, rows))
    assert outcomes["right"] >= least * len(rows)
    assert not outcomes["wrong"]


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_has_an_answer_at_every_kind_of_question(game):
    lobby, table = Table(players=THREE), Table(game, THREE)
    states = {"lobby": lobby.state}
    while table.question.kind != "again":
        states[table.question.kind] = table.state
        table.type(table.question.words[0])
    for state in [*states.values(), table.state]:
        groups = (game, GENERAL, LOBBY)
        for topic in (name for group in groups for name in ENGLISH.topics.names(group)):
            asked = Phrase((), QUESTION, "command", detail=topic)
            table.state = state
            table.send(Decision(state.floor.current.question.id, "accept", asked))
            assert phrases.answer_in(table), topic


def test_a_blind_player_can_build_the_ring_from_the_answers():
    table = Table(
        "pyjamaparty", FOUR, pyjamaparty__rug_order=("red", "blue", "purple", "green", "yellow")
    )
    table.type("Leo")
    view = table.match.view()
    own, at = (view.colours[rugs[1]] for rugs in (view.homes, view.rugs))
    assert "red, blue, purple, green and yellow" in answer(table, "describe the board")
    assert f"Leo's own rug and bed are {own}." in answer(table, "what colour am I?")
    sides = [view.colours[(view.rugs[1] + step) % 5] for step in (-1, 1)]
    between = "The {} rug is between the {} one and the {} one.".format(at, *sides)
    assert between in answer(table, "what's next to me?")
    assert "Leo has 1 token, and needs 7 more" in answer(table, "how many more do I need?")


def test_advice_says_what_each_way_risks():
    table = phrases.at_its_table(phrases.Row("visit", "", ""))[0]
    advice = answer(table, "what should I do?")
    assert re.fullmatch(
        r"A duel with \w+ could win you tokens.*\. Your own rug has no duel.*", advice
    )


def test_answers_come_from_a_view_that_is_the_same_whichever_token_is_hidden():
    rules = at_a_duel().match.rules
    state = rules.start(Dealer(1, {}))

    def with_hidden(token):
        pool = [*state.pool]
        pool.remove(token)
        duel = Duel(1, SPIDER, token)
        return rules.view(replace(state, phase="duel", pool=tuple(pool), duel=duel), None)

    assert with_hidden(GLASS) == with_hidden(SPIDER)


@pytest.mark.parametrize("asked", ["give me a hint", "what will Zoe choose?", "what happened?"])
def test_no_answer_depends_on_the_owners_sealed_choice(asked):
    def reply(key):
        table = Table("do-not-disturb", THREE, do_not_disturb__secrets="owner")
        table.type("Zoe")
        table.type(key)
        return answer(table, asked)

    assert reply("1") == reply("2") == reply("3")


def test_what_happened_tells_an_empty_garlic_round_too():
    table = Table("pyjamaparty", FOUR, 2)
    table.play_until("garlic")
    table.type("garlic")
    assert "You all got into bed before Dad came" in answer(table, "what happened?")


def test_any_other_question_gets_help_with_the_open_one():
    reply = answer(at_a_duel(), "who invented the telephone?")
    assert reply.startswith("Sorry, I can't answer that")
    assert "Say clink if you think the hidden token is a glass" in reply


def test_the_host_has_only_english():
    assert "only speak and understand English" in answer(at_a_duel(), "parlez-vous français?")


def test_who_knows_whom_counts_the_chances_that_each_had():
    table = Table("do-not-disturb", THREE)
    for line in ("Zoe", "ready", "shut", "police", "shut", "ready", "join", "join", "police"):
        table.type(line)
    assert answer(table, "who knows Zoe best?") == "Leo knows Zoe best, with 1 right out of 1."
    assert answer(table, "who was the hardest to guess?").startswith("Leo was the hardest")
    assert answer(table, "who knows Priya best?") == "Priya hasn't been the Owner yet."
