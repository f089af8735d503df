"""Computer players. Each sees its own seat's view and nothing more."""

from collections.abc import Callable, Sequence

from assistant.engine.question import Question
from assistant.engine.rules import Chance
from assistant.games.do_not_disturb.rules import CHOICES, HotelView, Revealed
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
_SWAYED_BY_THE_SCENE = ("yes", "no", "no")
# Three times in four: enough to be learnt, and never a sure thing.
_TRUE_TO_FORM = ("yes", "yes", "yes", "no")


def play(view: HotelView, question: Question, outlook: Outlook, chance: Chance) -> str:
    if not view.choosing or view.owner is None:
        return question.values[0]
    if question.seat != view.owner:
        return _read_owner(view.past, view.owner, outlook.leaning, chance)
    # The seat of someone who has left has no temperament of its own.
    temperament = outlook.temperament or list(TEMPERAMENTS)[view.owner % len(TEMPERAMENTS)]
    usual = TEMPERAMENTS[temperament](view.past, view.owner)
    if outlook.leaning and chance.draw("scene", _SWAYED_BY_THE_SCENE) == "yes":
        return outlook.leaning
    if chance.draw("form", _TRUE_TO_FORM) == "yes":
        return usual
    return chance.draw("whim", [choice for choice in CHOICES if choice != usual])


def _read_owner(past: Sequence[Revealed], owner: int, leaning: str, chance: Chance) -> str:
    """Follows whichever habit best explains this Owner's earlier rooms, or else the scene."""

    def fit(habit: Habit) -> int:
        rooms = (n for n, revealed in enumerate(past) if revealed.owner == owner)
        return sum(habit(past[:n], owner) == past[n].choices[owner] for n in rooms)

    fits = {habit: fit(habit) for habit in TEMPERAMENTS.values()}
    best = max(fits.values())
    guesses = [habit(past, owner) for habit in fits if fits[habit] == best]
    # With no habit to go by, the scene counts for as much as all of them.
    by_scene = [leaning] * (len(guesses) // (best + 1)) if leaning else []
    return chance.draw("guess", guesses + by_scene)
