"""Things that a family might say, with their meanings. Models wrote and labelled them.

The cues were written with the seen ones in view, and the judge is fitted on them. The unseen ones
are for measuring: don't read them, or write cues for them.
"""

import copy
import csv
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.dialogue.effects import Publish
from scripts.testbed.table import Table

SEEN, UNSEEN = (Path(__file__).with_name(f"{name}.tsv") for name in ("seen", "unseen"))
PLAYERS = ("Marvin", "Sheila", "Leo", "Priya")
# Those in which each kind of sample question is open.
SITUATIONS = {
    "choice": ("guess", "own"),
    "noise": ("noise",),
    "player": ("starter",),
    "move": ("visit", "colour"),
    **{kind: (kind,) for kind in ("ready", "roll", "die", "colour")},
}
COLOURS = {"red", "yellow", "green", "blue", "purple"}


@dataclass(frozen=True)
class Row:
    at: str
    said: str
    # An answer, "!command" or "!either|or", or "-" for no move.
    means: str

    def filled(self, other, name, colour):
        return [
            text.format(other=other, name=name, colour=colour) for text in (self.said, self.means)
        ]


@cache
def read(file):
    with file.open(encoding="utf-8") as rows:
        return [Row(**row) for row in csv.DictReader(rows, delimiter="\t")]


def outcome(row):
    """Typed at a table in that situation: "right", "refused" or "wrong"."""
    table = copy.copy(_table_at(row.at))
    table.effects, words = [*table.effects], table.question.words
    colour = next(iter(COLOURS & {*words}), "")
    said, means = row.filled(words[0], words[0], colour)
    table.type(said)
    events = [effect.event for effect in table.last if isinstance(effect, Publish)]
    heard = [event["value"] for event in events if event["type"] == "heard"]
    obeyed = {f"!{event['name']}" for event in events if event["type"] == "command"}
    if means == "-":
        return "wrong" if heard else "right"
    if heard == [means] or obeyed & {*means.replace("|", "|!").split("|")}:
        return "right"
    return "wrong" if heard or obeyed else "refused"


@cache
def _table_at(situation):
    game = "do-not-disturb" if situation in _IN_THE_HOTEL else "pyjamaparty"
    table = Table(game, PLAYERS, typed_only=True, pyjamaparty__real_die=situation == "die")
    rng = random.Random(1)
    while not _is_at(situation, table):
        table.type(rng.choice(table.question.words))
    return table


# By how many answers have been given.
_IN_THE_HOTEL = {"starter": 0, "ready": 1, "guess": 2, "own": 5, "later": 6}


def _is_at(situation, table):
    kind, words = table.question.kind, table.question.words
    if situation in _IN_THE_HOTEL:
        return len(table.events("heard")) == _IN_THE_HOTEL[situation]
    if situation == "visit":
        return words[0] in PLAYERS and words[1:] == ("home",)
    return (
        kind == "move" and bool(COLOURS & {*words}) if situation == "colour" else kind == situation
    )
