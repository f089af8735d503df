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


@dataclass(frozen=True)
class PoolEmpty:
    pass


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


@dataclass(frozen=True)
class DuelJudged:
    duellists: tuple[int, int]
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
class GarlicRound:
    # For each trap door turned, who got into bed with it.
    trap_doors: tuple[tuple[int, ...], ...]
    # Empty when all were in bed before Dad came.
    caught: tuple[int, ...]
    rewarded: tuple[int, ...]
    denied_a_win: tuple[int, ...]


@dataclass(frozen=True)
class Placed:
    seat: int
    rug: int
