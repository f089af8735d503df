"""The engines reproduce figures that were worked out apart from them."""

import statistics
from dataclasses import replace

import pytest

from assistant.games.do_not_disturb import computers
from assistant.games.do_not_disturb.rules import CHOICES, DoNotDisturb
from assistant.games.pyjamaparty.bedroom import RUGS, Bedroom
from assistant.games.pyjamaparty.facts import GarlicRound
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.presenting.game import Outlook
from testbed.alone import Luck

DIE = ("1", "2", "2", "3", "garlic", "garlic")


class DadOnCard:
    def __init__(self, card):
        self.card = card

    def draw(self, stream, among):
        return str(self.card) if stream == "dad" else among[0]


@pytest.mark.parametrize(("rug", "safe_in_six"), [(0, 5), (1, 4), (4, 4), (2, 3), (3, 3)])
def test_the_chance_of_being_in_bed_before_dad(rug, safe_in_six):
    game = Pyjamaparty(3, DIE, 20, 20)
    state = Bedroom(RUGS, (0, 1, 3), (rug, 3, 1), ((),) * 3, (), phase="garlic")
    safe = 0
    for card in range(1, 7):
        _, events = game.apply(state, game.questions(state)[0], "garlic", DadOnCard(card))
        (ran,) = (event.fact for event in events if isinstance(event.fact, GarlicRound))
        safe += 0 not in ran.caught
    assert safe == safe_in_six


def pyjamaparty_turns(players, luck):
    game, turns = Pyjamaparty(players, DIE, 20, 20), 0
    state = game.start(luck)
    while questions := game.questions(state):
        question = questions[0]
        turns += question.kind == "roll"
        visits = [visit.value for visit in question.unlisted] if question.kind == "move" else ()
        state, _ = game.apply(state, question, luck.choice(visits or question.values), luck)
    return turns


@pytest.mark.parametrize("players", [3, 5])
def test_the_length_of_pyjamaparty(players):
    luck = Luck(players)
    turns = sorted(pyjamaparty_turns(players, luck) for _ in range(1000))
    assert statistics.median(turns) in (25, 26)
    # The reference gave 49 to 53, and a sample of this size wanders by a turn or two.
    assert 47 <= turns[950] <= 53


def hotel_game(players, luck, choose):
    game = DoNotDisturb(players, "keys")
    state = replace(game.start(luck), owner=0)
    while questions := game.questions(state):
        state, _ = game.apply(state, questions[0], choose(game, state, questions[0]), luck)
    return state


def test_the_length_of_do_not_disturb_and_its_shared_wins():
    luck = Luck(1)

    def right_half_the_time(game, state, question):
        return "join" if question.seat == state.owner else luck.choice(["join", "shut"])

    games = [hotel_game(4, luck, right_half_the_time) for _ in range(2000)]
    assert statistics.median(len(state.past) for state in games) == 9
    shared = statistics.mean(len(state.winners) > 1 for state in games)
    assert shared == pytest.approx(0.17, abs=0.015)


@pytest.mark.parametrize(
    "temperament", ["bold", "shy", "strict", "restless", "copycat", "contrary"]
)
def test_a_temperament_can_be_learnt(temperament):
    luck = Luck(2)

    def choose(game, state, question):
        if question.seat == state.owner == 1:
            return luck.choice(CHOICES)
        return computers.play(game.view(state, question.seat), question, Outlook(temperament), luck)

    rounds = [r for _ in range(150) for r in hotel_game(2, luck, choose).past[4:] if r.owner == 0]
    assert statistics.mean(bool(r.right) for r in rounds) > 0.45  # Guessing blind gives a third.
