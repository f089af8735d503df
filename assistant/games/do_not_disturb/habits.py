"""What the host has noticed about the players."""

from collections import Counter
from collections.abc import Iterator, Sequence

from assistant.games.do_not_disturb.record import best_pairs
from assistant.games.do_not_disturb.rules import CHOICES, Revealed
from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People
from assistant.presenting.titles import notable, titles


def usual_choice(past: Sequence[Revealed], seat: int) -> str | None:
    """The one thing that an Owner has done in every room of theirs, if they have had several."""
    made = [room.choices[seat] for room in past if room.owner == seat]
    return made[0] if len(made) > 1 and len(set(made)) == 1 else None


def observations(past: Sequence[Revealed], people: People) -> Iterator[Narration]:
    yield from best_pairs(past, people, unasked=True)
    seats = range(len(people.seats))
    for choice in CHOICES:
        if always := [seat for seat in seats if usual_choice(past, seat) == choice]:
            yield say(f"always-{choice}", who=people.listed(always), n=len(always))


def hotel_titles(past: Sequence[Revealed], people: People) -> Iterator[Narration]:
    def as_owner(choice: str) -> Counter[int]:
        """Whoever did it every time has just been told so."""
        did = (room.owner for room in past if room.choices[room.owner] == choice)
        return notable(Counter(owner for owner in did if not usual_choice(past, owner)), 2)

    deeds = {
        "detective": notable(Counter(seat for room in past for seat in room.right), 3),
        "mystery": notable(Counter(room.owner for room in past if _fooled_all(room)), 2),
        "open-book": notable(Counter(room.owner for room in past if room.owner_bonus), 2),
        "lone-wolf": notable(Counter(room.right[0] for room in past if _only_one_knew(room)), 2),
        **{choice: as_owner(choice) for choice in CHOICES},
    }
    return titles(deeds, people)


def _only_one_knew(room: Revealed) -> bool:
    return len(room.right) == 1 < len(room.guessers)


def _fooled_all(room: Revealed) -> bool:
    return not room.right and len(room.guessers) > 1
