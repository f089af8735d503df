"""Measures the listener beside plain Vosk and plain PocketSphinx, on the same recordings."""

import argparse
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from assistant.hearing.audio import RATE, blocks
from assistant.hearing.listener import Listener
from assistant.hearing.models import load_sphinx
from benchmarks.hearing.plot import plot
from testbed import model_cache, phrases
from testbed.hearing import asking, cast, duets, scenes, talking_over, texts, trials
from testbed.hearing.rooms import in_blocks
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import PlainSphinx, PlainVosk, Product
from testbed.hearing.talking_over import late_loudspeaker, near_loudspeaker
from testbed.shipped import ENGLISH, standard_question

models = cache(model_cache.speech_models)
SYSTEMS = {
    "sleepover": lambda: Product(models()),
    "no-whisper": lambda: Product(replace(models(), second_opinion=None)),
    "plain-vosk": lambda: PlainVosk(model_cache.vosk_model()),
    "fallback": lambda: Product(
        replace(models(), recogniser=load_sphinx(ENGLISH), second_opinion=None)
    ),
    "plain-sphinx": PlainSphinx,
}
HOSTS = {"piper": talking_over.DEFAULT_VOICE, "system": None}
PARTS = (*trials.TRIALS, "questions", "duets", "echo", "memory")
COLUMNS = "minutes said right asked silence wrong twice moves questions replies p50-ms p95-ms cores"


def row(label, system, *cells):
    figures = (f"{cell:<10}" if isinstance(cell, str) else f"{cell:<10.4g}" for cell in cells)
    print(f"{label:<24}{system:<14}", *figures, sep="", flush=True)


def measure(label, tables, systems):
    """Prints a row for each system, and returns its share of right answers."""
    length, right = sum(len(scene.sound) for scene in tables) / RATE, {}
    for name, system in systems.items() if tables else ():
        tally, began = Tally(), time.process_time()
        for scene in tables:
            tally.add(scene.truth, system(scene))
        row(
            label,
            name,
            round(length / 60, 1),
            sum(len(scene.truth) for scene in tables),
            *tally.shares(),
            tally.twice,
            tally.unprompted["accept"],
            tally.unprompted["confirm"],
            tally.unprompted["reply"],
            tally.delay_ms(50),
            tally.delay_ms(95),
            round((time.process_time() - began) / length, 3),
        )
        right[name] = tally.percent("right")
    return right


def measure_echo(speakers, product, count, host):
    """Nobody speaks, and the host hears only itself."""
    for label, box in (("echo", near_loudspeaker), ("echo, late", late_loudspeaker)):
        tables = trials.with_echo(speakers, np.random.default_rng(2), box, count // 25, host=host)
        measure(label, tables, {"sleepover": product})


def measure_questions(speakers, systems):
    """Those that no topic was written for, and beside them what is no move."""
    rows = phrases.read(speakers.readers.questions)
    for name in {"sleepover", "no-whisper"} & {*systems}:
        counts = Counter(
            (row.means.startswith("?"), outcome)
            for ours, scene in asking.tables(rows, speakers, np.random.default_rng(5))
            for row, outcome in asking.outcomes(ours, scene, systems[name](scene))
        )
        for label, asks in (("questions", True), ("their no-moves", False)):
            ours = {outcome: n for (kind, outcome), n in counts.items() if kind == asks}
            print(f"{label}, {name}: {ours}", flush=True)


def measure_duets(people, speakers, product):
    """Whatever is not right or wrong is asked in turn."""
    rng, higher = np.random.default_rng(4), speakers.sped_up(1.25)
    for label, who, pairs, how in (
        ("duets", speakers, duets.NOISES, {}),
        ("duets, children", higher, duets.NOISES, {}),
        ("duets, party", speakers, duets.NOISES, {"below": scenes.PARTY}),
        ("duets, one late", speakers, duets.NOISES, {"late": (0.8, 1.2)}),
        ("duets, one silent", speakers, duets.NOISES, {"voices": 1}),
        ("duets, yes and no", people, [duets.CONTROL] * 2, {}),
        ("the same, one silent", people, [duets.CONTROL] * 2, {"voices": 1}),
    ):
        tables = [duets.duets(who, words, 50, rng, **how) for words in pairs]
        measure(label, tables, {"sleepover": product})
    silent = (duets.duets(speakers, words, 50, rng, voices=1) for words in duets.NOISES)
    tables = [duets.interrupted(scene, speakers, rng) for scene in silent]
    measure("one silent, one talks", tables, {"sleepover": product})


def measure_memory(hours):
    """A new question every five seconds, with the host's echo and an answer to each."""
    rng = np.random.default_rng(3)
    echo = near_loudspeaker(rng).echo
    speakers = cast.two_voices(speeds=(1.0, 1.12))
    scene = talking_over.questions(speakers, "noise", 40, echo, rng, answer="end")
    microphone, played = in_blocks(scene.sound), in_blocks(scene.played)
    asked = [standard_question(kind, scenes.PLAYERS) for kind in texts.ANSWERS]
    listener, process = Listener(models()), psutil.Process()
    start = process.memory_info().rss
    for count in range(1, blocks(3600 * hours) + 1):
        listener.ask(asked[count // blocks(5) % len(asked)])
        listener.feed(microphone[count % len(microphone)], played[count % len(played)])
        if count % blocks(3600 * hours / 6) == 0:
            gained = (process.memory_info().rss - start) / 2**20
            print(f"{gained:.0f} MB gained in {count // blocks(60)} minutes", flush=True)


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("--recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS)[:3])
    parser.add_argument("--questions", type=int, default=250, help="for the host to ask itself")
    parser.add_argument("--voice", choices=HOSTS, default="piper", help="that it asks them in")
    parser.add_argument("--hours", type=float, default=3, help="of listening, for memory")
    parser.add_argument("--plot", type=Path, help="where to draw accuracy against noise")
    return parser.parse_args()


def main():
    options = arguments()
    if "memory" in options.only:
        measure_memory(options.hours)
    systems = {name: SYSTEMS[name]() for name in options.systems}
    groups = cast.recorded(options.recordings) if options.recordings else [cast.synthetic()]
    everyone, against_noise = cast.together(groups), defaultdict(lambda: defaultdict(dict))
    print("Right to wrong are % of what was said. Moves to replies count those nobody meant.")
    row("", "", *COLUMNS.split())
    for name in (name for name in trials.TRIALS if name in options.only):
        for speakers in groups if name in trials.ANSWERS else [everyone]:
            label = f"{name}, {speakers.label}" if name in trials.ANSWERS else name
            right = measure(label, trials.scenes_of(name, speakers), systems)
            for system in right if name in trials.ANSWERS else ():
                against_noise[speakers.label][system][scenes.NOISE[name]] = right[system]
    if options.plot:
        plot(against_noise, options.plot)
    if "questions" in options.only:
        measure_questions(everyone, systems)
    if "duets" in options.only:
        measure_duets(groups[0], groups[-1], SYSTEMS["sleepover"]())
    if "echo" in options.only:
        measure_echo(everyone, SYSTEMS["sleepover"](), options.questions, HOSTS[options.voice])


if __name__ == "__main__":
    main()
