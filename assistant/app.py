"""The one loop, which owns the state, the queue and the clock."""

import queue
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from assistant.devices.keyboard import Keyboard
from assistant.devices.playback import Playback, Played, Sound
from assistant.devices.wake_lock import WakeLock
from assistant.dialogue import effects as do
from assistant.dialogue import host
from assistant.dialogue.inputs import Begin, Input, Key, Notice, Silence, Typed, Waiting
from assistant.dialogue.state import State
from assistant.engine.question import Question
from assistant.storage.saves.saver import Saver
from assistant.transcript import Transcript

Message = Input | Played
Inbox = queue.SimpleQueue[Message]
# On Windows, Ctrl-C does not end a wait on a queue.
_LONGEST_WAIT = 0.5
# Seconds for which a table view that is still showing earlier captions can hold the clock.
_LONGEST_READING = 120


@dataclass
class Surroundings:
    inbox: Inbox
    transcript: Transcript
    saver: Saver | None = None
    keyboard: Keyboard | None = None
    sound: Sound | None = None
    wake_lock: WakeLock | None = None
    clock: Callable[[], float] = field(default=time.monotonic)


@dataclass
class _Timer:
    silence: Silence
    patience: float
    began: float
    due: float


class App:
    def __init__(self, state: State, around: Surroundings) -> None:
        self.state, self._around = state, around
        self._playback = Playback(around.sound, self._reached)
        self._timer: _Timer | None = None
        # The question that the host is waiting on.
        self.asked: Question | None = None
        self.over = False

    def run(self) -> None:
        self.begin()
        while not self.over:
            due = self._timer.due - self._around.clock() if self._timer else _LONGEST_WAIT
            self.step(min(max(due, 0), _LONGEST_WAIT))

    def begin(self) -> None:
        """News of the equipment comes before the welcome."""
        self.catch_up()
        self._handle(Begin())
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
            if not (self._timer and self._has_run_out(self._timer)):
                return False
            message, self._timer = self._timer.silence, None
        self._handle(message)
        return True

    def _has_run_out(self, timer: _Timer) -> bool:
        """Time starts to run once a reader has come to the question too."""
        page, now = self._around.transcript.page, self._around.clock()
        if page and page.is_behind and now < timer.began + _LONGEST_READING:
            timer.due = now + timer.patience
        return now >= timer.due

    def _handle(self, message: Message) -> None:
        if isinstance(message, Played):
            self._playback.played(message)
        else:
            self.state, effects = host.step(self.state, message)
            self._carry_out(effects)
        if keyboard := self._around.keyboard:
            keyboard.armed = not self._playback.narrating
            overlong = isinstance(message, Notice) and message.line == "line-too-long"
            if overlong or isinstance(message, Typed | Key):
                keyboard.handled()

    def _carry_out(self, effects: list[do.Effect]) -> None:
        around = self._around
        for effect in effects:
            self._before_narrating(effect)
        self._playback.perform(effect for effect in effects if isinstance(effect, do.Performed))
        if around.sound and effects:
            around.sound.prepare(self._playback.upcoming)
            around.sound.prepare([*self._playback.upcoming, *host.likely_lines(self.state)])
        for effect in effects:
            if isinstance(effect, do.Remember) and around.saver:
                around.saver.keep(effect)
        for effect in effects:
            if isinstance(effect, do.OpenPage):
                self._handle(around.transcript.open_page(effect))

    def _before_narrating(self, effect: do.Effect) -> None:
        around = self._around
        if around.saver and isinstance(effect, do.Save | do.ChangeSetting | do.KeepScenes):
            around.saver.keep(effect)
        if around.transcript.page and isinstance(effect, do.ToPhones):
            around.transcript.page.to_phones(effect)
        match effect:
            case do.ChangeSetting(settings=settings) if around.sound:
                around.sound.configure(settings)
            case do.Feedback() if around.sound:
                around.sound.learn(effect)
            case do.ClosePage():
                around.transcript.close_page("closed")
            case do.Ask() | do.Exit():
                self._timer = self.asked = None
                if around.keyboard and isinstance(effect, do.Ask):
                    around.keyboard.armed, around.keyboard.question_id = False, effect.question.id
                    around.keyboard.expect_secret(effect.secret_keys)

    def _reached(self, effect: do.Performed) -> None:
        if isinstance(effect, do.Ask):
            self._wait(effect)
        # Answers and commands are published, and the host's reminders are not.
        if isinstance(effect, do.Publish) and self._around.wake_lock:
            self._around.wake_lock.renew()
        self._around.transcript.add(effect)
        self.over |= isinstance(effect, do.Exit)

    def _wait(self, ask: do.Ask) -> None:
        self.asked = ask.question
        self.state, _ = host.step(self.state, Waiting(ask.question.id))
        if self._around.keyboard:
            self._around.keyboard.armed = True
        if ask.patience is not None:
            now = self._around.clock()
            self._timer = _Timer(Silence(ask.question.id), ask.patience, now, now + ask.patience)
