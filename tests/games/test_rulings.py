from dataclasses import replace

import pytest

from assistant.games.do_not_disturb.rules import DoNotDisturb, Hotel
from assistant.games.pyjamaparty import computers
from assistant.games.pyjamaparty.bedroom import GLASS, RUGS, SPIDER, Bedroom, Duel, home_rugs
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.presenting.game import Outlook

pytestmark = pytest.mark.quick


BEDROOM = Pyjamaparty(3, ("1", "2", "2", "3", "garlic", "garlic"), 20, 20)


class Rigged:
    def __init__(self, **outcomes):
        self.outcomes = outcomes

    def draw(self, stream, among):
        return self.outcomes.get(stream, among[0])


def after(game, state, *actions, **outcomes):
    for action in actions:
        state, _ = game.apply(state, game.questions(state)[0], action, Rigged(**outcomes))
    return state


def hotel(game, *scores):
    return Hotel(scores, (None,) * len(scores), game.secrets, owner=0)


def bedroom(scores, rugs=(0, 1, 3), pool=10, **rest):
    beds = tuple((GLASS,) * n for n in scores)
    return Bedroom(RUGS, home_rugs(len(rugs)), rugs, beds, (SPIDER,) * pool, **rest)


def duel(*scores, rugs=(1, 1, 2)):
    return bedroom(scores, rugs, phase="duel", duel=Duel(1, SPIDER, GLASS))


@pytest.mark.parametrize(
    ("choices", "pillows"),
    [("join join shut", (0, 1, 0)), ("join join join", (1, 1, 1)), ("join join", (0, 1))],
)
def test_pillows(choices, pillows):
    game = DoNotDisturb(len(pillows), "keys")
    state = after(game, hotel(game, *[0] * len(pillows)), *choices.split())
    assert (state.scores, state.owner) == (pillows, 1)


def test_reaching_five_together_shares_the_win():
    game = DoNotDisturb(3, "keys")
    assert after(game, hotel(game, 0, 4, 4), *["shut"] * 3).winners == (1, 2)


def test_aloud_the_leader_guesses_first_and_the_owner_answers_last():
    game, order = DoNotDisturb(4), []
    state = after(game, hotel(game, 4, 1, 3, 1), "ready")
    for _ in range(4):
        order.append(game.questions(state)[0].seat)
        state = after(game, state, "join")
    assert order == [2, 1, 3, 0]


@pytest.mark.parametrize(
    ("noises", "scores", "pool"),
    [
        ("splash splash", (2, 2, 1), 10),
        ("splash oomph", (3, 1, 1), 10),
        ("oomph splash", (1, 3, 1), 10),
        ("oomph oomph", (1, 1, 1), 12),
        ("clink splash oomph", (3, 1, 1), 10),
        ("clink clink clink splash", (1, 3, 1), 10),
    ],
)
def test_a_duel_with_one_retry_each_for_an_impossible_noise(noises, scores, pool):
    state = after(BEDROOM, duel(1, 1, 1), *noises.split())
    assert (state.scores, len(state.pool), state.mover) == (scores, pool, 1)


@pytest.mark.parametrize(
    ("dad", "scores"), [("1", (0, 0, 1)), ("2", (2, 0, 1)), ("3", (2, 1, 1)), ("4", (1, 0, 2))]
)
def test_dad_takes_and_gives_unless_all_are_in_bed(dad, scores):
    state = after(BEDROOM, bedroom((1, 0, 2), (0, 2, 0), phase="garlic"), "garlic", dad=dad)
    assert (state.scores, state.rugs) == (scores, (0, 1, 3))


def test_an_empty_pool_pays_only_what_was_just_lost():
    state = after(BEDROOM, bedroom((1, 1, 1), (0, 1, 0), 0, phase="garlic"), "garlic", dad="2")
    assert state.scores == (2, 1, 0)


def test_a_contender_wins_in_bed_and_loses_one_token_if_caught():
    contending = after(BEDROOM, duel(7, 1, 1), "splash", "oomph")
    assert after(BEDROOM, contending, "garlic", dad="6").winners == (0,)
    caught = after(BEDROOM, contending, "no-scream", dad="1")
    assert (caught.scores[0], caught.winners, caught.phase) == (8, (), "roll")


def test_someone_on_eight_starts_a_garlic_round_only_by_winning_a_duel():
    assert after(BEDROOM, duel(8, 1, 1), "oomph", "splash").phase == "roll"
    assert after(BEDROOM, duel(8, 1, 1), "splash", "splash").phase == "garlic"


def test_dads_reward_can_win_for_several():
    state = after(BEDROOM, bedroom((7, 7, 7), (0, 1, 0), phase="garlic"), "garlic", dad="2")
    assert state.winners == (0, 1)


def test_no_duel_with_fewer_than_two_tokens():
    state = after(BEDROOM, bedroom((1, 1, 1), pool=1, phase="roll"), "roll", "clockwise", die="1")
    assert (state.duel, state.mover) == (None, 1)


def test_two_moves_that_come_to_the_same_are_not_offered():
    state = after(BEDROOM, bedroom((1, 1, 1), (0, 2, 2), phase="roll"), "roll", die="1")
    assert (state.rugs[0], state.mover) == (1, 1)


@pytest.mark.parametrize(("pool", "noise"), [((SPIDER, SPIDER), "oomph"), ((GLASS,), "splash")])
def test_the_computer_counts_tokens(pool, noise):
    state = replace(duel(1, 1, 1), pool=pool)
    view = BEDROOM.view(state, 0)
    assert computers.play(view, BEDROOM.questions(state)[0], Outlook(), Rigged()) == noise
