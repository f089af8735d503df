"""Tokens going between the pool and the beds."""

from dataclasses import replace

from assistant.engine.rules import Chance, changed
from assistant.games.pyjamaparty.bedroom import Bedroom


def draw(state: Bedroom, chance: Chance) -> tuple[Bedroom, str]:
    token = chance.draw("token", state.pool)
    at = state.pool.index(token)
    return replace(state, pool=state.pool[:at] + state.pool[at + 1 :]), token


def put_back(state: Bedroom, *tokens: str) -> Bedroom:
    return replace(state, pool=tuple(sorted(state.pool + tokens)))


def give(state: Bedroom, seat: int, token: str) -> Bedroom:
    return replace(state, beds=changed(state.beds, seat, (*state.beds[seat], token)))


def reward(state: Bedroom, seat: int, chance: Chance) -> Bedroom:
    if not state.pool:
        return state
    state, token = draw(state, chance)
    return give(state, seat, token)


def forfeit(state: Bedroom, seat: int) -> Bedroom:
    bed = state.beds[seat]
    return put_back(replace(state, beds=changed(state.beds, seat, bed[:-1])), *bed[-1:])
