"""The one interface that every game's rules implement."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal, Protocol, TypeVar, runtime_checkable

from assistant.engine.question import Question, choice_of

EVERYONE: Final = "everyone"
NOBODY: Final = "nobody"
SKIP: Final = "skip"
BACK: Final = "back"
# The amendment by which someone offers to make up a round's scene.
MAKE_UP: Final = "make-up"


class Chance(Protocol):
    def draw(self, stream: str, among: Sequence[str]) -> str:
        """One of `among`. Streams are independent, so a new choice never changes the next die."""


@dataclass(frozen=True)
class Event:
    """The audience has no default, so that nothing is public by accident."""

    audience: int | Literal["everyone"]
    fact: object


def public(*facts: object) -> list[Event]:
    return [Event(EVERYONE, fact) for fact in facts]


@dataclass(frozen=True)
class RoundBegan:
    """The last round's sealed answers are out. The round's scene is the match's `round`th."""

    round: int


@dataclass(frozen=True)
class Won:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ScoreSet:
    seat: int
    score: int


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class Joined:
    seat: int


class View(Protocol):
    """A type apart from the state, so that a new field stays secret until it is copied in."""

    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


State = TypeVar("State")
Seen = TypeVar("Seen", bound=View, covariant=True)


class Rules(Protocol[State, Seen]):
    """A frozen dataclass whose fields are the rule options, and are saved with the game."""

    name: ClassVar[str]
    fewest: ClassVar[int]
    most: ClassVar[int]

    @property
    def goal(self) -> int: ...

    @property
    def players(self) -> int: ...

    def start(self, chance: Chance) -> State: ...

    def questions(self, state: State) -> tuple[Question, ...]:
        """The open ones: none once the game is over, several where people answer at once."""

    def apply(
        self, state: State, question: Question, action: str, chance: Chance
    ) -> tuple[State, list[Event]]: ...

    def amend(
        self, state: State, seat: int, correction: str, chance: Chance
    ) -> tuple[State, list[Event]]:
        """Makes the state agree with a real box: "has-5"."""

    def view(self, state: State, seat: int | None) -> Seen:
        """What one seat knows, or with None the whole table."""


@runtime_checkable
class Adaptable(Protocol[State]):
    """Rules whose options may change in mid-game: `players` grows, and `last_round` is set."""

    @property
    def last_round(self) -> bool: ...

    def adopt(self, state: State, chance: Chance) -> tuple[State, list[Event]]:
        """Brings a state that was made under other options into line with these."""

    def can_skip(self, state: State, seat: int) -> bool:
        """Whether `amend` takes SKIP for that seat."""

    def is_skipping(self, state: State, seat: int) -> bool:
        """Whether the seat is still to be passed over, which `amend` calls off at BACK."""


AnyRules = Rules[Any, Any]
Item = TypeVar("Item")


def changed(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def clockwise_from(seat: int, players: int) -> list[int]:
    return [(seat + step) % players for step in range(players)]


def seat_action(seat: int) -> str:
    return f"seat-{seat}"


def seat_of(action: str) -> int | None:
    return int(action.removeprefix("seat-")) if action.startswith("seat-") else None


def who_starts(players: int) -> Question:
    return Question("player", None, choice_of(*map(seat_action, range(players)), NOBODY))


def starter(action: str, players: int, chance: Chance) -> int:
    named = seat_of(action)
    if named is not None:
        return named
    return int(chance.draw("starter", [str(seat) for seat in range(players)]))
