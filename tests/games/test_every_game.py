"""One random-play suite, run on every game and way of playing it."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.engine.match import Match, Move, Seat
from assistant.games import GAMES
from assistant.games.do_not_disturb.rules import CHOICES, DoNotDisturb
from assistant.games.pyjamaparty.bedroom import GLASS, SPIDER
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.presenting.game import Outlook

DIE = ("1", "2", "2", "3", "garlic", "garlic")
secrets = st.sampled_from(["tell", "owner", "keys", "phones"])
hotels = st.builds(DoNotDisturb, st.integers(2, 8), secrets, short_game=st.booleans())
bedrooms = st.builds(
    lambda players, spiders, real: Pyjamaparty(players, DIE, spiders, 40 - spiders, real),
    st.integers(3, 5),
    st.integers(0, 40),
    st.booleans(),
)
boxes = st.builds(replace, bedrooms, whole_box=st.booleans(), short_game=st.booleans())
games = st.one_of(hotels, boxes)
seeds = st.integers(0, 10**6)


def begin(game, seed):
    return Match.begin(game, [Seat(f"P{n}") for n in range(game.players)], seed)


def random_move(match, rng):
    question = rng.choice(match.questions())
    return Move(question.seat, rng.choice(question.every_option).value, "decision")


def random_play(game, seed):
    """The match after each move."""
    match, rng = begin(game, seed), random.Random(seed)
    while match.questions():
        assert match.moves_made < 5000
        match = match.play(random_move(match, rng))
        yield match


def all_views(match):
    return [match.view(seat) for seat in (None, *range(match.rules.players))]


@given(games, seeds)
def test_every_game_ends_with_winners_who_reached_the_goal(game, seed):
    for match in random_play(game, seed):
        assert min(match.view().scores) >= 0
    assert match.winners
    assert all(match.view().scores[seat] >= game.goal for seat in match.winners)


@given(bedrooms, seeds)
def test_tokens_are_conserved(game, seed):
    for match in random_play(game, seed):
        view, beds = match.view(), match._steps[-1].state.beds
        shown = [*sum(beds, ()), *([view.duel.face_up] if view.duel else [])]
        counts = view.spiders + shown.count(SPIDER), view.glasses + shown.count(GLASS)
        assert counts == (game.spiders, game.glasses)


@given(boxes, seeds)
def test_with_the_whole_box_their_number_is(game, seed):
    for match in random_play(replace(game, whole_box=True), seed):
        state = match._steps[-1].state
        assert len(state.pool) + sum(state.scores) + 2 * bool(state.duel) == 40
        assert len(set(state.homes)) == game.players


@given(games, seeds)
def test_replay_equals_live_play_with_undo_and_amendments(game, seed):
    match, rng = begin(game, seed), random.Random(seed)
    while match.questions():
        match = match.play(random_move(match, rng))
        if rng.random() < 0.1:
            match = match.take_back(match.moves_made - 1)
        elif rng.random() < 0.05:
            match = match.play(Move(0, f"has-{rng.randrange(4)}", "amendment"))
    records = json.loads(json.dumps(match.records))
    # The outcomes are in the records, so the seed plays no part.
    records[0]["seed"] += 1
    replayed = Match.replay(records, GAMES.rules)
    assert len(replayed.records) == len(records)
    assert all_views(replayed) == all_views(match)
    assert replayed.public_facts() == match.public_facts()


@settings(max_examples=25)
@given(games, seeds)
def test_undo_brings_the_same_dice_and_cards(game, seed):
    match, rng = begin(game, seed), random.Random(seed)
    while match.questions():
        move, made = random_move(match, rng), match.moves_made
        first = match.play(move)
        other = first.take_back(made).play(random_move(match, rng))
        match = other.play(move, instead_from=made)
        assert (match.public_facts(made), match.view()) == (first.public_facts(made), first.view())


@given(games)
def test_a_view_is_not_the_state_with_parts_blanked(game):
    match = begin(game, 1)
    assert not isinstance(match.view(), type(match._steps[-1].state))


def with_another_secret(state):
    """The state with its secret changed, and the seat that knows it."""
    if getattr(state, "duel", None) and state.duel.hidden:
        other = GLASS if state.duel.hidden == SPIDER else SPIDER
        if other in state.pool:
            pool = [*state.pool, state.duel.hidden]
            pool.remove(other)
            duel = replace(state.duel, hidden=other)
            return replace(state, duel=duel, pool=tuple(sorted(pool))), "nobody"
    for seat in (seat for seat in getattr(state, "answered", ()) if state.seals(seat)):
        choices = list(state.choices)
        choices[seat] = CHOICES[CHOICES.index(choices[seat]) - 1]
        return replace(state, choices=tuple(choices)), seat
    return None, None


@given(games.filter(lambda game: getattr(game, "secrets", "") != "tell"), seeds)
def test_a_secret_changes_nobody_elses_view(game, seed):
    for match in random_play(game, seed):
        state = match._steps[-1].state
        other, knower = with_another_secret(state)
        if other:
            assert game.questions(other) == game.questions(state)
            for seat in {None, *range(game.players)} - {knower}:
                assert game.view(other, seat) == game.view(state, seat)


@given(games, seeds)
def test_computer_players_make_only_legal_moves(game, seed):
    match = begin(game, seed)
    while questions := match.questions():
        question, seat = questions[0], questions[0].seat
        if seat is None:
            action = question.values[0]
        else:
            computer = GAMES[game.name].computer
            action = computer(match.view(seat), question, Outlook(), match.computers_chance())
        match = match.play(Move(seat, action, "automatic"))
        assert match.moves_made < 5000
    assert match.winners


def test_an_answer_to_nothing_is_refused():
    match = begin(DoNotDisturb(3), 1)
    with pytest.raises(ValueError, match="does not answer"):
        match.play(Move(None, "splash", "decision"))
