"""Code words that let a player say a secret aloud."""

from assistant.engine.chance import number
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.presenter import Table


def code_words(table: Table, seat: int) -> dict[str, str]:
    """A word for each choice. No two seats share one, or a word said twice would seal for both."""
    groups = table.people.language.cast["code-words"]
    orders = (sorted(group, key=lambda word: number(table.secret, word)) for group in groups)
    words = [order[(seat + table.shuffles) % len(order)] for order in orders]
    # Which word means what is drawn for each phone, so taking over a seat shows nothing.
    key = table.secret, seat, table.phones[table.people.names[seat]], table.shuffles
    return dict(zip(CHOICES, sorted(words, key=lambda word: number(key, word)), strict=True))
