"""How often one person beats the computers at each level, and how many answers are choices."""

import random
from collections import Counter

from assistant.presenting.choices import LEVELS
from testbed import alone
from testbed.table import Table

_GAMES = 2000
_PEOPLE = [
    ("do-not-disturb", alone.guesser),
    ("do-not-disturb", alone.learner),
    ("pyjamaparty", alone.duellist),
]


def answers(game, seeds=40):
    """By whether there was more than one thing to say."""
    counts = Counter()
    for seed in range(seeds):
        table, rng = Table(game, ["Zoe"], seed, typed_only=True), random.Random(seed)
        while table.question.kind != "again":
            counts[len(table.question.words) > 1] += 1
            table.type(rng.choice(table.question.words))
    return f"{counts.total() / seeds:.0f} answers, {counts[True] / counts.total():.0%} real choices"


if __name__ == "__main__":
    for game, person in _PEOPLE:
        wins = (f"{level} {alone.share_won(game, person, level, _GAMES):.0%}" for level in LEVELS)
        print(f"{game}, a {person.__name__} wins:", ", ".join(wins), flush=True)
    for game in dict(_PEOPLE):
        print(f"{game}: {answers(game)}")
