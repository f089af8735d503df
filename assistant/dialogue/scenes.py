"""Deals scenes so that none comes twice until its deck is used up."""

import hashlib
from collections.abc import Collection, Sequence

from assistant.dialogue.evening import Evening
from assistant.engine.chance import number
from assistant.engine.match import Match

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


def keep_scenes_coming(evening: Evening, match: Match, round: int) -> None:
    """Remembers this round's scene as read, and deals more if it is the last."""
    if not match.scenes:
        return
    # A deck that has gone since the game was saved lives on in the save.
    deck = evening.decks.get(match.deck) or sorted(set(match.scenes))
    read, marks = evening.memory.scenes_read, set(map(_mark, deck))
    if marks <= read:
        read -= marks
    read |= {_mark(match.scenes[round])}
    evening.remember(scenes_read=read)
    # One ahead, so that the next room can always be rehearsed.
    if round + 1 == len(match.scenes):
        match.add_scenes(deal(deck, read, (match.seed, round)))
