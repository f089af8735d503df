"""The microphone and the loudspeaker: kept open, watched, and found again when they go.

PortAudio runs in a worker process. There it can't hang the host or write on its terminal, and
a busy host can't make it crackle.
"""

import queue
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import soxr

from assistant import faults
from assistant.devices.blocks import Pairer
from assistant.devices.mute import MuteDetector
from assistant.devices.sound_worker import LOUDSPEAKER, MICROPHONE
from assistant.settings.schema import SoundSettings
from assistant.speech.child import Child
from assistant.speech.parent import Message
from assistant.speech.samples import Samples

_WORKER = "assistant.devices.sound_worker"
# A device that stalls and can't be opened again is called lost after the sum of these two.
_STALL_SECONDS = 1.2
_REOPEN_SECONDS = 1.4
# Bluetooth devices are slow to open, and then to give their first block.
_FIRST_OPEN_SECONDS = 5.0
_FIRST_BLOCK_SECONDS = 3.0
_HUNG_SECONDS = 15.0
_LEAST_SECONDS_BETWEEN_STARTS = 0.5
# A clip that is cut off is played again, but not for ever.
_MOST_FALSE_STARTS = 3
# On a busy computer, an underrun kills one healthy ALSA stream in ten before its first block.
_MOST_FAILED_STREAMS = 5
_INSTALL_PORTAUDIO = (
    "Install PortAudio, for example with: sudo apt install libportaudio2"
    if sys.platform == "linux"
    else "PortAudio comes with the sounddevice package: install Sleepover again."
)
HOW_TO_UNMUTE = {
    "darwin": "Unmute it, and allow your terminal in System Settings, Privacy, Microphone.",
    "win32": "Unmute it, and allow desktop apps in Settings, Privacy, Microphone.",
}.get(sys.platform, "Unmute it with its own switch, or in the system's sound settings.")


@dataclass
class _Clip:
    number: int
    samples: Samples
    rate: int
    done: Callable[[], None]
    begun_by: set[Child] = field(default_factory=set)


