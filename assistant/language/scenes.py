"""Deals scenes so that none comes twice until its deck is used up."""

import hashlib
from collections.abc import Collection, Sequence

from assistant.games.chance import number

HAND = 30


def mark(scene: str) -> str:
    """What is remembered of a scene that has been read."""
    return hashlib.sha256(scene.encode()).hexdigest()[:12]


def deal(deck: Sequence[str], read: Collection[str], seed: object) -> list[str]:
    """Thirty scenes, those not yet `read` first. A small deck goes round again."""
    hand: list[str] = []
    while len(hand) < HAND:
        shuffled = sorted(deck, key=lambda scene: number(seed, len(hand), scene))
        if not hand:
            shuffled.sort(key=lambda scene: mark(scene) in read)
        elif shuffled[0] == hand[-1]:
            shuffled.reverse()
        hand += shuffled
    return hand[:HAND]


def after_reading(scene: str, deck: Sequence[str], read: Collection[str]) -> set[str]:
    """The marks to remember. Once a deck is used up, it starts afresh from this scene."""
    marks = set(map(mark, deck))
    used_up = marks <= set(read)
    return (set(read) - marks if used_up else set(read)) | {mark(scene)}
