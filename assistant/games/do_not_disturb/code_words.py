"""Code words that let a player say a secret aloud."""

from assistant.engine.chance import number
from assistant.games.do_not_disturb.rules import CHOICES, HotelView
from assistant.presenting.presenter import Table


def code_words(table: Table, seat: int, view: HotelView) -> dict[str, str]:
    """A word for each choice, which nobody else has or has just said: it may be said twice."""
    people, seats, owner = table.people.humans, len(table.people.seats), view.owner or 0
    earlier = sum((other - owner) % seats < (seat - owner) % seats for other in people)
    # Dealt in speaking order, going on from the last deal, so a word comes round as late as it can.
    dealt = table.shuffles * len(people) + earlier
    groups = table.people.language.cast["code-words"]
    orders = (sorted(group, key=lambda word: number(table.secret, word)) for group in groups)
    words = [order[dealt % len(order)] for order in orders]
    # Which word means what is drawn for each phone, so taking over a seat shows nothing.
    key = table.secret, seat, table.phones[table.people.names[seat]], table.shuffles
    return dict(zip(CHOICES, sorted(words, key=lambda word: number(key, word)), strict=True))
