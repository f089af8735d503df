"""Deals scenes so that none comes twice until its deck is used up."""

import hashlib
from collections.abc import Collection, Sequence
from itertools import cycle

from assistant.dialogue.state import State
from assistant.engine.chance import number
from assistant.presenting.game import Game

HAND = 30


def _mark(scene: str) -> str:
    """What is remembered of a scene that has been read."""
    return hashlib.sha256(scene.encode()).hexdigest()[:12]


def deal(deck: Sequence[str], read: Collection[str], seed: object) -> list[str]:
    """Thirty scenes, those not yet `read` first. A small deck goes round again."""
    hand: list[str] = []
    while len(hand) < HAND:
        shuffled = sorted(deck, key=lambda scene: number(seed, len(hand), scene))
        if not hand:
            shuffled.sort(key=lambda scene: _mark(scene) in read)
        elif shuffled[0] == hand[-1]:
            shuffled.reverse()
        hand += shuffled
    return hand[:HAND]


def hand_for(
    state: State, game: Game, deck: Sequence[str], read: Collection[str], seed: object
) -> list[str]:
    """Computer players choose by a scene's leaning, so a seed has to settle each round's."""
    if not (state.setup.repeatable and any(seat.temperament for seat in state.seats)):
        return deal(deck, read, seed)
    leanings = {scene: game.leaning(scene, state.language) for scene in deck}
    unread_first = sorted(deck, key=lambda scene: (_mark(scene) in read, number(seed, 0, scene)))
    alike = {
        leaning: cycle([scene for scene in unread_first if leanings[scene] == leaning])
        for leaning in set(leanings.values())
    }
    return [next(alike[leanings[scene]]) for scene in deal(deck, (), seed)]


def leaning(state: State) -> str:
    match = state.play.match
    current = match.round_after(match.moves_made) if match.scenes else None
    return (
        state.play.game.leaning(match.scenes[current[1].round], state.language) if current else ""
    )


def keep_scenes_coming(state: State, round: int) -> State:
    """Remembers this round's scene as read, and deals more if it is the last."""
    match = state.play.match
    if not match.scenes:
        return state
    deck = _deck(state)
    read, marks = state.memory.scenes_read, set(map(_mark, deck))
    read = (read - marks if marks <= read else read) | {_mark(match.scenes[round])}
    if round + 1 == len(match.scenes):
        match = match.add_scenes(hand_for(state, state.play.game, deck, read, (match.seed, round)))
    return state.with_memory(scenes_read=read).with_play(match=match)


def fresh_scenes(state: State, round: int) -> list[str]:
    """For a round that is played again: any scene but the one whose answer is out."""
    match = state.play.match
    if not match.scenes:
        return []
    others = [scene for scene in _deck(state) if scene != match.scenes[round]]
    read, seed = state.memory.scenes_read, (match.seed, len(match.records))
    return hand_for(state, state.play.game, others or _deck(state), read, seed)


def _deck(state: State) -> Sequence[str]:
    """A deck that has gone since the game was saved lives on in the save."""
    match = state.play.match
    return state.setup.decks.get(match.deck) or sorted(set(match.scenes))
