"""From the microphone's blocks to utterances, with the hum and the host's own voice taken out."""

from dataclasses import replace

import numpy as np

from assistant.hearing.audio import BLOCK, Samples, blocks, seconds
from assistant.hearing.events import Resumed, Utterance
from assistant.hearing.front.break_ins import BreakIns
from assistant.hearing.front.clip import Clip
from assistant.hearing.front.echo import EchoCanceller
from assistant.hearing.front.echo_filter import LONGEST_DELAY
from assistant.hearing.front.hum import HumFilter
from assistant.hearing.front.own_voice import OwnVoice
from assistant.hearing.front.segmenter import USUAL_PAUSES, Pauses, Segmenter

# Two ways of finding one word may differ by this much at either end.
_SLACK = blocks(0.16)


class FrontEnd:
    def __init__(self, *, talk_over: bool = True) -> None:
        self._talk_over = talk_over
        self._hum, self._canceller, self._own_voice = HumFilter(), EchoCanceller(), OwnVoice()
        self._segmenter, self._break_ins = Segmenter(), BreakIns()
        self._voice: Clip | None = None
        self._deaf_until = 0

    @property
    def now(self) -> int:
        return self._segmenter.now

    @property
    def snr_db(self) -> float:
        """Of the latest block."""
        return self._segmenter.snr_db

    @property
    def host_is_silent(self) -> bool:
        return self._canceller.was_over(0)

    @property
    def talking_over(self) -> bool:
        """Whether an answer counts while the host is still speaking."""
        return self._talk_over and self._canceller.working

    def devices_changed(self) -> None:
        self._own_voice.forget_path()

    def missed_the_host(self) -> None:
        """Something was played that it wasn't fed, so it waits until that can't come back."""
        self._own_voice.forget_path()
        self._deaf_until = self.now + LONGEST_DELAY // BLOCK

    def feed(
        self,
        microphone: Samples,
        played: Samples | None = None,
        *,
        pauses: Pauses = USUAL_PAUSES,
        taken_until: int | None = None,
        only_final: bool = False,
    ) -> Clip | Resumed | None:
        """Of an utterance that began before `taken_until`, only the rest is offered, at its end."""
        sound, echo = self._without_the_host(microphone, played)
        clip = self._found(sound, echo, pauses)
        if not isinstance(clip, Clip):
            return clip
        is_final = clip.utterance.is_final
        if taken_until is not None and clip.utterance.start < taken_until:
            clip = clip.after(taken_until) if is_final and not clip.utterance.break_in else None
        return self._beside_the_host(clip) if clip and (is_final or not only_final) else None

    def _found(self, sound: Samples, echo: float, pauses: Pauses) -> Clip | Resumed | None:
        """A voice is offered as breaking in only once its level has failed to set it apart."""
        segmenter = self._segmenter
        by_its_level = segmenter.feed(sound, echo, pauses)
        voice = self._break_ins.feed(sound, segmenter.snr_db, segmenter.floor) or self._voice
        if voice and (offered := segmenter.offered) and _lies_within(offered, voice.utterance):
            self._voice = None if offered.is_final else voice
        elif voice and not by_its_level:
            self._voice = None
            return replace(voice, utterance=replace(voice.utterance, offered_at=self.now))
        else:
            self._voice = voice
        return by_its_level

    def _without_the_host(
        self, microphone: Samples, played: Samples | None
    ) -> tuple[Samples, float]:
        sound, echo = self._hum.clean(np.nan_to_num(microphone, posinf=0, neginf=0)), 0.0
        self._own_voice.hear(sound, np.zeros_like(sound) if played is None else played)
        if played is not None:
            sound, echo = self._canceller.cancel(sound, played, self._segmenter.floor)
        if self._canceller.is_lost(echo, self._segmenter.floor):
            self._own_voice.cancelling_failed()
        return sound, echo

    def _beside_the_host(self, clip: Clip) -> Clip:
        said, canceller = clip.utterance, self._canceller
        pause = said.offered_at - said.end
        over_host = not canceller.was_over(pause)
        is_echo = (
            self._own_voice.matches(clip)
            or said.start < self._deaf_until
            or (over_host and not self.talking_over)
            or canceller.was_all_echo(said.end - said.start, pause)
        )
        since_host = seconds(canceller.silent_for)
        placed = replace(said, over_host=over_host, since_host=since_host, is_echo=bool(is_echo))
        return replace(clip, utterance=placed)


def _lies_within(one: Utterance, other: Utterance) -> bool:
    return other.start - _SLACK <= one.start and one.end <= other.end + _SLACK
