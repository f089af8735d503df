"""How soon a tap reaches every other page, and what the page costs the listener.

python -m benchmarks.page
"""

import asyncio
import json
import multiprocessing
import os
import queue
import random
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

import aiohttp
import numpy as np
from aiohttp import web

from assistant.games import GAMES
from assistant.hearing.audio import BLOCK, RATE
from assistant.hearing.listener import Listener
from assistant.presenting.screen import PlayerCard
from assistant.storage.recordings import read_blocks
from assistant.web import network
from assistant.web.server import Page
from testbed import model_cache
from testbed.shipped import standard_question
from testbed.web.browser import chromium, on_loopback, watch
from testbed.web.command import playing
from testbed.web.screens import HOTEL, sealed

SEATS = ("Zoe", "Leo", "Priya", "Omar", "Hannah", "Marcus", "Ingrid", "Felix")
WATCHERS = 20
TAPS = 160
# Eight people choosing at once are about this quick; a whole evening is far slower.
SECONDS_BETWEEN_TAPS = 0.2
HEARING_ROUNDS = 12
WORDS_A_ROUND = 3
# Notes when each change to the table has been painted: the task after the next frame.
NOTE_PAINTS = """() => {
  window.painted = [];
  const note = () => requestAnimationFrame(() => setTimeout(() => painted.push(Date.now() / 1000)));
  new MutationObserver(note).observe(players, { childList: true, subtree: true });
}"""


class Guest:
    """A page without a browser."""

    def __init__(self, socket):
        self.socket = socket
        self.you = {}
        self.new_screen = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            news = json.loads(frame.data)
            self.you = news.get("you") or self.you
            if "screen" in news:
                self.new_screen.set()


async def _tap_away(url, code, taps):
    choose = random.Random(1)
    async with aiohttp.ClientSession(headers={"Origin": url}) as session:
        guests = []
        for name in [*SEATS, *[None] * WATCHERS]:
            guests.append(Guest(socket := await session.ws_connect(f"{url}/socket")))
            await socket.send_json({"code": code, "watch": name is None})
            if name:
                await socket.send_json({"type": "sit", "name": name})
        await asyncio.sleep(1)
        timings = []
        while len(timings) < taps:
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            async with asyncio.timeout(10):
                while not (asked := [guest for guest in guests if guest.you.get("question")]):
                    await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            tapper = choose.choice(asked)
            question = tapper.you["question"]
            # The first answer to "Play again?" keeps the same game going.
            buttons = question["buttons"] if question["sealed"] else question["buttons"][:1]
            tap = {"type": "tap", "id": question["id"], "value": choose.choice(buttons)["value"]}
            for guest in guests:
                guest.new_screen.clear()
            began, clock = time.time(), time.perf_counter()
            await tapper.socket.send_json(tap)
            async with asyncio.timeout(10):
                for guest in guests:
                    await guest.new_screen.wait()
            timings.append((began, time.perf_counter() - clock))
        return timings


def tap_away(url, code, taps):
    """For each tap: when it was made, and the seconds until the last page had the new screen."""
    return asyncio.run(_tap_away(on_loopback(url), code, taps))