class SoundCard:
    """`on_block` gets each 20 ms at 16 kHz: what was heard, and what was being played.

    `on_open` is called before the first block from each new connection to the devices.
    """

    def __init__(
        self,
        settings: SoundSettings,
        on_block: Callable[[Samples, Samples], None],
        notify: Callable[[str, str], None],
        on_open: Callable[[], None] = lambda: None,
    ) -> None:
        self.device_names: dict[str, list[str]] = {}
        self._wanted = {MICROPHONE: settings.microphone, LOUDSPEAKER: settings.loudspeaker}
        self._on_block, self._on_open = on_block, on_open
        self._notify = notify
        self._volume = 1.0
        self._works: dict[str, bool] = {}
        self._mute_detector = MuteDetector()
        self._settled = threading.Event()
        self._closed = threading.Event()
        self._lock = threading.Lock()
        self._worker: Child | None = None
        self._scout: Child | None = None
        self._loudspeaker_rate: int | None = None
        self._failed_streams = 0
        self._clip_number = 0
        self._clip: _Clip | None = None

    @property
    def can_hear(self) -> bool:
        return self._works.get(MICROPHONE, False)

    @property
    def can_speak(self) -> bool:
        return self._works.get(LOUDSPEAKER, False)

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, factor: float) -> None:
        with self._lock:
            self._volume = float(factor)
            if self._worker and self._loudspeaker_rate:
                self._worker.send("gain", self._volume)

    def start(self) -> None:
        """Returns when it knows, and has told, which devices there are."""
        threading.Thread(target=self._keep_open, name="sound card", daemon=True).start()
        self._settled.wait()

    def play(self, samples: Samples, rate: int, done: Callable[[], None]) -> None:
        """Plays this instead of any clip before, whose `done` is then never called."""
        with self._lock:
            self._clip_number += 1
            if self.can_speak:
                mono = np.ascontiguousarray(samples, np.float32)
                self._clip = _Clip(self._clip_number, mono, rate, done)
                self._send_clip()
                return
        done()

    def hush(self) -> None:
        with self._lock:
            self._clip = None
            if self._worker and self._loudspeaker_rate:
                self._worker.send("hush")

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self._clip, self._works = None, {}
        self._disconnect()

    def _send_clip(self) -> None:
        """Between two workers the clip waits, and the next worker plays it from the start."""
        if self._clip and self._worker and self._loudspeaker_rate:
            resampled = soxr.resample(self._clip.samples, self._clip.rate, self._loudspeaker_rate)
            self._worker.send("play", self._clip.number, resampled.tobytes())

    def _keep_open(self) -> None:
        try:
            while not self._closed.is_set():
                began = time.monotonic()
                try:
                    if not self._connect():
                        return
                    crashed = bool(self._worker and self._worker.crashed)
                except Exception as error:
                    faults.record("the sound card", error)
                    crashed = True
                    self._settled.set()
                if crashed and any(self._works.values()):
                    self._notify("sound-fault", "")
                self._disconnect()
                self._closed.wait(began + _LEAST_SECONDS_BETWEEN_STARTS - time.monotonic())
        finally:
            self._works = {}
            self._disconnect()
            self._finish_clip(self._clip_number)
            self._settled.set()

    def _connect(self) -> bool:
        """Runs one worker for as long as it is of use. False if there is no point in another."""
        inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        with self._lock:
            if self._closed.is_set():
                return False
            self._worker = Child(_WORKER, inbox.put)
            self._worker.send("open", self._wanted)
        patience = _REOPEN_SECONDS if self._settled.is_set() else _FIRST_OPEN_SECONDS
        while True:
            match _next(inbox, patience):
                case ("no-portaudio",):
                    self._notify("no-portaudio", _INSTALL_PORTAUDIO)
                    return False
                case ("opened", rates, causes, names):
                    self.device_names = names
                    if rates:
                        self._stream(inbox, rates, causes)
                        return True
                    self._report(causes)
                case other:
                    self._report(dict.fromkeys(self._wanted, "The sound system doesn't answer"))
                    if other or patience == _HUNG_SECONDS:
                        return True
            patience = _HUNG_SECONDS

    def _stream(
        self, inbox: queue.SimpleQueue[Message], rates: dict[str, int], causes: dict[str, str]
    ) -> None:
        """Passes blocks on until a device stalls, or one that was missing turns up."""
        turned_up = threading.Event()
        with self._lock:
            if not (worker := self._worker):
                return
            self._loudspeaker_rate = rates.get(LOUDSPEAKER)
            worker.send("gain", self._volume)
            self._send_clip()
            if causes:
                self._send_scout({device: self._wanted[device] for device in causes}, turned_up)
        self._on_open()
        hears = rates.get(MICROPHONE)
        pairer = Pairer(hears, rates.get(LOUDSPEAKER, hears)) if hears else None
        patience = _STALL_SECONDS if any(self._works.values()) else _FIRST_BLOCK_SECONDS
        due = dict.fromkeys(rates, time.monotonic() + patience)
        unproven = {device: f"The {device} doesn't answer" for device in rates}
        while not (turned_up.is_set() and self._clip is None):
            message = _next(inbox, min(due.values()) - time.monotonic())
            if not message or message[0] == "gone":
                self._failed_streams = self._failed_streams + 1 if unproven else 0
                if unproven and (not message or self._failed_streams >= _MOST_FAILED_STREAMS):
                    self._report(causes | unproven)
                return
            kind, content = message
            if kind == "done":
                self._finish_clip(content)
                continue
            if kind == "restarted":
                self._on_open()
                continue
            due[kind] = time.monotonic() + _STALL_SECONDS
            if unproven.pop(kind, None) and not unproven:
                self._report(causes)
            if kind == LOUDSPEAKER and (clip := self._clip):
                clip.begun_by.add(worker)
            if pairer and kind == LOUDSPEAKER:
                pairer.played(content)
            elif pairer:
                for heard, played in pairer.heard(content):
                    self._pass_on(heard, played)

    def _send_scout(self, missing: dict[str, str], turned_up: threading.Event) -> None:
        """Looking for a device means restarting PortAudio, so a second worker does it."""

        def receive(message: Message) -> None:
            if message[0] == "opened" and message[1]:
                turned_up.set()

        self._scout = Child(_WORKER, receive)
        self._scout.send("open", missing)

    def _pass_on(self, heard: Samples, played: Samples) -> None:
        if self._closed.is_set():
            return
        self._on_block(heard, played)
        if self._mute_detector.just_found_muted(heard, played):
            self._notify("microphone-muted", HOW_TO_UNMUTE)

    def _finish_clip(self, number: int) -> None:
        with self._lock:
            if not self._clip or self._clip.number != number:
                return
            clip, self._clip = self._clip, None
        clip.done()

    def _disconnect(self) -> None:
        with self._lock:
            children = (self._worker, self._scout)
            self._worker = self._scout = self._loudspeaker_rate = None
            clip = self._clip
        for child in filter(None, children):
            child.kill()
        if clip and len(clip.begun_by) >= _MOST_FALSE_STARTS:
            self._finish_clip(clip.number)

    def _report(self, causes: dict[str, str]) -> None:
        """Tells what has changed, given why each missing device is missing."""
        if self._closed.is_set():
            return
        with self._lock:
            before = self._works
            self._works = {device: device not in causes for device in self._wanted}
        if not self.can_speak:
            self._finish_clip(self._clip_number)
        for device in self._wanted:
            if device not in before and device in causes:
                self._notify(f"no-{device}", f"{causes[device]}.")
            elif before.get(device) and device in causes:
                self._notify(f"{device}-lost", f"{causes[device]}.")
            elif before.get(device) is False and device not in causes:
                self._notify(f"{device}-back", "")
        self._settled.set()


def _next(inbox: queue.SimpleQueue[Message], seconds: float) -> Message | None:
    try:
        return inbox.get(timeout=max(seconds, 0))
    except queue.Empty:
        return None
