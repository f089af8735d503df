"""The table's own scenes: those that are made up aloud, and those that are typed."""

import re
from dataclasses import replace

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import KeepScenes
from assistant.dialogue.playing import moves, scenes, turns
from assistant.dialogue.playing.taking_back import untouched_round
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.match import Match, Move
from assistant.engine.question import Question
from assistant.engine.rules import MAKE_UP
from assistant.engine.words import Phrase, line
from assistant.presenting.narration import Narration, Read, Tell, say
from assistant.user_text import MAX_SCENE, clean_text

# Anything shorter that is typed during a story is a slip or a shout.
_FEWEST_WORDS = 3


def make_one_up(state: State) -> Step:
    """In this room if no person has answered yet, and else in the next."""
    match = state.play.match
    start = untouched_round(match, but_for=MAKE_UP)
    round = _next_round(match) - (start is not None)
    # A typed scene that was due then must wait, and one from the deck goes unread in its place.
    due = "".join(match.scenes[round : round + 1]) in state.own_scenes
    cleared = _deal_first(state, round, match.scenes[-1]) if due else Step(state)
    cleared = Step(moves.afresh(cleared.state), cleared.acts)
    return cleared.then(moves.make, Move(0, MAKE_UP, "amendment"), start).then(turns.advance)


def _round(match: Match) -> int | None:
    current = match.current_round
    return current[1].round if current else None


def _next_round(match: Match) -> int:
    round = _round(match)
    return 0 if round is None else round + 1


def add(state: State, said: Phrase) -> Step:
    if said.given:
        return _add(state, *said.given)
    cancel = state.language.options("typing")
    asking = Question("scene", None, cancel, lines=(line("type-a-scene"),), field="scene")

    def typed(state: State, text: str) -> Step:
        return floor.drop_interruption(state).then(_add, text)

    return floor.interrupt(state, Pending(asking, lambda state, _: Step(state), typed))


def _add(state: State, text: str) -> Step:
    scene = _as_a_scene(text)
    if not 0 < len(scene) <= MAX_SCENE:
        return state.do(say("scene-too-long" if scene else "scene-empty", n=MAX_SCENE))
    if state.under_way and not state.play.match.scenes:
        return state.do(say("no-scenes-in-this-game"))
    told = [say("scene-added", n=len(scenes.waiting(state))), *_how_to_keep(state)]
    state = scenes.marked(_with_own(state, scene), scene, read=False)
    if not state.under_way:
        return state.do(*told)
    return _deal_first(state, _next_round(state.play.match)).do(*told)


def type_the_story(state: State, text: str) -> Step:
    """It is this room's scene, and a further line goes on with it."""
    match, so_far = state.play.match, state.presenter.scene(state.play.match.view())
    scene, round = f"{so_far} {_as_a_scene(text)}".strip(), _round(match)
    if len(scene) > MAX_SCENE:
        return state.do(say("scene-too-long", n=MAX_SCENE)).then(floor.ask_again)
    if len(text.split()) < _FEWEST_WORDS or not match.scenes or round is None:
        return floor.ask_again(state)
    told: list[Narration] = [Read(_as_a_scene(text)), *_how_to_keep(state)]
    state = scenes.marked(_with_own(state, scene, instead_of=so_far), scene, read=True)
    return _deal_first(state, round, scene).do(*told).then(turns.advance)


def drop(state: State) -> Step:
    """The last that was typed. It stays only in a room that has been played, or is being."""
    if not state.own_scenes:
        return state.do(say("no-scenes-to-drop"))
    *others, last = state.own_scenes
    state = replace(state, choices=replace(state.choices, own_scenes=tuple(others)))
    if not (state.under_way and state.play.match.scenes):
        return state.do(say("scene-dropped"))
    match, first = state.play.match, _next_round(state.play.match)
    rest = match.with_scenes_from(first, [s for s in match.scenes[first:] if s != last])
    dropped = state.with_play(match=rest.change({}, state.choices.made))
    return dropped.do(say("scene-dropped")).then(turns.advance)


def keep(state: State) -> Step:
    if not (own := state.own_scenes):
        return state.do(say("no-scenes-to-keep"))
    name = state.language.lines.text("kept-deck")
    return state.do(KeepScenes(name, own), say("scenes-kept", n=len(own), name=name))


def _how_to_keep(state: State) -> list[Tell]:
    return [] if state.own_scenes else [say("how-to-keep-scenes")]


def _as_a_scene(text: str) -> str:
    """A whole sentence with no bullet, so that it is read back from a deck file as it stands."""
    scene = re.sub(r"^[^\w\"'\u2018\u201c$\xa3\u20ac]+", "", clean_text(text)).rstrip(":,; ")
    ended = scene if re.search(r"[.!?\u2026]\W*$|^$", scene) else f"{scene}."
    return ended[:1].upper() + ended[1:]


def _with_own(state: State, scene: str, instead_of: str = "") -> State:
    others = (each for each in state.own_scenes if each not in (scene, instead_of))
    return replace(state, choices=replace(state.choices, own_scenes=(*others, scene)))


def _deal_first(state: State, round: int, *now: str) -> Step:
    """From that round on: the scene for `now`, those that are waiting, and then the deck's."""
    match, own = state.play.match, [*now, *scenes.waiting(state)]
    rest = [scene for scene in match.scenes[round + len(now) :] if scene not in own]
    dealt = match.with_scenes_from(round, [*own, *rest]).change({}, state.choices.made)
    return turns.save(state.with_play(match=dealt))
