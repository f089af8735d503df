"""The installed command over a whole spoken game in a PulseAudio room, beside a plain host.

Times are read off a recording of the room, so they include the sound server in both directions.
"""

import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr
from scipy.signal import correlate

from benchmarks.hosted import hosted_room
from testbed import flite
from testbed.hearing.duets import at_a_count
from testbed.running import NAMES, Running, typed_game

RATE = 16000
AUDIBLE = 0.005
REPLY_WAIT = 1.5
ANSWERS = 50
# Each player's voice, and how much faster and so higher it is played.
CASTS = {
    "mixed": [(voice, 1) for voice in flite.VOICES],
    "high": [("slt", 1), ("slt", 1.12), ("slt", 1.25)],
}


class Tape:
    """Everything that sounds in the room, from now on."""

    def __init__(self, room):
        command = ["parec", "--format=float32le", f"--rate={RATE}", "--channels=1"]
        self._recorder = subprocess.Popen(
            [*command, "--latency-msec=10"], env=room.env, stdout=subprocess.PIPE
        )
        self._data = bytearray()
        threading.Thread(target=self._record, daemon=True).start()
        while not self._data:
            time.sleep(0.01)

    def _record(self):
        while chunk := self._recorder.stdout.read(640):
            self._data += chunk

    @property
    def position(self):
        return len(self._data) // 4

    def since(self, position):
        return np.frombuffer(bytes(self._data[4 * position : 4 * self.position]), np.float32)

    def close(self):
        self._recorder.kill()
        self._recorder.wait()


def seconds_to_sound(sound):
    audible = np.flatnonzero(np.abs(sound) > AUDIBLE)
    return audible[0] / RATE if len(audible) else None


def said(room, words, turn, cast):
    voice, speed = cast[turn % len(cast)]
    path = flite.write(words, flite.VOICES.index(voice), room.folder / "answer.wav")
    return soxr.resample(soundfile.read(path, dtype="float32")[0], RATE * speed, RATE)


def say_together(room, words, turn, cast, rng):
    both = (said(room, word, seat, cast) for seat, word in enumerate(words, turn))
    soundfile.write(room.folder / "answer.wav", 0.7 * at_a_count(*both, rng), RATE)
    room.play(room.folder / "answer.wav")