@contextmanager
def bare_broadcast():
    """The baseline: aiohttp sends every page one ready-made screen for each tap."""
    screen = json.dumps({"screen": asdict(HOTEL)})
    sockets = []

    async def serve(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sockets.append(socket)
        async for frame in socket:
            kind = json.loads(frame.data).get("type")
            if kind == "sit":
                await socket.send_json(
                    {"you": {"question": {"id": 1, "sealed": True, "buttons": [{"value": "join"}]}}}
                )
            elif kind == "tap":
                for other in sockets:
                    await other.send_str(screen)
        return socket

    async def run():
        async with await loop.create_server(web.Server(serve), sock=listener):
            await asyncio.to_thread(done.wait)

    listener = network.listen(network.LOOPBACK, 0)
    loop, done = asyncio.new_event_loop(), threading.Event()
    threading.Thread(target=loop.run_until_complete, args=[run()], daemon=True).start()
    try:
        yield f"http://{network.LOOPBACK}:{listener.getsockname()[1]}"
    finally:
        done.set()


def measure_taps(crowd, folder):
    with bare_broadcast() as url:
        report(
            "bare broadcast", [took for _, took in crowd.submit(tap_away, url, "", TAPS).result()]
        )
    for with_browser in (False, True):
        home = Path(tempfile.mkdtemp(dir=folder))
        with playing(home, "do-not-disturb", SEATS, "--secrets", "phones", "--seed", "1") as host:
            page = host.next("page")
            host.next("prompt")
            if with_browser:
                report("sleepover, painted in Chromium", painted(crowd, page))
            else:
                taps = crowd.submit(tap_away, page["url"], page["code"], TAPS).result()
                report("sleepover, at the last page", [took for _, took in taps])


def painted(crowd, page):
    """Seconds from each tap to its paint in one more watcher, a real table view."""
    with chromium() as browser:
        table = watch(browser, page["url"])
        table.evaluate(NOTE_PAINTS)
        taps = crowd.submit(tap_away, page["url"], page["code"], TAPS).result()
        table.wait_for_timeout(500)
        paints = table.evaluate("painted")
    return [next(paint for paint in paints if paint > began) - began for began, _ in taps]


@contextmanager
def busy_page():
    """A page in this process, whose host answers every tap with a new screen and a caption."""
    happened = queue.SimpleQueue()
    page = Page(happened.put, GAMES.folders, phones=True, port=0)

    def host():
        turn = 0
        while turn == 0 or happened.get() is not None:
            turn += 1
            cards = tuple(PlayerCard(name, note=f"Turn {turn}") for name in SEATS)
            page.show(replace(HOTEL, players=cards), dict.fromkeys(SEATS, sealed(turn)))
            page.caption(f"Somebody has locked in, for turn {turn}.")

    threading.Thread(target=host, daemon=True).start()
    try:
        yield page.start()
    finally:
        happened.put(None)
        page.stop()


def spoken_answers(folder):
    """Blocks of a synthetic voice that says "splash" every two seconds, over faint noise."""
    word = folder / "splash.wav"
    subprocess.run(["espeak-ng", "-v", "en-us", "-w", word, "splash"], check=True)
    samples = np.concatenate(list(read_blocks(word)))
    turn = np.pad(samples, (RATE // 2, 3 * RATE // 2 - len(samples)))
    sound = np.tile(turn, WORDS_A_ROUND)
    sound += np.random.default_rng(1).normal(0, 0.002, len(sound))
    return sound.reshape(-1, BLOCK)


def listen(listener, blocks):
    """Feeds the blocks at their real pace. For each: seconds, seconds off the CPU, any decision."""
    timings = []
    began = time.perf_counter()
    for number, block in enumerate(blocks):
        time.sleep(max(0, began + number * BLOCK / RATE - time.perf_counter()))
        clock, cpu = time.perf_counter(), time.thread_time()
        decided = bool(listener.feed(block))
        worked, took = time.thread_time() - cpu, time.perf_counter() - clock
        timings.append((took, took - worked, decided))
    return timings


def measure_hearing(crowd, folder):
    listener = Listener(model_cache.speech_models())
    listener.ask(standard_question("noise", ()))
    blocks = spoken_answers(folder)
    listen(listener, blocks)  # Warms up.
    taps = round((len(blocks) * BLOCK / RATE + 1) / SECONDS_BETWEEN_TAPS)
    timings = {"no page": [], "busy page": []}
    for _ in range(HEARING_ROUNDS):
        timings["no page"] += listen(listener, blocks)
        with busy_page() as address:
            load = crowd.submit(tap_away, address.url, address.code, taps)
            time.sleep(1.5)
            timings["busy page"] += listen(listener, blocks)
            load.result()
    for name, found in timings.items():
        report(f"every block, {name}", [took for took, _, _ in found])
    for name, found in timings.items():
        report(f"deciding blocks, {name}", [took for took, _, decided in found if decided])
        report("  of which kept waiting", [waited for _, waited, decided in found if decided])


def heading(text):
    print(f"\n{text:<34}{'count':>7}{'mean':>9}{'median':>9}{'p95':>9}{'worst':>9}")


def report(name, seconds):
    figures = [np.mean(seconds), *np.percentile(seconds, [50, 95, 100])]
    print(
        f"{name:<34}{len(seconds):>7}" + "".join(f"{1000 * x:>9.2f}" for x in figures), flush=True
    )


def main():
    print(f"{len(SEATS)} seats and {WATCHERS} watchers, on loopback, with {os.cpu_count()} cores")
    # The pages have a process of their own, as phones have processors of their own.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as crowd,
        tempfile.TemporaryDirectory() as folder,
    ):
        heading("Tap to new screen, ms")
        measure_taps(crowd, Path(folder))
        heading("Listener.feed, ms")
        measure_hearing(crowd, Path(folder))


if __name__ == "__main__":
    main()
