"""How much of a game of Pyjamaparty the host takes up, in its real voice and with its cues."""

import argparse
import random
from collections import Counter
from contextlib import closing
from functools import cache

from assistant.devices.live_sound import samples_of
from assistant.devices.playback import Playback, Played
from assistant.dialogue.effects import Performed, Say
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import RATE
from assistant.speech.synthesiser import Synthesiser
from scripts.testbed import models
from scripts.testbed.shipped import ENGLISH, settings
from scripts.testbed.table import FOUR, Table

# From the end of a question to the host's reply: thinking, saying it, and being heard.
_ANSWER_SECONDS = 3.4
_TABLES = {
    "four people": (FOUR, "normal", None),
    "four, chatty": (FOUR, "chatty", None),
    "four, brief": (FOUR, "brief", None),
    "four, rolled for": (FOUR, "normal", "roll for us"),
    "one person": (FOUR[:1], "normal", None),
}


class Stopwatch:
    """A loudspeaker that only adds up what it is given."""

    def __init__(self, seconds):
        self._seconds, self._ticket, self.counts = seconds, None, Counter()
        self._playback = Playback(self, lambda effect: None)

    def perform(self, effects):
        self._playback.perform(effect for effect in effects if isinstance(effect, Performed))
        while self._ticket:
            ticket, self._ticket = self._ticket, None
            self._playback.played(Played(ticket))

    def play(self, clip, ticket, *, after_a_pause):
        self._ticket, is_speech = ticket, isinstance(clip, Say)
        self.counts["speech" if is_speech else "cues"] += self._seconds(clip, after_a_pause)
        self.counts["words"] += len(clip.text.split()) if is_speech else 0

    def listen(self, question):
        pass


def game(players, talk, wish, seed, watch):
    """A new table's first game, with every lesson. People visit whenever they can."""
    table = Table("pyjamaparty", players, seed, typed_only=True, host__talk=talk)
    rng, wishes = random.Random(seed), [wish] if wish else []
    watch.perform(table.last)
    while (question := table.question).kind != "again":
        watch.counts.update(answers=1, choices=len(question.words) > 1)
        answer = question.words[0] if question.kind == "move" else rng.choice(question.words)
        table.type(wishes.pop() if wishes else answer)
        watch.perform(table.last)


def report(label, total, games):
    host = total["speech"] + total["cues"]
    length = host + _ANSWER_SECONDS * total["answers"]
    print(
        f"{label}: {length / games / 60:.1f} minutes; the host has {host / length:.1%}"
        f" (speech alone {total['speech'] / length:.1%});"
        f" {total['words'] / total['choices']:.1f} words a choice;"
        f" {1 - total['choices'] / total['answers']:.0%} of answers are no choice",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.talk", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--piper", action="store_true")
    options = parser.parse_args()
    piper = models.piper_voice() if options.piper else None
    with closing(Synthesiser(settings().voice, ENGLISH, print, piper)) as synthesiser:
        renderer = ClipRenderer(synthesiser, settings())

        @cache
        def seconds(clip, after_a_pause):
            return len(samples_of(clip, renderer, after_a_pause=after_a_pause)) / RATE

        for label, table in _TABLES.items():
            watch = Stopwatch(seconds)
            for seed in range(options.games):
                game(*table, seed, watch)
            report(label, watch.counts, options.games)


if __name__ == "__main__":
    main()
