"""Everything that can happen to the host, besides the listener's `Decision`."""

from dataclasses import dataclass

from assistant.language.phrases import Decision


@dataclass(frozen=True)
class Typed:
    line: str


@dataclass(frozen=True)
class EndOfInput:
    """Nobody can answer any more."""


@dataclass(frozen=True)
class Waiting:
    """The host has finished asking."""

    prompt_id: int


@dataclass(frozen=True)
class Silence:
    prompt_id: int


@dataclass(frozen=True)
class Notice:
    """Something about the equipment that the table should hear: the id of a line."""

    line: str
    detail: str = ""


@dataclass(frozen=True)
class Tap:
    """A button of a `SeatQuestion`. The host refuses stale and repeated ones by `prompt_id`."""

    player: str
    prompt_id: int
    value: str


@dataclass(frozen=True)
class PageCommand:
    player: str
    command: str


@dataclass(frozen=True)
class PhoneSeen:
    """A seat's phone has connected or dropped."""

    player: str
    connected: bool


@dataclass(frozen=True)
class SeatWanted:
    """A second phone asks for a taken seat, which needs the table's consent."""

    player: str
    claim_id: int


@dataclass(frozen=True)
class PageOpened:
    """`join_url` and `code` are empty unless phones may join."""

    url: str
    join_url: str = ""
    code: str = ""


PageInput = Tap | PageCommand | PhoneSeen | SeatWanted
Input = Typed | Decision | EndOfInput | Waiting | Silence | Notice | PageOpened | PageInput
