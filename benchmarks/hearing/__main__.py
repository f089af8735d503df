"""Measures the listener beside plain Vosk and plain PocketSphinx, on the same recordings."""

import argparse
import itertools
import time
from pathlib import Path

import numpy as np
import psutil

from assistant.hearing.audio import RATE, blocks
from assistant.hearing.listener import Listener
from assistant.hearing.recognisers import load_sphinx, load_vosk
from assistant.language.grammar import standard_question
from benchmarks.hearing import scenes, talking_over, voices
from benchmarks.hearing.plot import plot
from benchmarks.hearing.rooms import in_blocks
from benchmarks.hearing.scoring import Tally
from benchmarks.hearing.systems import PlainSphinx, PlainVosk, Product
from tests.models import vosk_model

NOISE = {"quiet": 30, "party": 12, "loud": 6}
PARTS = ("answers", "commands", "rejection", "pauses", "echo", "memory")


def row(*cells):
    print("".join(f"{c:<24}" if isinstance(c, str) else f"{c:<9.4g}" for c in cells), flush=True)


def timed(system, scene):
    """What it heard, and the CPU seconds that took."""
    before = time.process_time()
    return system(scene), time.process_time() - before


def measure_answers(speakers, systems, each):
    print(f"\n{speakers.label}: % right, asked, missed, wrong; delay p50, p95 in ms; cores")
    right = {name: {} for name in systems}
    for condition, below in NOISE.items():
        rng = np.random.default_rng(below)
        tables = [scenes.answers(speakers, kind, below, rng, each) for kind in scenes.ANSWERS]
        tables = [scene for scene in tables if scene.truth]
        length = sum(len(scene.sound) for scene in tables) / RATE
        for name, system in systems.items():
            tally, busy = Tally(), 0.0
            for scene in tables:
                heard, took = timed(system, scene)
                tally.add(scene.truth, heard)
                busy += took
            shares = tally.shares()
            delays = round(tally.delay_ms(50)), round(tally.delay_ms(95))
            label = f"{condition}, n={tally.outcomes.total()}"
            row(label, name, *shares, *delays, round(busy / length, 3))
            right[name][below] = shares[0]
    return right


def measure_commands(product):
    speakers = scenes.synthetic(voices.FLITE, speeds=(1.0,))
    print("\nsynthetic: commands said to an open question. % right, asked, missed, wrong")
    for long, (condition, below) in itertools.product((False, True), NOISE.items()):
        rng, tally = np.random.default_rng(below), Tally()
        for kind in ("noise", "choice", "player"):
            scene = scenes.commands(speakers, kind, below, rng, long=long)
            tally.add(scene.truth, product(scene))
        row(
            f"{condition}, n={tally.outcomes.total()}",
            "phrase" if long else "word",
            *tally.shares(),
        )


def measure_rejection(speakers, systems):
    rng, kinds = np.random.default_rng(1), ("noise", "choice", "player")
    talk = [scenes.chatter(speakers, kind, rng) for kind in kinds]
    words = [scenes.strays(speakers, kind, rng) for kind in kinds]
    far_off = [scenes.babble(speakers, kind, rng) for kind in kinds]
    far_hours = sum(len(scene.sound) for scene in far_off) / RATE / 3600
    hours = sum(len(scene.sound) for scene in talk) / RATE / 3600
    strays = sum(len(scene.truth) for scene in words)
    choruses = scenes.screams(speakers, 30, rng) if "garlic" in speakers.clips else None
    print(f"\n{speakers.label}: moves and questions an hour in {60 * hours:.0f} minutes of talk;")
    print(f"the same in {60 * far_hours:.0f} minutes of far-off babble;")
    print(f"% of {strays} stray words taken; % of 30 screams heard")
    for name, system in systems.items():
        in_talk, in_babble, in_words = (
            Tally().add([], [heard for scene in group for heard in system(scene)]).unprompted
            for group in (talk, far_off, words)
        )
        rates = [in_talk[verdict] / hours for verdict in ("accept", "confirm")]
        rates += [in_babble[verdict] / far_hours for verdict in ("accept", "confirm")]
        rates.append(100 * in_words["accept"] / strays if strays else np.nan)
        if choruses:
            rates.append(Tally().add(choruses.truth, system(choruses)).percent("right"))
        row(name, *(round(rate, 1) for rate in rates))


