"""How long a game takes, in the host's real voice and with its cues."""

import argparse
import random
from collections import Counter
from contextlib import closing
from functools import cache
from itertools import product

from assistant.devices.playback import Playback, Played
from assistant.devices.speaking import samples_of
from assistant.dialogue.effects import Performed, Say
from assistant.games import GAMES
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import RATE
from assistant.speech.synthesiser import Synthesiser
from testbed import model_cache
from testbed.shipped import ENGLISH, settings
from testbed.table import FOUR, Table

# From the end of a question to the host's reply: thinking, saying it, and being heard.
_ANSWER_SECONDS = 3.4
_TABLES = {
    "first game": {"players": FOUR},
    "known game": {"players": FOUR, "known": True},
    "known, brief": {"players": FOUR, "known": True, "talk": "brief"},
    "known, one person": {"players": FOUR[:1], "known": True},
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


@cache
def memory_of(game, players):
    """After three games, which have had every lesson."""
    memory = None
    for seed in range(3):
        table = Table(game, players, 100 + seed, memory)
        table.play_until("again")
        memory = table.state.memory
    return memory


def play(game, seed, watch, *, players, known=False, talk="normal"):
    """People duel whenever they can, and otherwise answer at random."""
    memory = memory_of(game, players) if known else None
    table, rng = (
        Table(game, players, seed, memory, typed_only=True, host__talk=talk),
        random.Random(seed),
    )
    watch.perform(table.last)
    while (question := table.question).kind != "again":
        watch.counts.update(answers=1)
        table.type(question.words[0] if question.kind == "move" else rng.choice(question.words))
        watch.perform(table.last)


def report(label, total, games):
    host = total["speech"] + total["cues"]
    length = host + _ANSWER_SECONDS * total["answers"]
    print(
        f"{label}: {length / games / 60:.1f} minutes, the host's part {host / games / 60:.1f};"
        f" {total['answers'] / games:.0f} answers and {total['words'] / games:.0f} words",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.talk", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--voice", choices=("piper", "system"), default="piper")
    options = parser.parse_args()
    piper = model_cache.piper_voice() if options.voice == "piper" else None
    with closing(Synthesiser(settings().voice, ENGLISH, print, piper)) as synthesiser:
        renderer = ClipRenderer(synthesiser, settings())

        @cache
        def seconds(clip, after_a_pause):
            return len(samples_of(clip, renderer, after_a_pause=after_a_pause)) / RATE

        for game, (label, table) in product(GAMES, _TABLES.items()):
            watch = Stopwatch(seconds)
            for seed in range(options.games):
                play(game, seed, watch, **table)
            report(f"{game}, {label}", watch.counts, options.games)


if __name__ == "__main__":
    main()
