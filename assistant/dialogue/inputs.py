"""Everything that can happen to the host, besides the listener's `Decision`."""

from dataclasses import dataclass

from assistant.engine.words import Decision


@dataclass(frozen=True)
class Begin:
    """The equipment is ready, and the evening starts."""


@dataclass(frozen=True)
class EndOfInput:
    """Nothing more will be typed."""


@dataclass(frozen=True)
class Typed:
    question_id: int
    line: str


@dataclass(frozen=True)
class Key:
    """An unechoed press, which picks the nth option of a sealed question and of no other."""

    question_id: int
    number: int


@dataclass(frozen=True)
class Tap:
    question_id: int
    # None for a phone that has no seat.
    player: str | None
    value: str
    # It was written in a field, and is no option's value.
    written: bool = False


@dataclass(frozen=True)
class Waiting:
    """The host has finished asking."""

    question_id: int


@dataclass(frozen=True)
class Silence:
    question_id: int


@dataclass(frozen=True)
class Notice:
    """Something about the equipment that the table should hear: the id of a line."""

    line: str
    detail: str = ""


@dataclass(frozen=True)
class LastSaveTried:
    # Why the game is not on disk. Empty if it is.
    trouble: str


@dataclass(frozen=True)
class PageCommand:
    """Words from a phone, or with `offered` the value of one of its seat's own buttons."""

    player: str
    command: str
    offered: bool = False


@dataclass(frozen=True)
class Newcomer:
    """A phone that has no seat has given a name."""

    phone: int
    name: str


@dataclass(frozen=True)
class PhoneSeen:
    """`phone` tells a seat's phone from every other, and is None when it has dropped."""

    player: str
    phone: int | None


@dataclass(frozen=True)
class SeatWanted:
    """A second phone asks for a taken seat, which needs the table's consent."""

    player: str
    claim_id: int


@dataclass(frozen=True)
class PageOpened:
    """`url` is empty if it failed, and `join_url` and `code` unless phones may join."""

    url: str
    join_url: str = ""
    code: str = ""


Response = Decision | Typed | Key | Tap | Waiting | Silence
PageInput = Tap | PageCommand | Newcomer | PhoneSeen | SeatWanted
Input = Begin | EndOfInput | Response | Notice | LastSaveTried | PageOpened | PageInput
