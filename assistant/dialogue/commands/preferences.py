"""The commands that change how the host sounds."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import ChangeSetting
from assistant.dialogue.playing import teaching, turns
from assistant.dialogue.state import Go, State, Step
from assistant.presenting.narration import SoundCue, aside, say

_SPEEDS = (80, 100, 120, 140, 160, 180, 210, 240, 280, 330, 390, 450)
_VOLUMES = (10, 20, 35, 50, 65, 80, 100)
_TALK = ("brief", "normal", "chatty")


def _for_good(state: State, key: str, value: str | int | bool) -> Step:
    settings = state.settings.changed(key, value)
    return replace(state, settings=settings).do(ChangeSetting(key, value, settings))


def _step(key: str, steps: tuple[int, ...], said: str, state: State, *, up: bool) -> Step:
    now = attrgetter(key)(state.settings)
    further = [step for step in steps if (step > now if up else step < now)]
    if not further:
        return state.do(aside(f"no-{said}"))
    return _for_good(state, key, further[0 if up else -1]).do(aside(said))


def _sounds(said: str, state: State, *, up: bool) -> Step:
    return _step("sound.cue_volume", _VOLUMES, said, state, up=up).do(SoundCue("knock"))


def _talk(state: State, change: int) -> Step:
    level = _TALK.index(state.settings.host.talk) + change
    talk = _TALK[min(max(level, 0), len(_TALK) - 1)]
    return _for_good(state, "host.talk", talk).do(say(f"talk-{talk}"))


def _lessons(state: State) -> Step:
    return _for_good(state, "host.teach", True).do(say("lessons")).then(teaching.start_over)


def _no_lessons(state: State) -> Step:
    changed = _for_good(state, "host.teach", False).do(say("no-lessons"))
    return changed.then(floor.ask_again, skipping_lessons=True)


def _skip(state: State) -> Step:
    if past_it := state.floor.current.gives_way:
        return past_it(state)
    cut = floor.ask_again(state, in_full=False, skipping_lessons=True, skipping_line=True)
    return cut.do(aside("nothing-to-skip")) if state.floor.waiting else cut


def bedtime(state: State) -> Step:
    changed = _for_good(state, "host.bedtime", True).do(say("bedtime"))
    # A question that can be done without, such as a scream, may be one that bedtime drops.
    main = state.floor.stack[0]
    optional = state.playing and (main.question.default or main.gives_way)
    return changed.then(turns.advance) if optional else changed


def _daytime(state: State) -> Step:
    return _for_good(state, "host.bedtime", False).do(say("daytime"))


COMMANDS: dict[str, Go] = {
    "faster": partial(_step, "voice.words_per_minute", _SPEEDS, "faster", up=True),
    "slower": partial(_step, "voice.words_per_minute", _SPEEDS, "slower", up=False),
    "louder": partial(_step, "voice.volume", _VOLUMES, "louder", up=True),
    "quieter": partial(_step, "voice.volume", _VOLUMES, "quieter", up=False),
    "louder-sounds": partial(_sounds, "louder-sounds", up=True),
    "quieter-sounds": partial(_sounds, "quieter-sounds", up=False),
    "more-talk": partial(_talk, change=1),
    "less-talk": partial(_talk, change=-1),
    "lessons": _lessons,
    "no-lessons": _no_lessons,
    "skip": _skip,
    "daytime": _daytime,
}
