"""The one loop that owns the queue and the clock."""

import queue
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from assistant.devices.keyboard import Keyboard
from assistant.devices.playback import Playback, Played, Sound
from assistant.devices.terminal import Audience
from assistant.dialogue import effects as do
from assistant.dialogue.evening import Evening
from assistant.dialogue.host import Host
from assistant.dialogue.inputs import EndOfInput, Input, Notice, Silence, Typed, Waiting
from assistant.dialogue.lobby import Plan
from assistant.storage.saver import Saver

Message = Input | Played
Inbox = queue.SimpleQueue[Message]
# On Windows, Ctrl-C does not end a wait on a queue.
_LONGEST_WAIT = 0.5


@dataclass
class Surroundings:
    inbox: Inbox
    audience: Audience
    saver: Saver | None = None
    keyboard: Keyboard | None = None
    sound: Sound | None = None
    clock: Callable[[], float] = field(default=time.monotonic)


class App:
    def __init__(self, evening: Evening, plan: Plan, around: Surroundings) -> None:
        self._evening, self._around = evening, around
        self._host = Host(evening, plan)
        self._playback = Playback(around.audience, around.sound, self._asked)
        self._silence: tuple[float, Silence] | None = None
        # The question that the host is waiting on.
        self.open_ask: do.Ask | None = None

    @property
    def over(self) -> bool:
        return self._playback.over

    def run(self) -> None:
        self.begin()
        while not self.over:
            due = self._silence[0] - self._around.clock() if self._silence else _LONGEST_WAIT
            self.step(min(max(due, 0), _LONGEST_WAIT))

    def begin(self) -> None:
        """News of the equipment comes before the welcome."""
        self.catch_up()
        self._carry_out(self._host.open())
        if self._around.keyboard:
            self._around.keyboard.start()

    def catch_up(self) -> None:
        while self.step(0):
            pass

    def step(self, patience: float) -> bool:
        """Deals with one message or timer, if there is one in time."""
        try:
            message = self._around.inbox.get(timeout=patience)
        except queue.Empty:
            if not self._silence or self._around.clock() < self._silence[0]:
                return False
            message, self._silence = self._silence[1], None
        self._handle(message)
        return True

    def _handle(self, message: Message) -> None:
        if isinstance(message, Played):
            self._playback.played(message)
        elif isinstance(message, EndOfInput) and self._evening.can_hear:
            # With a microphone, nobody needs the keyboard.
            return
        else:
            self._carry_out(self._host.handle(message))
        if keyboard := self._around.keyboard:
            keyboard.armed = not self._playback.narrating
            overlong = isinstance(message, Notice) and message.line == "line-too-long"
            if overlong or isinstance(message, Typed):
                keyboard.handled()

    def _carry_out(self, effects: list[do.Effect]) -> None:
        if not effects:
            return
        around = self._around
        for effect in effects:
            self._before_narrating(effect)
        self._playback.perform(effect for effect in effects if isinstance(effect, do.Performed))
        if around.sound:
            around.sound.prepare(self._playback.upcoming)
            around.sound.prepare([*self._playback.upcoming, *self._host.likely_lines()])
        remembered = [effect for effect in effects if isinstance(effect, do.Remember)]
        if around.saver and remembered:
            around.saver.keep(remembered[-1])
        for effect in effects:
            if isinstance(effect, do.OpenPage):
                port = self._evening.settings.page.port
                self._handle(around.audience.open_page(port, phones=effect.phones))

    def _before_narrating(self, effect: do.Effect) -> None:
        around = self._around
        if around.saver and isinstance(effect, do.Save | do.ChangeSetting):
            around.saver.keep(effect)
        match effect:
            case do.ChangeSetting(settings=settings) if around.sound:
                around.sound.configure(settings)
            case do.SettleClaim(claim_id, granted) if around.audience.page:
                around.audience.page.settle(claim_id, granted)
            case do.Ask() | do.Exit():
                self._silence = self.open_ask = None
                if around.keyboard and isinstance(effect, do.Ask):
                    around.keyboard.expect_secret(effect.secret_keys)

    def _asked(self, ask: do.Ask) -> None:
        self.open_ask = ask
        self._host.handle(Waiting(ask.id))
        if ask.patience is not None:
            self._silence = (self._around.clock() + ask.patience, Silence(ask.id))