def measure_pauses(speakers, systems):
    rng = np.random.default_rng(4)
    tables = [scenes.now_and_then(speakers, kind, rng) for kind in ("noise", "choice", "player")]
    hours = sum(len(scene.sound) for scene in tables) / RATE / 3600
    print(f"\n{speakers.label}: moves and questions an hour that babble makes between answers,")
    print(f"in {60 * hours:.0f} minutes")
    for name, system in systems.items():
        tally = Tally()
        for scene in tables:
            tally.add(scene.truth, system(scene))
        row(name, *(round(tally.unprompted[v] / hours, 1) for v in ("accept", "confirm")))


def measure_echo(speakers, product, count):
    print(f"\n{speakers.label}: the host asks aloud. % right, decisions set off by the host, cores")
    kinds = [k for k in talking_over.QUESTIONS if set(scenes.ANSWERS[k]) & set(speakers.clips)]
    for label, options, loudspeakers in (
        ("nobody answers", {}, count // 25),
        ("during, +6 dB", {"answer": "during"}, 4),
        ("during, 0 dB", {"answer": "during", "above": 0}, 4),
        ("at its end, 0 dB", {"answer": "end", "above": 0}, 4),
    ):
        rng, tally, busy, length = np.random.default_rng(2), Tally(), 0.0, 0.0
        for i in range(loudspeakers):
            echo = talking_over.random_loudspeaker(rng).echo
            scene = talking_over.questions(
                speakers, kinds[i % len(kinds)], 25, echo, rng, **options
            )
            heard, took = timed(product, scene)
            tally.add(scene.truth, heard)
            busy, length = busy + took, length + len(scene.sound) / RATE
        right = tally.percent("right") if options else np.nan
        row(
            label,
            f"n={25 * loudspeakers}",
            right,
            tally.unprompted.total(),
            round(busy / length, 3),
        )


def measure_memory(recogniser, hours):
    """A new question every five seconds, with the host's echo and an answer to each."""
    rng = np.random.default_rng(3)
    echo = talking_over.random_loudspeaker(rng).echo
    speakers = scenes.synthetic(("slt", "rms"))
    scene = talking_over.questions(speakers, "noise", 40, echo, rng, answer="end")
    microphone, played = in_blocks(scene.sound), in_blocks(scene.played)
    asked = [standard_question(kind, scenes.PLAYERS) for kind in scenes.ANSWERS]
    listener, process = Listener(recogniser), psutil.Process()
    print("\nMegabytes gained since listening began, by minutes of audio")
    start = process.memory_info().rss
    for count in range(1, blocks(3600 * hours) + 1):
        listener.ask(asked[count // blocks(5) % len(asked)])
        listener.feed(microphone[count % len(microphone)], played[count % len(played)])
        if count % blocks(3600 * hours / 6) == 0:
            row(count // blocks(60), round((process.memory_info().rss - start) / 2**20))


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("--recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--each", type=int, help="at most this many clips of each answer")
    parser.add_argument("--questions", type=int, default=500, help="for the host to ask itself")
    parser.add_argument("--hours", type=float, default=3, help="of listening, for memory")
    parser.add_argument("--plot", type=Path, help="where to draw accuracy against noise")
    return parser.parse_args()


def main():
    options, model = arguments(), vosk_model()
    recogniser = load_vosk(model)
    if "memory" in options.only:
        measure_memory(recogniser, options.hours)
    systems = {
        "Sleepover": Product(recogniser),
        "Plain Vosk": PlainVosk(model),
        "Sleepover's fallback": Product(load_sphinx()),
        "Plain PocketSphinx": PlainSphinx(),
    }
    groups = scenes.recorded(options.recordings) if options.recordings else [scenes.synthetic()]
    if "answers" in options.only:
        right = {group.label: measure_answers(group, systems, options.each) for group in groups}
        if options.plot:
            plot(right, options.plot)
    if "commands" in options.only:
        measure_commands(systems["Sleepover"])
    if "rejection" in options.only:
        measure_rejection(scenes.together(groups), systems)
    if "pauses" in options.only:
        measure_pauses(scenes.together(groups), systems)
    if "echo" in options.only:
        measure_echo(scenes.together(groups), systems["Sleepover"], options.questions)


if __name__ == "__main__":
    main()
