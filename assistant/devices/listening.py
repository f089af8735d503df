"""The thread that feeds the microphone to a listener, and replaces the listener if it fails."""

import queue
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from assistant import faults
from assistant.dialogue.effects import Feedback
from assistant.engine.question import Question
from assistant.engine.words import Decision
from assistant.hearing.audio import Samples, blocks
from assistant.hearing.events import Outcome
from assistant.hearing.listener import Listener
from assistant.hearing.models import Models

# Gives the speech models, or None while there are none.
Load = Callable[[], Models | None]
_News = Literal["devices changed", "missed the host", "closed"]
_Message = Question | Feedback | tuple[Samples, Samples] | _News | Load

_BLOCKS_BEHIND = blocks(0.2)
# If the listener falls further behind than this, new sound is dropped.
_MOST_BLOCKS_WAITING = blocks(10)
_CLOSING_SECONDS = 5
# After so many faults with no decision between them, it goes on without Whisper.
_FAULTS_WITH_WHISPER = 2
# After so many, it rests until the next question.
_MOST_FAULTS = 3


class Listening:
    def __init__(
        self,
        decided: Callable[[Decision], None],
        notify: Callable[[str, str], None],
        *,
        talk_over: bool,
        trace: Callable[[Outcome], None] | None = None,
    ) -> None:
        self._trace = trace
        self._decided, self._notify, self._talk_over = decided, notify, talk_over
        self._inbox: queue.SimpleQueue[_Message] = queue.SimpleQueue()
        self._models: Models | None = None
        self._listener: Listener | None = None
        self._question: Question | None = None
        self._faults = self._last_id = 0
        self._dropped_the_host = self._heard_sound = self._closed = False
        self._thread = threading.Thread(target=self._work, name="listener", daemon=True)
        self._thread.start()

    def use_models(self, load: Load) -> None:
        """`load` runs on the listener's thread, while the sound waits for it."""
        self._inbox.put(load)

    def ask(self, question: Question) -> None:
        self._inbox.put(question)

    def learn(self, feedback: Feedback) -> None:
        self._inbox.put(feedback)

    def devices_changed(self) -> None:
        self._inbox.put("devices changed")

    def hear(self, microphone: Samples, played: Samples) -> None:
        if self._inbox.qsize() >= _MOST_BLOCKS_WAITING:
            self._dropped_the_host |= bool(played.any())
            return
        if self._dropped_the_host:
            self._dropped_the_host = False
            self._inbox.put("missed the host")
        self._inbox.put((microphone, played))

    def close(self) -> None:
        """ONNX Runtime aborts the process if Python ends while a thread is inside it."""
        self._closed = True
        self._inbox.put("closed")
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        while (message := self._inbox.get()) and not self._closed:
            try:
                self._take(message)
            except Exception as error:  # Whatever the cause, the table must be heard again.
                self._recover(error)

    def _take(self, message: _Message) -> None:
        listener = self._listener
        match message:
            case Question():
                self._question = message
                if listener:
                    listener.ask(message)
                else:
                    self._start()
            case Feedback(decision_id, right) if listener:
                listener.memory.take_feedback(decision_id, right=right)
            case "devices changed" if listener:
                listener.front_end.devices_changed()
            case "missed the host" if listener:
                listener.front_end.missed_the_host()
            case (microphone, played):
                self._heard_sound |= bool(played.any())
                if listener:
                    self._feed(listener, microphone, played)
            case _ if callable(message):
                self._models = message()
                if listener and self._models:
                    listener.use(self._models)
                else:
                    self._start()

    def _feed(self, listener: Listener, microphone: Samples, played: Samples) -> None:
        behind = self._inbox.qsize() > _BLOCKS_BEHIND
        for decision in listener.feed(microphone, played, behind=behind):
            if self._faults >= _MOST_FAULTS:
                self._notify("hearing-back", "")
            self._faults = 0
            self._decided(decision)

    def _start(self) -> None:
        if not self._models:
            return
        listener = Listener(
            self._models, talk_over=self._talk_over, trace=self._trace, last_id=self._last_id
        )
        if self._heard_sound:
            listener.front_end.missed_the_host()
        listener.ask(self._question)
        self._listener = listener

    def _recover(self, error: Exception) -> None:
        faults.record("the listener", error)
        self._last_id = self._listener.last_id if self._listener else self._last_id
        self._listener = None
        self._faults = self._faults + 1 if self._models else _MOST_FAULTS
        if self._models and self._faults >= _FAULTS_WITH_WHISPER:
            self._models = replace(self._models, second_opinion=None)
        if self._faults == _MOST_FAULTS:
            self._notify("no-hearing", "")
        elif self._faults < _MOST_FAULTS:
            try:
                self._start()
            except Exception as again:
                self._recover(again)
            else:
                self._notify("listener-fault", "")
