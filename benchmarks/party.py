"""Whole spoken games through the installed command and a sound server, at a table that talks."""

import argparse
import subprocess
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import soundfile

from assistant.engine.question import BOTH
from assistant.hearing.audio import RATE
from benchmarks.hosted import hosted_room
from testbed import flite
from testbed.hearing import cast, rooms, scenes, voices
from testbed.hearing.duets import at_a_count
from testbed.processes import wait_until
from testbed.running import NAMES, Running

GAMES = ("do-not-disturb", "pyjamaparty")
_PATIENCE = 1.5
_COUNTED = ("answers", "taken first time", "questions", "false moves", "remarks")


class Table:
    """Three players, who remark on things before two answers in three and laugh after the third.

    At a `rowdy` table, every other remark goes on right through the answer.
    """

    def __init__(self, room, host, speakers, seed, *, rowdy):
        self._room, self._host, self._speakers, self._rowdy = room, host, speakers, rowdy
        self._rng = np.random.default_rng(seed)
        self.counts = Counter(dict.fromkeys(_COUNTED, 0))
        self.transcript = []
        self._read = 0
        # The answer that was just given, if the host's last words asked about that very one.
        self._asked_about = None

    def play(self):
        turn = 0
        while (prompt := self._next_prompt())["kind"] != "again":
            turn += 1
            (self._count if prompt["kind"].startswith("noises-") else self._turn)(prompt, turn)

    def _next_prompt(self):
        """Nobody speaks until the host waits, so it should take nothing meanwhile."""
        wait_until(lambda: self._last_event() == "prompt", 120)
        self._news()
        return self._host.events("prompt")[-1]

    def _last_event(self):
        return next((event["type"] for event in reversed(self._host.events())), None)

    def _news(self, meant=None):
        """What the host has taken since the last look, and whether it has said anything."""
        events = self._host.events()[self._read :]
        self._read += len(events)
        taken = [event["value"] for event in events if event["type"] == "heard"]
        confirmed = meant == "yes" and taken == ["yes", self._asked_about]
        self.counts["false moves"] += len(taken) - (meant in taken) - confirmed
        for event in events:
            if event["type"] in ("say", "heard"):
                self.transcript.append(event.get("text") or f"    (takes {event['value']})")
        if said := " ".join(event["text"] for event in events if event["type"] == "say"):
            is_named = meant and not taken and meant.lower() in said.lower()
            self._asked_about = meant if is_named else None
        return taken, any(event["type"] == "say" for event in events)

    def _turn(self, prompt, turn):
        self.counts["questions"] += prompt["kind"] == "yes-no"
        # Nobody chats while the scream is due.
        chats = turn % 3 and prompt["kind"] not in ("garlic", "yes-no")
        overlaps = chats and self._rowdy and turn % 3 == 1
        if chats and not overlaps:
            self.counts["remarks"] += 1
            self._sound(self._snatch(self._speakers.talk, 3), turn + 1, "a remark")
            time.sleep(self._rng.uniform(0.3, 0.8))
            if any(self._news()):
                self.counts["remarks met with a reply"] += 1
                return
        # People duel when they can, and a visit is offered first.
        fixed = {"yes-no": "yes" if self._asked_about else "no", "move": prompt["options"][0]}
        option = fixed.get(prompt["kind"]) or str(self._rng.choice(prompt["options"]))
        answer = self._said(flite.in_full(option), turn)
        if turn % 3 == 0:
            laugh = self._snatch(self._speakers.laughs or self._speakers.talk, 2)
            gap = np.zeros(round(RATE * self._rng.uniform(0.25, 0.5)))
            answer = np.concatenate([answer, gap, laugh])
        if overlaps:
            self._in_a_remark(answer, turn, option)
        else:
            self._sound(answer, turn, option if turn % 3 else f"{option}, and a laugh")
        time.sleep(_PATIENCE)
        taken, replied = self._news(option)
        self.counts["answers"] += 1
        self.counts["taken first time"] += taken[:1] == [option]
        if overlaps:
            self.counts.update({"in a remark": 1, "of those taken": taken[:1] == [option]})
        if not (taken or replied):
            self.transcript.append(f"    typed: {option}")
            self._host.type(option)
            wait_until(lambda: len(self._host.events()) > self._read)
            self._news(option)

    def _count(self, prompt, turn):
        noises = self._rng.choice(prompt["options"], 2)
        said = (
            rooms.from_seat(self._said(str(n), seat), seat) for seat, n in enumerate(noises, turn)
        )
        track = at_a_count(*said, self._rng)
        meant = BOTH.join(sorted({*noises}))
        self._play(track, " and ".join(noises))
        wait_until(lambda: self._host.events("prompt")[-1] is not prompt, 60)
        taken, _ = self._news(meant)
        self.counts.update({"counts": 1, "counts heard": taken[:1] == [meant]})

    def _said(self, text, turn):
        recorded = self._speakers.clips.get(text)
        return (
            recorded[turn % len(recorded)] if recorded else voices.say(text, flite.VOICES[turn % 3])
        )

    def _snatch(self, talk, longest):
        return rooms.snatch(talk, round(RATE * self._rng.uniform(1, longest)), self._rng)

    def _sound(self, clip, seat, what):
        self._play(rooms.from_seat(clip, seat)[: len(clip) + RATE // 5], what)

    def _in_a_remark(self, answer, seat, what):
        talk = rooms.steady_talk(self._speakers.talk, len(answer) + 2 * RATE, self._rng)
        heard = rooms.from_seat(talk, seat + 1, rooms.VOICE_LEVEL * rooms.decibels(-6))
        rooms.add(heard, rooms.from_seat(answer, seat), self._rng.uniform(0.5, 1.5))
        self._play(heard[: len(talk) + RATE // 5], f"{what}, in the middle of a remark")

    def _play(self, sound, what):
        self.transcript.append(f"    {what}")
        soundfile.write(file := self._room.folder / "said.wav", sound, RATE)
        self._room.play(file)


@contextmanager
def murmur(room, speakers, *, television):
    file, rng, length = room.folder / "murmur.wav", np.random.default_rng(0), 1800 * RATE
    sound = rooms.babble(speakers.talk, length, scenes.LIVELY, rng)
    soundfile.write(file, sound + television * rooms.television(speakers.talk, length, rng), RATE)
    with subprocess.Popen(["paplay", "--device=room", file], env=room.env) as player:
        try:
            yield
        finally:
            player.kill()


def talking_table(engine, game, speakers, seed, rowdy):
    with (
        hosted_room(engine) as (room, env),
        murmur(room, speakers, television=rowdy),
        Running("play", game, "--players", NAMES, "--seed", str(seed), env=env) as host,
    ):
        table = Table(room, host, speakers, seed, rowdy=rowdy)
        table.play()
        counts = ", ".join(f"{count} {what}" for what, count in table.counts.items())
        print(f"{game}, seed {seed}: {counts}", flush=True)
        return "\n".join(table.transcript)


def late_loudspeaker(engine, late_ms, questions=8):
    """Nobody speaks. The sound server is restarted before every other question."""
    with (
        hosted_room(engine, late_ms) as (room, env),
        Running("play", GAMES[0], "--players", NAMES, "--seed", "3", env=env) as host,
    ):
        host.next("prompt")
        for turn in range(questions):
            if turn % 2:
                room.stop()
                room.start()
            prompts = host.events("prompt")
            host.type(prompts[-1]["options"][0])
            wait_until(lambda old=prompts: host.events("prompt") != old, 60)
            time.sleep(2 + late_ms / 1000)
        replies = len(host.events("heard")) - questions
        asked = host.checks + host.said.count("missed that")
        print(f"{late_ms} ms late: {replies} moves and {asked} questions set off", flush=True)
        return host.output()


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.party", description=__doc__)
    parser.add_argument("--recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--games", nargs="*", choices=GAMES, default=GAMES)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1], help="a game for each")
    parser.add_argument("--late", nargs="*", type=int, default=(0, 100, 500, 1300, 2000, 3000))
    parser.add_argument("--flite", action="store_true", help="say no answer from the recordings")
    parser.add_argument("--rowdy", action="store_true", help="a television, and talk over answers")
    parser.add_argument("--voice", choices=("piper", "system"), default="piper")
    parser.add_argument("--transcripts", action="store_true")
    options = parser.parse_args()
    groups = cast.recorded(options.recordings) if options.recordings else [cast.synthetic()]
    speakers = cast.together(groups)
    if options.flite:
        speakers = replace(speakers, clips={})
    games = product(options.games, options.seeds)
    runs = [(talking_table, game, speakers, seed, options.rowdy) for game, seed in games]
    for run, *arguments in [*runs, *((late_loudspeaker, late) for late in options.late)]:
        transcript = run(options.voice, *arguments)
        if options.transcripts:
            print(transcript, flush=True)


if __name__ == "__main__":
    main()
