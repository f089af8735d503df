"""Deals scenes so that none comes twice until its deck is used up."""

import hashlib
from collections.abc import Collection, Sequence

from assistant.dialogue.state import State
from assistant.engine.chance import number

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


def keep_scenes_coming(state: State, round: int) -> State:
    """Remembers this round's scene as read, and deals more if it is the last."""
    match = state.play.match
    if not match.scenes:
        return state
    deck = _deck(state)
    read, marks = state.memory.scenes_read, set(map(_mark, deck))
    read = (read - marks if marks <= read else read) | {_mark(match.scenes[round])}
    if round + 1 == len(match.scenes):
        match = match.add_scenes(deal(deck, read, (match.seed, round)))
    return state.with_memory(scenes_read=read).with_play(match=match)


def fresh_scenes(state: State, round: int) -> list[str]:
    """For a round that is played again: any scene but the one whose answer is out."""
    match = state.play.match
    if not match.scenes:
        return []
    others = [scene for scene in _deck(state) if scene != match.scenes[round]]
    return deal(others or _deck(state), state.memory.scenes_read, (match.seed, len(match.records)))


def _deck(state: State) -> Sequence[str]:
    """A deck that has gone since the game was saved lives on in the save."""
    match = state.play.match
    return state.setup.decks.get(match.deck) or sorted(set(match.scenes))
