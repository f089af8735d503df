"""What can happen in a game, as the whole table learns of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Began:
    starter: int


@dataclass(frozen=True)
class Rolled:
    seat: int
    face: str


@dataclass(frozen=True)
class Moved:
    seat: int
    rug: int
    alone: bool
    # Both ways came to the same thing, so nobody was asked.
    forced: bool = False


@dataclass(frozen=True)
class PoolEmpty:
    pass


@dataclass(frozen=True)
class Met:
    mover: int
    opponent: int


@dataclass(frozen=True)
class DuelBegan:
    mover: int
    opponent: int
    face_up: str


@dataclass(frozen=True)
class RuledOut:
    noise: str
    face_up: str


@dataclass(frozen=True)
class NoiseMade:
    seat: int
    noise: str
    against: int
    # It is the second, and the same as the first.
    agrees: bool = False


@dataclass(frozen=True)
class DuelJudged:
    duellists: tuple[int, int]
    face_up: str
    hidden: str
    noise: str
    right: tuple[int, ...]


@dataclass(frozen=True)
class Contending:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class TimeIsUp:
    pass


@dataclass(frozen=True)
class Running:
    """The scream is over."""

    # They may win by this garlic round.
    close: tuple[int, ...]


@dataclass(frozen=True)
class DoorTurned:
    """By the table, and with more cards to come."""

    into_bed: tuple[int, ...]
    number: int


@dataclass(frozen=True)
class GarlicRound:
    # Where each stood when it began.
    rugs: tuple[int, ...]
    # For each trap door turned, who got into bed with it.
    trap_doors: tuple[tuple[int, ...], ...]
    # Empty when all were in bed before Dad came.
    caught: tuple[int, ...]
    rewarded: tuple[int, ...]
    denied_a_win: tuple[int, ...]
    close: tuple[int, ...]
    # Those who were caught, and had a token to lose.
    fined: tuple[int, ...]


@dataclass(frozen=True)
class Placed:
    seat: int
    rug: int


@dataclass(frozen=True)
class Coloured:
    seat: int
    rug: int
    # Who had that colour, and now has the other's.
    swapped: int | None
