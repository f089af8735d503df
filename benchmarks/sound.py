"""The voices and the sound card, beside plain use of the same libraries."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil

from assistant.devices.soundcard import SoundCard
from assistant.settings.schema import SoundSettings, VoiceSettings
from assistant.speech.synthesiser import RATE, Synthesiser
from testbed import model_cache
from testbed.processes import workers
from testbed.pulse import Room
from testbed.shipped import ENGLISH

LINES = [
    "Leo shows a spider, and Zoe shows a glass.",
    "Priya, visit Leo or sneak home?",
    "Your neighbours are practising the trumpet in the bath at three in the morning.",
    "Everyone, settle on a choice in silence. Say ready when you have one.",
    "That makes four pillows for Sam.",
]
NAMES = ["Leo", "Zoe", "Sam", "Priya", "Mia", "Omar", "Ruth"]
OURS = """
import pathlib, sys
from assistant.language.language import Language
from assistant.settings.schema import VoiceSettings
from assistant.speech.synthesiser import Synthesiser
settings = VoiceSettings(True, sys.argv[1], "", 180, 80)
synthesiser = Synthesiser(settings, Language("en"), print, pathlib.Path(sys.argv[2]))
assert len(synthesiser.render("Welcome to Sleepover!"))
print(flush=True)
"""
PLAIN_PIPER = """
import sys, piper
list(piper.PiperVoice.load(sys.argv[1]).synthesize("Welcome to Sleepover!"))
print(flush=True)
"""


def seconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def first_sentence(*script):
    def once():
        with subprocess.Popen([sys.executable, "-c", *script], stdout=subprocess.PIPE) as process:
            return seconds(process.stdout.readline)

    return f"{median(once() for _ in range(5)):.2f} s"


def measure_voice(engine, model):
    print(f"{engine} voice")
    print(f"  first sentence from process start: {first_sentence(OURS, engine, model)}")
    with closing(
        Synthesiser(VoiceSettings(True, engine, "", 180, 80), ENGLISH, print, model)
    ) as synthesiser:
        synthesiser.render("Ready.")
        for label in ("new", "prepared"):
            taken = median(seconds(synthesiser.render, f"{name}, your turn.") for name in NAMES)
            print(f"  three words, {label}: {taken * 1000:.1f} ms")
        waits = []
        for name in NAMES:
            synthesiser.prepare([f"{name}: {LINES[2]}"])
            time.sleep(0.05)
            waits.append(seconds(synthesiser.render, f"{name}, your go."))
        print(f"  three words, new, while rendering ahead: {median(waits) * 1000:.0f} ms")
        for asked in (80, 180, 300, 450):
            synthesiser.set_speed(asked)
            minutes = sum(len(synthesiser.render(line)) for line in LINES) / RATE / 60
            print(f"  {asked} words a minute asked: {len(' '.join(LINES).split()) / minutes:.0f}")
        synthesiser.set_speed(180)
        synthesiser.render(f"{LINES[2][:-1]} and {LINES[2]}")
        print(f"  worker's peak memory: {peak_megabytes(workers('voice_worker')[0])} MB")


def peak_megabytes(process):
    with Path(f"/proc/{process.pid}/status").open() as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) // 1024


def measure_sound_card():
    print("sound card")
    notices = {"microphone-lost": threading.Event(), "microphone-back": threading.Event()}
    card = SoundCard(
        SoundSettings(True, 80, "default", "default"),
        lambda heard, played: None,
        lambda line, detail: line in notices and notices[line].set(),
    )
    with Room() as room, closing(card):
        os.environ.update(room.variables)
        print(f"  open: {seconds(card.start):.2f} s")
        both = [psutil.Process(), *workers("sound_worker")]
        before = sum(sum(process.cpu_times()[:2]) for process in both)
        time.sleep(5)
        used = sum(sum(process.cpu_times()[:2]) for process in both) - before
        print(f"  listening: {used / 5:.3f} of a core; worker's peak: {peak_megabytes(both[1])} MB")
        faults = {
            "killed": (room.stop, room.start),
            "frozen": [
                lambda how=how: room.server.send_signal(how)
                for how in (signal.SIGSTOP, signal.SIGCONT)
            ],
        }
        for fault, steps in faults.items():
            for step, (line, notice) in zip(steps, notices.items(), strict=True):
                notice.clear()
                step()
                print(f"  server {fault}: {line} after {seconds(notice.wait, 30):.1f} s")
            time.sleep(1.5)


if __name__ == "__main__":
    piper_model = model_cache.piper_voice()
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"plain Piper, first sentence: {first_sentence(PLAIN_PIPER, piper_model)}")
    measure_voice("system", piper_model)
    measure_voice("piper", piper_model)
    measure_sound_card()
