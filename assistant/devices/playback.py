"""Performs the host's effects in order, keeping text, page and ears in step with the voice."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.dialogue import effects as do
from assistant.engine.question import Question
from assistant.presenting.narration import Interval, SoundCue
from assistant.settings.schema import Settings

Clip = do.Say | SoundCue


@dataclass(frozen=True)
class Played:
    ticket: int


class Sound(Protocol):
    def play(self, clip: Clip, ticket: int, *, after_a_pause: bool) -> None:
        """Returns at once, and posts `Played(ticket)` at the end unless hushed."""

    def hush(self) -> None: ...
    def listen(self, question: Question) -> None: ...
    def learn(self, feedback: do.Feedback) -> None: ...
    def prepare(self, texts: Sequence[str]) -> None: ...
    def configure(self, settings: Settings) -> None: ...


class Playback:
    def __init__(self, sound: Sound | None, on_reached: Callable[[do.Performed], None]) -> None:
        """`on_reached` gets each effect once, as the voice comes to it or passes it by."""
        self._sound, self._on_reached = sound, on_reached
        self._queue: deque[do.Performed] = deque()
        self._held: list[do.Performed] = []
        self._playing: Clip | Interval | None = None
        # Cut short and to be spoken again, but printed already.
        self._printed: do.Performed | None = None
        self._ticket = 0

    @property
    def upcoming(self) -> list[str]:
        return [effect.spoken for effect in self._queue if isinstance(effect, do.Say)]

    @property
    def narrating(self) -> bool:
        """There is something to hear before the question."""
        return self._playing is not None and not _is_said_as(self._playing, "question")

    def perform(self, effects: Iterable[do.Performed]) -> None:
        for effect in effects:
            if isinstance(effect, do.Hush):
                self._hush(hold=effect.hold)
            elif isinstance(effect, do.Continue):
                skipped = "lesson" if effect.skipping_lessons else None
                cut = self._printed if effect.skipping_line else None
                self._queue += (e for e in self._held if not (_is_said_as(e, skipped) or e is cut))
                self._held = []
            else:
                self._queue.append(effect)
            self._run(after_a_pause=False)

    def played(self, played: Played) -> None:
        if played.ticket == self._ticket and self._playing:
            # A cue dies away, and so needs no breath after it.
            was_speech, self._playing = isinstance(self._playing, do.Say), None
            self._run(after_a_pause=was_speech)

    def _run(self, *, after_a_pause: bool) -> None:
        while self._queue and not self._playing:
            effect = self._queue.popleft()
            self._publish(effect)
            if self._sound and isinstance(effect, do.Listen):
                self._sound.listen(effect.question)
            elif self._sound and isinstance(effect, Interval) and effect.question:
                # Only a hush ends it.
                self._playing, self._ticket = effect, self._ticket + 1
                self._sound.listen(effect.question)
            elif self._sound and isinstance(effect, Clip):
                self._playing, self._ticket = effect, self._ticket + 1
                self._sound.play(effect, self._ticket, after_a_pause=after_a_pause)

    def _publish(self, effect: do.Performed) -> None:
        if effect is self._printed:
            self._printed = None
        else:
            self._on_reached(effect)

    def _hush(self, *, hold: bool) -> None:
        if self._sound and self._playing:
            self._sound.hush()
        if isinstance(self._playing, do.Say):
            self._queue.appendleft(self._playing)
            self._printed = self._playing
        unsaid = [e for e in self._queue if not isinstance(e, do.Ask | do.Listen)]
        self._queue.clear()
        self._playing = None
        if hold:
            self._held[:0] = (e for e in unsaid if not _is_said_as(e, "question"))
        else:
            # Unspoken, but the transcript stays whole.
            for effect in [*unsaid, *self._held]:
                self._publish(effect)
            self._held = []


def _is_said_as(effect: do.Performed, kind: str | None) -> bool:
    return isinstance(effect, do.Say) and effect.kind == kind
