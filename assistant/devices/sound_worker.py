"""The process that holds the sound devices. It loads no numpy, to stay small.

In: ("open", {device: name}), then ("play", number, samples), ("hush",) and ("gain", factor).
Out: ("no-portaudio",), or ("opened", {device: rate}, {device: cause}, {device: [names]}) at each
try; then (device, samples) for each block heard or played, ("done", number) for each clip, and
("restarted", None) when the echo's delay has changed with that.
It ends when a stream dies. Samples are the bytes of mono float32 at the device's rate.
"""

import contextlib
import math
import os
import queue
import time
from array import array
from collections.abc import Callable
from typing import Any

from assistant.speech.parent import Message, Parent

MICROPHONE = "microphone"
LOUDSPEAKER = "loudspeaker"
_KIND = {MICROPHONE: "input", LOUDSPEAKER: "output"}
_BLOCKS_PER_SECOND = 100
# The "low" of ALSA is under 10 ms, which crackles as soon as the computer is busy.
_LEAST_LATENCY_SECONDS = 0.04
_RETRY_SECONDS = 1.0
_MOST_UNSENT_BLOCKS = 2000
_MOST_BACKLOG_SECONDS = 0.05
_BACKLOG_BLOCKS = 30
# MME gives no input timestamps: only 0, or the few milliseconds that PortAudio adds to it.
_EARLIEST_TIMESTAMP = 0.5


class _Player:
    """Hands out the clip block by block, and ramps each change of level so that nothing clicks."""

    def __init__(self, outbox: queue.SimpleQueue[Message]) -> None:
        self.orders: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._outbox = outbox
        self._rest = memoryview(b"")
        self._number: int | None = None
        self._gain = self._wanted_gain = 1.0

    def next_block(self, size: int) -> bytes:
        interrupted = self._obey_orders(size)
        if interrupted:
            return _ramp(interrupted.ljust(size, b"\0"), self._gain, 0)
        if self._number is None:
            return bytes(size)
        block, self._rest = bytes(self._rest[:size]), self._rest[size:]
        if not self._rest:
            self._outbox.put(("done", self._number))
            self._number = None
        before, self._gain = self._gain, self._wanted_gain
        return _ramp(block.ljust(size, b"\0"), before, self._gain)

    def _obey_orders(self, size: int) -> bytes:
        """Returns the next block of a clip that they cut short."""
        sounding, interrupted = bytes(self._rest[:size]), b""
        while not self.orders.empty():
            match self.orders.get():
                case ("gain", factor):
                    self._wanted_gain = factor
                case ("play", number, samples):
                    interrupted, self._number, self._rest = sounding, number, memoryview(samples)
                case ("hush",):
                    interrupted, self._number, self._rest = sounding, None, memoryview(b"")
        if not sounding:
            self._gain = self._wanted_gain
        return interrupted


def _ramp(block: bytes, first: float, last: float) -> bytes:
    samples = array("f", block)
    step = (last - first) / len(samples)
    return array("f", [x * (first + step * n) for n, x in enumerate(samples, 1)]).tobytes()


class _Backlog:
    """A two-way stream hears only as fast as it plays.

    So on a sound server, the time that an underrun loses stays queued at the microphone for good.
    Every answer is then heard that much later, and PortAudio spins on a whole core.
    """

    def __init__(self) -> None:
        self._least = self._last = math.inf
        self._underrun, self._blocks = False, 0

    def note(self, times: Any, status: Any) -> None:
        lag = times.currentTime - times.inputBufferAdcTime
        if times.inputBufferAdcTime < _EARLIEST_TIMESTAMP:
            return
        # One that comes before the first sound was played is not reported.
        self._underrun |= status.output_underflow or lag > self._last + 2 * _LEAST_LATENCY_SECONDS
        self._least, self._last = min(self._least, lag), lag
        behind = self._underrun and lag > self._least + _MOST_BACKLOG_SECONDS
        self._blocks = self._blocks + 1 if behind else 0

    @property
    def stays(self) -> bool:
        return self._blocks > _BACKLOG_BLOCKS


