"""What board.js draws besides the scene."""

from assistant.games.do_not_disturb.answering import label
from assistant.games.do_not_disturb.rules import Revealed
from assistant.presenting.people import People


def reveal(
    revealed: Revealed, people: People, round: int, *, is_past: bool = False
) -> dict[str, object]:
    """It `is_past` once the next door has been opened."""

    def card(seat: int) -> dict[str, object]:
        choice = revealed.choices[seat]
        gains = seat in revealed.right or (seat == revealed.owner and revealed.owner_bonus)
        name = people.names[seat]
        return {"name": name, "choice": choice, "label": label(choice, people), "gains": gains}

    guessers = (s for s, choice in enumerate(revealed.choices) if choice and s != revealed.owner)
    cards = {"owner": card(revealed.owner), "guesses": list(map(card, guessers))}
    return {"round": round, "past": is_past, **cards}
