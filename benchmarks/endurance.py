"""Random kills, a very long save, three simulated hours, and the time to a first turn."""

import io
import os
import random
import sys
import tempfile
import time
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from statistics import median
from unittest import mock

import psutil

from assistant.commands.demo.table import play_aloud
from assistant.dialogue.state import Plan
from assistant.games import GAMES
from assistant.storage.saves.reading import read_all
from testbed import flite
from testbed.running import Running, typed_game
from testbed.simulated import simulated
from testbed.table import FOUR, Table

USUAL_MOVES = 80
HOUR = 3600


@contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SLEEPOVER_HOME=home):
        yield


def saved_decisions():
    """How many the newest save holds, and whether its game is over."""
    match = read_all(GAMES.rules)[0].match
    return len(match.decisions()), bool(match.winners)


def kills(count=500):
    """Each SIGKILL comes within 8 ms of an answer, which is when the save is being written."""
    rng, lost, ahead, over = random.Random(1), 0, 0, True
    with fresh_home():
        for _ in range(count):
            game = rng.choice(["pyjamaparty", "do-not-disturb"])
            before = 0 if over else saved_decisions()[0]
            with Running(*(typed_game(game) if over else ("resume", "--text"))) as host:
                prompt = host.play(rng.randrange(4), rng.random())
                if prompt["kind"] != "again":
                    host.type(rng.choice(prompt["options"]))
                time.sleep(rng.uniform(0, 0.008))
                host.process.kill()
                host.process.wait()
                acknowledged = before + len(host.events("heard"))
            saved, over = saved_decisions()
            lost += saved < acknowledged
            ahead += saved > acknowledged
    print(f"{count} kills: {lost} lost an acknowledged move; {ahead} fell between save and reply")


def long_save():
    def resume_seconds(moves):
        with fresh_home():
            with Running(*typed_game("pyjamaparty", "--real-box")) as host:
                prompt = host.next("prompt")
                for move in range(moves):
                    # Nobody is allowed to win, so that the history really is this long.
                    leader = max(host.scores, key=host.scores.get)
                    line = f"{leader} has one" if host.scores[leader] > 4 else None
                    prompt = host.answer(line or prompt["options"][move % len(prompt["options"])])
            times = []
            for _ in range(5):
                began = time.perf_counter()
                with Running("resume", "--text") as host:
                    assert host.next("prompt") == prompt
                    times.append(time.perf_counter() - began)
            return median(times)

    usual, long = resume_seconds(USUAL_MOVES), resume_seconds(10 * USUAL_MOVES)
    print(
        f"Resume, launch to question: {usual:.2f} s for {USUAL_MOVES} moves, {long:.2f} s for 10x"
    )


def three_hours():
    rng, rows = random.Random(1), []
    process, began, marked = psutil.Process(), time.process_time(), 0

    def answer(ask):
        nonlocal began, marked
        if room.seconds() - marked >= HOUR / 2:
            load = (time.process_time() - began) / (room.seconds() - marked)
            memory = [p.memory_info().rss / 1e6 for p in (process, *process.children())]
            rows.append(
                f"{room.seconds() / HOUR:.1f} h: {sum(memory):.0f} MB, {load:.3f} of a core"
            )
            began, marked = time.process_time(), room.seconds()
        if len(rows) == 6:
            return None
        return {"again": "switch games", "yes-no": "yes"}.get(ask.kind) or rng.choice(ask.words)

    with (
        fresh_home(),
        simulated(Plan("pyjamaparty", FOUR)) as (app, room),
        open(os.devnull, "w") as nowhere,  # noqa: PTH123
        redirect_stdout(nowhere),
    ):
        play_aloud(app, room, answer, flite.speak, longest_seconds=4 * HOUR)
    print(f"Three simulated hours, {len(app.state.results) + 1} games:", *rows, sep="\n  ")


def first_turn():
    memory = None
    for game in GAMES:
        with fresh_home():
            table = Table(game, FOUR, memory=memory)
        table.play_until("again")
        memory = replace(table.state.memory, microphone_checked=True)
    for game in ("pyjamaparty", "do not disturb"):
        answers = {"yes-no": "yes", "game": game, "player": "Leo"}
        with (
            fresh_home(),
            simulated(Plan(), memory) as (app, room),
            redirect_stdout(io.StringIO()),
        ):
            play_aloud(app, room, lambda ask, answers=answers: answers.get(ask.kind), flite.speak)
        print(f"A known table of four, to the end of the first turn's question in {game}:", end=" ")
        print(f"{room.seconds():.1f} s")


if __name__ == "__main__":
    parts = {"kills": kills, "long": long_save, "hours": three_hours, "first": first_turn}
    for part in sys.argv[1:] or parts:
        parts[part]()
