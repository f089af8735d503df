"""Code words that let a player say a secret aloud."""

from assistant.engine.chance import number
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.presenter import Table


def code_words(table: Table, player: str) -> dict[str, str]:
    """A word for each choice. Another phone in the same seat gets other words."""
    key = table.secret, player, table.phones[player]
    # Each group is gone through in an order of its own, so that no word comes back soon.
    groups = table.people.language.cast["code-words"]
    orders = (sorted(group, key=lambda word: number(key, word)) for group in groups)
    words = [order[table.shuffles % len(order)] for order in orders]
    words.sort(key=lambda word: number(key, table.shuffles, word))
    return dict(zip(CHOICES, words, strict=True))
