"""The commands that change how the host sounds. Each is remembered."""

from collections.abc import Callable
from functools import partial

from assistant.dialogue.evening import Evening

_SPEEDS = (80, 100, 120, 140, 160, 180, 210, 240, 280, 330, 390, 450)
_VOLUMES = (10, 20, 35, 50, 65, 80, 100)
_TALK = ("brief", "normal", "chatty")


class Preferences:
    def __init__(self, evening: Evening, at_bedtime: Callable[[], None]) -> None:
        self._evening, self._at_bedtime = evening, at_bedtime
        self.actions: dict[str, Callable[[], None]] = {
            "faster": partial(self._step, "words_per_minute", _SPEEDS, "faster", up=True),
            "slower": partial(self._step, "words_per_minute", _SPEEDS, "slower", up=False),
            "louder": partial(self._step, "volume", _VOLUMES, "louder", up=True),
            "quieter": partial(self._step, "volume", _VOLUMES, "quieter", up=False),
            "more-talk": partial(self._talk, 1),
            "less-talk": partial(self._talk, -1),
            "no-lessons": partial(self._lessons, wanted=False),
            "lessons": partial(self._lessons, wanted=True),
            "bedtime": partial(self._bedtime, wanted=True),
            "daytime": partial(self._bedtime, wanted=False),
        }

    def _step(self, setting: str, steps: tuple[int, ...], said: str, *, up: bool) -> None:
        now = getattr(self._evening.settings.voice, setting)
        further = [step for step in steps if (step > now if up else step < now)]
        if further:
            self._evening.change(f"voice.{setting}", further[0 if up else -1])
        self._evening.script.aside(said if further else f"no-{said}")

    def _talk(self, change: int) -> None:
        level = _TALK.index(self._evening.settings.host.talk) + change
        talk = _TALK[min(max(level, 0), len(_TALK) - 1)]
        self._evening.change("host.talk", talk)
        self._evening.script.say(f"talk-{talk}")

    def _lessons(self, *, wanted: bool) -> None:
        self._evening.change("host.teach", wanted)
        self._evening.script.say("lessons" if wanted else "no-lessons")
        if wanted:
            self._evening.script.taught.clear()
        else:
            self._evening.floor.ask_again(skipping_lessons=True)

    def _bedtime(self, *, wanted: bool) -> None:
        self._evening.change("host.bedtime", wanted)
        self._evening.script.say("bedtime" if wanted else "daytime")
        if wanted:
            self._at_bedtime()