def reply_seconds(room, tape, words, turn, cast=CASTS["mixed"]):
    """From the word's last 10 ms within 25 dB of its loudest, to the host's next sound."""
    path, clip = room.folder / "answer.wav", said(room, words, turn, cast)
    soundfile.write(path, clip, RATE)
    start = tape.position
    room.play(path)
    time.sleep(REPLY_WAIT)
    heard = tape.since(start).copy()
    at = correlate(heard, clip, "valid").argmax()
    level = np.sqrt((clip[: len(clip) // 160 * 160].reshape(-1, 160) ** 2).mean(1))
    word_end = (np.flatnonzero(level > level.max() / 18)[-1] + 1) * 160
    # The clip's own faint tail must not pass for the reply.
    tail = np.abs(clip[word_end:])
    after = np.abs(heard[at + word_end :])
    after[: len(tail)] -= 1.5 * np.convolve(tail, np.ones(9), "same")
    return seconds_to_sound(np.maximum(after, 0))


def family(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def megabytes(pid):
    """Peak resident memory, summed over the process and its workers."""
    total = 0
    for process in family(pid):
        with suppress(OSError):
            status = Path(f"/proc/{process.pid}/status").read_text()
            total += int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return total


def cpu_seconds(pid):
    return sum(sum(process.cpu_times()[:2]) for process in family(pid))


def report(name, first, replies, memory, idle):
    """An answer that wasn't taken counts as a reply that never came."""
    times = [np.inf if reply is None else 1000 * reply for reply in replies]
    median, p95 = np.percentile(times, [50, 95], method="higher")
    print(
        f"{name}: first words {first:.2f} s; reply {median:.0f} ms, p95 {p95:.0f} ms"
        f" ({len(replies)} answers, {replies.count(None)} not taken); peak {memory:.0f} MB;"
        f" listening {idle:.3f} of a core",
        flush=True,
    )


def idle_cores(pid, seconds=10):
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds


def first_words(tape, start):
    while (seconds := seconds_to_sound(tape.since(start))) is None:
        time.sleep(0.05)
    return seconds


@contextmanager
def fresh_room(engine):
    with hosted_room(engine) as (room, env), closing(Tape(room)) as tape:
        yield room, tape, env


def asks_about(host, word):
    return word in host.events("say")[-1]["text"].replace("your own rug", "home")


def sleepover(engine, cast="mixed", game="pyjamaparty"):
    """Plays to the end of a game, and on into the next if that gave too few answers."""
    with fresh_room(engine) as (room, tape, env):
        start, rng, replies, missed = tape.position, random.Random(1), [], []
        with Running("play", game, "--players", NAMES, "--seed", "3", env=env) as host:
            first, unprompted, prompt = first_words(tape, start), 0, host.next("prompt")
            counts = Counter()
            while len(replies) < ANSWERS or prompt["kind"] != "again":
                if prompt["kind"].startswith("noises-"):
                    noises, answers = rng.choices(prompt["options"], k=2), len(host.events("heard"))
                    say_together(room, noises, len(replies), CASTS[cast], rng)
                    prompt, meant = host.next("prompt"), "+".join(sorted({*noises}))
                    heard = [event["value"] for event in host.events("heard")[answers:]]
                    counts["right" if heard == [meant] else "wrong" if heard else "in turn"] += 1
                    continue
                # A player says yes if the host checks what she really said, and no to all else.
                checks_it = replies[-1:] == [None] and asks_about(host, missed[-1])
                fixed = {"yes-no": "yes" if checks_it else "no", "again": "play again"}
                words = fixed.get(prompt["kind"]) or rng.choice(prompt["options"])
                answers, lines = len(host.events("heard")), len(host.events("say"))
                replies.append(reply_seconds(room, tape, words, len(replies), CASTS[cast]))
                if len(host.events("heard")) == answers:
                    replies[-1] = None
                    missed.append(words)
                    if host.events("prompt")[-1] is prompt and not host.events("say")[lines:]:
                        answers += 1
                        host.type(words)
                else:
                    # A yes brings the answer that was asked about with it.
                    answers += 1 + (words == "yes")
                prompt = host.next("prompt")
                unprompted += max(0, len(host.events("heard")) - answers)
            pid, name = host.process.pid, f"Sleepover, {engine} voice, {cast} players, {game}"
            report(name, first, replies, megabytes(pid), idle_cores(pid))
            print(f"  not taken: {missed}; asked about: {host.checks}; unprompted: {unprompted}")
            if counts:
                print(f"  both noises at once: {dict(counts)}")


def starts(count=5):
    for engine in ("piper", "system"):
        times = []
        for _ in range(count):
            with fresh_room(engine) as (_, tape, env):
                start = tape.position
                with Running("play", "pyjamaparty", "--players", NAMES, env=env):
                    times.append(first_words(tape, start))
        print(f"First words, {engine} voice: {np.median(times):.2f} s, worst {max(times):.2f} s")


def plain_host():
    with fresh_room("system") as (room, tape, env):
        start, replies = tape.position, []
        command = [sys.executable, Path(__file__).with_name("plain_host.py")]
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as host:
            try:
                first = first_words(tape, start)
                for turn in range(12):
                    time.sleep(2)
                    word = ("clink", "splash", "garlic", "splash")[turn % 4]
                    replies.append(reply_seconds(room, tape, word, turn))
                report("Plain host", first, replies, megabytes(host.pid), idle_cores(host.pid))
            finally:
                host.kill()


def typed_answers():
    """From writing the line to reading the next prompt, with the save synced between."""
    with tempfile.TemporaryDirectory() as home:
        env, times, syncs = os.environ | {"SLEEPOVER_HOME": home}, [], []
        for game in ("pyjamaparty", "do-not-disturb"):
            with Running(*typed_game(game), env=env) as host:
                prompt, rng = host.next("prompt"), random.Random(1)
                while prompt["kind"] != "again":
                    began = time.perf_counter()
                    prompt = host.answer(rng.choice(prompt["options"]))
                    times.append(1000 * (time.perf_counter() - began))
        with Path(home, "baseline").open("ab", buffering=0) as file:
            for _ in times:
                began = time.perf_counter()
                file.write(b"x" * 100)
                os.fsync(file.fileno())
                syncs.append(1000 * (time.perf_counter() - began))
    print(
        f"Typed answer: {np.median(times):.1f} ms, p95 {np.percentile(times, 95):.1f} ms,"
        f" worst {max(times):.1f} ms; a bare append and sync {np.median(syncs):.1f} ms",
        flush=True,
    )


if __name__ == "__main__":
    parts = {
        "piper": lambda: sleepover("piper"),
        "high": lambda: sleepover("piper", "high"),
        "high-dnd": lambda: sleepover("piper", "high", "do-not-disturb"),
        "system": lambda: sleepover("system"),
        "plain": plain_host,
        "start": starts,
        "typed": typed_answers,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
