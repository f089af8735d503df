"""The voice and the listener, joined to a real sound card."""

from collections.abc import Callable, Sequence
from pathlib import Path

from assistant.devices.listening import Listening
from assistant.devices.playback import Clip, Played
from assistant.devices.soundcard import SoundCard
from assistant.devices.speaking import Speaking
from assistant.dialogue.effects import Feedback
from assistant.dialogue.inputs import Input, Notice
from assistant.engine.question import Question
from assistant.hearing.events import Outcome
from assistant.language.language import Language
from assistant.settings.schema import Settings

_TOLD_ONCE = ("voice-fault", "listener-fault", "sound-fault")


class LiveSound:
    def __init__(
        self,
        settings: Settings,
        language: Language,
        piper: Path | None,
        post: Callable[[Input | Played], None],
        trace: Callable[[Outcome], None] | None = None,
    ) -> None:
        self._post, self._told = post, set[str]()
        talk_over = settings.hearing.talk_over
        self.listening = Listening(post, self._notify, talk_over=talk_over, trace=trace)
        self._card = SoundCard(
            settings.sound, self.listening.hear, self._notify, self.listening.devices_changed
        )
        self.speaking = Speaking(self._card, settings, language, piper, post, self._notify)

    @property
    def can_hear(self) -> bool:
        return self._card.can_hear

    def start(self) -> None:
        self._card.start()

    def play(self, clip: Clip, ticket: int, *, after_a_pause: bool) -> None:
        self.speaking.play(clip, ticket, after_a_pause=after_a_pause)

    def hush(self) -> None:
        self.speaking.hush()

    def listen(self, question: Question) -> None:
        self.listening.ask(question)

    def learn(self, feedback: Feedback) -> None:
        self.listening.learn(feedback)

    def prepare(self, texts: Sequence[str]) -> None:
        self.speaking.prepare(texts)

    def configure(self, settings: Settings) -> None:
        self.speaking.configure(settings)

    def close(self) -> None:
        self._card.close()
        self.speaking.close()
        self.listening.close()

    def _notify(self, line: str, detail: str) -> None:
        if line not in self._told:
            self._post(Notice(line, detail))
        if line in _TOLD_ONCE:
            self._told.add(line)
