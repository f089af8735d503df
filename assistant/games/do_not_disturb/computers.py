"""Computer players. Each sees its own seat's view and nothing more."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from assistant.engine.question import Question
from assistant.engine.rules import Chance
from assistant.games.do_not_disturb.rules import CHOICES, SEALED, HotelView, Revealed
from assistant.presenting.game import Outlook

# What an Owner would choose, given the rounds so far and their own seat.
Habit = Callable[[Sequence[Revealed], int], str]


def _own_last(past: Sequence[Revealed], seat: int) -> str:
    return next((r.choices[seat] for r in reversed(past) if r.owner == seat), CHOICES[-1])


def _shifted(choice: str, places: int) -> str:
    return CHOICES[(CHOICES.index(choice) + places) % len(CHOICES)]


TEMPERAMENTS: dict[str, Habit] = {
    "bold": lambda past, seat: "join",
    "shy": lambda past, seat: "shut",
    "strict": lambda past, seat: "police",
    "restless": lambda past, seat: _shifted(_own_last(past, seat), 1),
    "copycat": lambda past, seat: past[-1].choices[past[-1].owner] if past else "join",
    "contrary": lambda past, seat: _shifted(_own_last(past, seat), -1),
}
# By level: how often an Owner goes by the scene, and how often otherwise by habit. A habit is
# enough to be learnt, and never a sure thing.
_SWAYED_BY_THE_SCENE = {"easy": ("no",), "normal": ("yes", "no", "no"), "hard": ("yes", "no")}
_TRUE_TO_FORM = {
    "easy": ("yes",) * 9 + ("no",),
    "normal": ("yes", "yes", "yes", "no"),
    "hard": ("yes", "yes", "yes", "no", "no"),
}
# To a hard guesser, a habit is so many times likelier for each room that it explains.
_ODDS_A_ROOM = 3
# People have a favourite choice far more often than a cycle of them.
_PRIOR_ODDS = dict.fromkeys(("bold", "shy", "strict"), 9)


def play(view: HotelView, question: Question, outlook: Outlook, chance: Chance) -> str:
    if not view.choosing or view.owner is None:
        return question.values[0]
    if question.seat != view.owner:
        # An Owner who heard it could always choose something else.
        return SEALED + _guess(view.past, view.owner, outlook, chance)
    # The seat of someone who has left has no temperament of its own.
    temperament = outlook.temperament or list(TEMPERAMENTS)[view.owner % len(TEMPERAMENTS)]
    usual = TEMPERAMENTS[temperament](view.past, view.owner)
    if outlook.leaning and chance.draw("scene", _SWAYED_BY_THE_SCENE[outlook.level]) == "yes":
        return outlook.leaning
    if chance.draw("form", _TRUE_TO_FORM[outlook.level]) == "yes":
        return usual
    return chance.draw("whim", [choice for choice in CHOICES if choice != usual])


def _guess(past: Sequence[Revealed], owner: int, outlook: Outlook, chance: Chance) -> str:
    """Follows whichever habit best explains this Owner's earlier rooms, or else the scene."""
    if outlook.level == "easy":
        return chance.draw("guess", CHOICES)

    def fit(habit: Habit) -> int:
        rooms = (n for n, revealed in enumerate(past) if revealed.owner == owner)
        return sum(habit(past[:n], owner) == past[n].choices[owner] for n in rooms)

    fits = {name: (habit(past, owner), fit(habit)) for name, habit in TEMPERAMENTS.items()}
    if outlook.level == "hard":
        return chance.draw("guess", _likeliest(fits, outlook.leaning))
    best = max(rooms for _, rooms in fits.values())
    guesses = [choice for choice, rooms in fits.values() if rooms == best]
    # With no habit to go by, the scene counts for as much as all of them.
    by_scene = [outlook.leaning] * (len(guesses) // (best + 1)) if outlook.leaning else []
    return chance.draw("guess", guesses + by_scene)


def _likeliest(fits: Mapping[str, tuple[str, int]], leaning: str) -> list[str]:
    """Every habit has a vote, and the scene settles a tie."""
    votes = Counter([leaning] if leaning else [])
    for temperament, (choice, rooms) in fits.items():
        votes[choice] += _ODDS_A_ROOM ** (rooms + 1) * _PRIOR_ODDS.get(temperament, 1)
    return [choice for choice in votes if votes[choice] == max(votes.values())]
