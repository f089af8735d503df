"""Deals scenes so that none comes twice until its deck is used up, and no two alike in a row."""

import hashlib
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from itertools import cycle

from assistant.dialogue.state import State, Step
from assistant.engine.chance import number
from assistant.presenting.game import Game
from assistant.presenting.narration import say

HAND = 30
# More are dealt than are kept, so that the last of a hand have others to change places with.
_DEALT = 2 * HAND


def _mark(scene: str) -> str:
    """What is remembered of a scene that has been read."""
    return hashlib.sha256(scene.encode()).hexdigest()[:12]


def _deal(deck: Sequence[str], read: Collection[str], seed: object) -> list[str]:
    """Those not yet `read` come first. A small deck goes round again."""
    hand: list[str] = []
    while len(hand) < _DEALT:
        shuffled = sorted(deck, key=lambda scene: number(seed, len(hand), scene))
        if not hand:
            shuffled.sort(key=lambda scene: _mark(scene) in read)
        elif shuffled[0] == hand[-1]:
            shuffled.reverse()
        hand += shuffled
    return hand[:_DEALT]


def _deal_by_leaning(
    leanings: Mapping[str, str], deck: Sequence[str], read: Collection[str], seed: object
) -> list[str]:
    """Each round's leaning depends on the seed alone, whatever has been read."""
    unread_first = sorted(deck, key=lambda scene: (_mark(scene) in read, number(seed, 0, scene)))
    leaning_so = {
        leaning: cycle([scene for scene in unread_first if leanings[scene] == leaning])
        for leaning in set(leanings.values())
    }
    return [next(leaning_so[leanings[scene]]) for scene in _deal(deck, (), seed)]


def _spread(
    dealt: Sequence[str], kinds: Mapping[str, str], group: Callable[[str], Hashable]
) -> list[str]:
    """Parts scenes of one kind, or with one first word, by swaps within a `group`."""

    def alike(one: str, other: str) -> bool:
        known = one in kinds and other in kinds
        return known and (kinds[one] == kinds[other] or one.split()[0] == other.split()[0])

    hand = list(dealt)
    for at in range(1, HAND):
        later = (n for n in range(at, len(hand)) if group(hand[n]) == group(hand[at]))
        unlike = next((n for n in later if not alike(hand[at - 1], hand[n])), at)
        hand[at], hand[unlike] = hand[unlike], hand[at]
    return hand[:HAND]


def hand_for(
    state: State, game: Game, deck: Sequence[str], read: Collection[str], seed: object
) -> list[str]:
    """Computer players choose by a scene's leaning, so a seed has to settle each round's."""
    leanings: dict[str, str] = {}
    if state.setup.repeatable and any(seat.temperament for seat in state.seats):
        leanings = {scene: game.leaning(scene, state.language) for scene in deck}
    dealt = _deal_by_leaning(leanings, deck, read, seed) if leanings else _deal(deck, read, seed)
    kinds = state.language.scene_kinds
    hand = _spread(dealt, kinds, lambda scene: (leanings.get(scene), _mark(scene) in read))
    return [*waiting(state), *hand]


def waiting(state: State) -> list[str]:
    """The table's own scenes that have yet to be read. They come before any from the deck."""
    return [scene for scene in state.own_scenes if _mark(scene) not in state.memory.scenes_read]


def marked(state: State, scene: str, *, read: bool) -> State:
    earlier, mark = state.memory.scenes_read, {_mark(scene)}
    return state.with_memory(scenes_read=earlier | mark if read else earlier - mark)


def leaning(state: State) -> str:
    return state.play.game.leaning(state.presenter.scene(state.play.match.view()), state.language)


def keep_scenes_coming(state: State, round: int) -> Step:
    """Remembers this round's scene as read, and deals more if it is the last."""
    match = state.play.match
    if not match.scenes:
        return Step(state)
    scene = state.presenter.scene(match.view())
    step = _read_out(state, scene, match.scenes[:round]) if scene else Step(state)
    if round + 1 < len(match.scenes):
        return step
    read = step.state.memory.scenes_read
    more = hand_for(step.state, state.play.game, _deck(state), read, (match.seed, round))
    return Step(step.state.with_play(match=match.add_scenes(more)), step.acts)


def _read_out(state: State, scene: str, earlier: Sequence[str]) -> Step:
    read, marks = state.memory.scenes_read, set(map(_mark, _deck(state)))
    used_up = marks <= read and scene not in state.own_scenes
    state = marked(
        state.with_memory(scenes_read=read - marks) if used_up else state, scene, read=True
    )
    if (used_up or scene in earlier) and not state.play.deck_started_over:
        return state.with_play(deck_started_over=True).do(say("deck-starts-over"))
    return Step(state)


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
