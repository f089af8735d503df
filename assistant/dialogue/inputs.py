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
    player: str
    value: str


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
class PageCommand:
    """The words on one of a phone's buttons, or typed into it."""

    player: str
    command: str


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
PageInput = Tap | PageCommand | PhoneSeen | SeatWanted
Input = Begin | EndOfInput | Response | Notice | PageOpened | PageInput