class _Devices:
    def __init__(self, outbox: queue.SimpleQueue[Message], player: _Player) -> None:
        import sounddevice

        self._portaudio = sounddevice
        self._outbox = outbox
        self._player = player
        self._backlog = _Backlog()
        self.streams: list[Any] = []

    def names(self) -> dict[str, list[str]]:
        return {
            device: list(dict.fromkeys(found["name"] for found in self._candidates(device)))
            for device in _KIND
        }

    def rescan(self) -> None:
        """PortAudio lists the devices only when it starts."""
        self._portaudio._terminate()
        self._portaudio._initialize()

    def open(self, wanted: dict[str, str]) -> tuple[dict[str, int], dict[str, str]]:
        """The rate of each device that opened, and the cause for each that didn't."""
        if len(wanted) == 2:
            # One stream for both keeps the echo at a steady delay.
            with contextlib.suppress(LookupError, self._portaudio.PortAudioError):
                return dict.fromkeys(wanted, self._start(wanted)), {}
        rates, causes = {}, {}
        for device, name in wanted.items():
            try:
                rates[device] = self._start({device: name})
            except (LookupError, self._portaudio.PortAudioError) as error:
                causes[device] = str(error.args[0])
        return rates, causes

    def drop_any_backlog(self) -> None:
        if self._backlog.stays:
            (stream,) = self.streams
            stream.abort()
            self._backlog = _Backlog()
            self._outbox.put(("restarted", None))
            stream.start()

    def _candidates(self, device: str) -> list[dict[str, Any]]:
        channels = f"max_{_KIND[device]}_channels"
        return [found for found in self._portaudio.query_devices() if found[channels]]

    def _find(self, device: str, name: str) -> dict[str, Any]:
        candidates = self._candidates(device)
        if not candidates:
            raise LookupError(f"No {device} was found")
        if name == "default":
            return dict(self._portaudio.query_devices(kind=_KIND[device]))
        # sounddevice's own search refuses a name that fits twice, as each does on Windows.
        matches = [found for found in candidates if name.casefold() in found["name"].casefold()]
        if not matches:
            raise LookupError(f'No {device} has "{name}" in its name')
        return next((found for found in matches if found["name"] == name), matches[0])

    def _start(self, wanted: dict[str, str]) -> int:
        devices = [device for device in _KIND if device in wanted]
        found = [self._find(device, wanted[device]) for device in devices]
        # Windows' default sound API, MME, needs about 90 ms.
        latencies = [
            info[f"default_low_{_KIND[device]}_latency"]
            for device, info in zip(devices, found, strict=True)
        ]
        rate = int(found[0]["default_samplerate"])
        if rate != int(found[-1]["default_samplerate"]):
            raise LookupError("The devices share no rate")
        chosen = found[0]["index"]
        callback: Callable[..., None]
        if len(wanted) == 2:
            stream_type, callback = self._portaudio.RawStream, self._hear_and_play
            chosen = (chosen, found[1]["index"])
        elif MICROPHONE in wanted:
            stream_type, callback = self._portaudio.RawInputStream, self._hear
        else:
            stream_type, callback = self._portaudio.RawOutputStream, self._play
        stream = stream_type(
            samplerate=rate,
            blocksize=rate // _BLOCKS_PER_SECOND,
            device=chosen,
            channels=1,
            dtype="float32",
            latency=max(_LEAST_LATENCY_SECONDS, *latencies),
            callback=callback,
        )
        try:
            stream.start()
        except self._portaudio.PortAudioError:
            stream.close()
            raise
        self.streams.append(stream)
        return rate

    def _hear(self, heard: Any, *_: Any) -> None:
        self._outbox.put((MICROPHONE, bytes(heard)))

    def _play(self, out: Any, *_: Any) -> None:
        out[:] = block = self._player.next_block(len(out))
        self._outbox.put((LOUDSPEAKER, block))

    def _hear_and_play(self, heard: Any, out: Any, _: int, times: Any, status: Any) -> None:
        self._backlog.note(times, status)
        self._play(out)
        self._hear(heard)


def main() -> None:
    requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
    outbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
    player = _Player(outbox)
    parent = Parent(lambda order: (requests if order[0] == "open" else player.orders).put(order))
    parent.fail_on_callback_errors()
    _, wanted = requests.get()
    try:
        devices = _Devices(outbox, player)
    except OSError:
        parent.send("no-portaudio")
        return
    while True:
        parent.send("opened", *devices.open(wanted), devices.names())
        if devices.streams:
            break
        time.sleep(_RETRY_SECONDS)
        devices.rescan()
    # A stream whose device has gone raises nothing.
    while all(s.active for s in devices.streams) and outbox.qsize() < _MOST_UNSENT_BLOCKS:
        with contextlib.suppress(queue.Empty):
            parent.send(*outbox.get(timeout=0.2))
        devices.drop_any_backlog()


if __name__ == "__main__":
    main()
    os._exit(0)  # Closing a dead stream can hang.
