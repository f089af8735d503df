"""Things that a family might say, with their meanings. Models wrote and labelled them.

The cues were written with the seen ones in view, and the fit uses them. The unseen ones
are for measuring: don't read them, or write cues for them.
"""

import copy
import csv
import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.dialogue.effects import Publish, Say
from testbed.table import Table

SEEN = Path(__file__).with_name("seen.tsv")
UNSEEN = SEEN.with_name("unseen.tsv")
SEEN_QUESTIONS = SEEN.with_name("seen-questions.tsv")
UNSEEN_QUESTIONS = SEEN.with_name("unseen-questions.tsv")
MOST_WORDS_IN_AN_ANSWER = 60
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
    # An answer, "!command" or "!either|or", "-" for no move, or for a question "?" and a pattern
    # that any answer on its subject matches.
    means: str

    def filled(self, other, name, colour):
        slots = {"other": other, "name": name, "colour": colour}
        texts = (self.said, self.means)
        return [re.sub(r"\{([a-z]+)\}", lambda slot: slots[slot[1]], text) for text in texts]


@cache
def read(file):
    with file.open(encoding="utf-8") as rows:
        return [Row(**row) for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE)]


def at_its_table(row, *, by_voice=False):
    """A table in the row's situation, its words as they would be said there, and what they mean."""
    table = copy.copy(table_at(row.at, by_voice=by_voice))
    table.effects, words = [*table.effects], table.question.words
    colour = next(iter(COLOURS & {*words}), "")
    return table, *row.filled(words[0], words[0], colour)


def typed(row):
    """The table once the row's words are typed there, and what they mean."""
    table, said, means = at_its_table(row)
    table.type(said)
    return table, means


def answer_in(table):
    """The host's last reply, without the question that it then puts again."""
    return " ".join(e.text for e in table.last if isinstance(e, Say) and e.kind != "question")


def outcome(row):
    return judged(*typed(row))


def judged(table, means):
    """ "right", "refused" or "wrong". It is "asked" if a yes or no was wanted, out of place."""
    events = [effect.event for effect in table.last if isinstance(effect, Publish)]
    heard = [event["value"] for event in events if event["type"] == "heard"]
    obeyed = {f"!{event['name']}" for event in events if event["type"] == "command"}
    if means.startswith("?"):
        answer = answer_in(table)
        apt = re.search(means[1:], answer, re.I) and len(answer.split()) <= MOST_WORDS_IN_AN_ANSWER
        fair = "asked" if table.question.is_yes_or_no else "right" if apt else "refused"
        return "wrong" if heard else fair
    if means.endswith("-"):
        offered = table.question.is_yes_or_no and not obeyed
        return "wrong" if {*heard} - {*means.split("|")} else "asked" if offered else "right"
    if heard == [means] or obeyed & {*means.replace("|", "|!").split("|")}:
        return "right"
    return "wrong" if heard or obeyed else "refused"


@cache
def table_at(situation, *, by_voice=False):
    game = "do-not-disturb" if situation in (*_IN_THE_HOTEL, "again") else "pyjamaparty"
    real_die = situation == "die"
    table = Table(game, PLAYERS, typed_only=not by_voice, pyjamaparty__real_die=real_die)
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
