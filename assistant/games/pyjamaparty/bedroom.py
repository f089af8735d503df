"""The pieces, the state of a game, and what the players see of it."""

from dataclasses import dataclass
from typing import Literal

# Clockwise, unless the table has a board of its own.
RUGS = ("red", "yellow", "green", "blue", "purple")
DIRECTIONS = {"clockwise": 1, "counterclockwise": -1}
NOISES = ("clink", "oomph", "splash")
SPIDER = "spider"
GLASS = "glass"
GARLIC = "garlic"
TRAP_DOOR = "trap-door"
DAD = "dad"

Phase = Literal["colours", "starter", "roll", "move", "opponent", "duel", "garlic"]


def collision(one: str, other: str) -> str:
    if one != other:
        return "splash"
    return "oomph" if one == SPIDER else "clink"


def home_rugs(players: int) -> tuple[int, ...]:
    """Spread round the ring: three beds side by side make for fewer duels and a longer game."""
    return tuple(seat * len(RUGS) // players for seat in range(players))


class _Ring:
    """What follows from where the vampires stand, in the state and in a view alike."""

    homes: tuple[int, ...]
    rugs: tuple[int, ...]
    mover: int
    face: str

    def rugs_from_bed(self, seat: int, rug: int) -> int:
        apart = abs(rug - self.homes[seat])
        return min(apart, len(RUGS) - apart)

    def destination(self, direction: str) -> int:
        return (self.rugs[self.mover] + DIRECTIONS[direction] * int(self.face)) % len(RUGS)

    def others_on(self, rug: int) -> list[int]:
        return [seat for seat, at in enumerate(self.rugs) if at == rug and seat != self.mover]


@dataclass(frozen=True)
class Duel:
    opponent: int
    # With the whole box, both are empty until the table tells.
    face_up: str
    hidden: str
    mover_noise: str | None = None
    retried: bool = False
    opponent_noise: str | None = None


@dataclass(frozen=True)
class Bedroom(_Ring):
    # Each rug's colour, clockwise.
    colours: tuple[str, ...]
    homes: tuple[int, ...]
    rugs: tuple[int, ...]
    beds: tuple[tuple[str, ...], ...]
    pool: tuple[str, ...]
    # The table draws the tokens.
    by_hand: bool = False
    phase: Phase = "starter"
    mover: int = 0
    face: str = ""
    duel: Duel | None = None
    winners: tuple[int, ...] = ()
    # Their next turn is passed over.
    skipping: tuple[int, ...] = ()
    # They joined after the garlic was rolled, and Dad passes them by.
    sitting_out: tuple[int, ...] = ()
    # None until the last round is called.
    turns_left: int | None = None
    # With the whole box, the trap doors that the table has turned. None outside a garlic round.
    doors: int | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.beds))


@dataclass(frozen=True)
class DuelView:
    opponent: int
    face_up: str
    mover_noise: str | None
    retried: bool
    opponent_noise: str | None


@dataclass(frozen=True)
class BedroomView(_Ring):
    """The same for every seat: nobody sees a duel's hidden token, the mover included."""

    colours: tuple[str, ...]
    homes: tuple[int, ...]
    rugs: tuple[int, ...]
    scores: tuple[int, ...]
    # The tokens that lie face down, a duel's hidden one among them. The table's own aren't known.
    spiders: int
    glasses: int
    phase: Phase
    mover: int
    face: str
    duel: DuelView | None
    doors: int | None
    goal: int
    winners: tuple[int, ...]
