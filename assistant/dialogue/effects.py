"""Everything that the host can do. The app carries these out, in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from assistant.dialogue.memory import Memory
from assistant.engine.match import Record
from assistant.engine.question import Question
from assistant.presenting.narration import Interval, SayKind, SoundCue
from assistant.presenting.screen import Screen, SeatScreen
from assistant.settings.schema import Settings

Outcome = Literal["granted", "denied", "unanswered"]
# A phone goes by its number until it has a seat, and then by its player's name.
Phone = int | str


@dataclass(frozen=True)
class Say:
    text: str
    # The same, with names spelt for the voice.
    spoken: str
    kind: SayKind
    # Other than 1 for a character's line.
    pitch: float = 1


@dataclass(frozen=True)
class Caption:
    """For the page alone."""

    text: str


@dataclass(frozen=True)
class Listen:
    question: Question


@dataclass(frozen=True)
class Ask:
    """The question has been put, and the host waits."""

    question: Question
    # A secret is due, now or as soon as this is answered, so the keyboard must not echo.
    secret_keys: bool
    # Seconds until `Silence`; None waits for ever.
    patience: float | None


@dataclass(frozen=True)
class Publish:
    event: Mapping[str, Any]


@dataclass(frozen=True)
class Show:
    screen: Screen
    seats: Mapping[str, SeatScreen]
    # For phones that have no seat.
    guest: SeatScreen = field(default_factory=SeatScreen)


@dataclass(frozen=True)
class Hush:
    """Stops the voice. What it had yet to say is dropped, or with `hold` kept for `Continue`."""

    hold: bool


@dataclass(frozen=True)
class Continue:
    skipping_lessons: bool = False
    # The sentence that was cut into is not begun again.
    skipping_line: bool = False


@dataclass(frozen=True)
class Exit:
    pass


@dataclass(frozen=True)
class Feedback:
    """For the listener: one of its decisions has been confirmed, or taken back."""

    decision_id: int
    right: bool


@dataclass(frozen=True)
class Save:
    """Adds to a match's save, which becomes the latest even if there are no records."""

    match_id: str
    records: tuple[Record, ...]
    # The evening ends with it, and it is answered with `LastSaveTried`.
    is_last: bool = False


@dataclass(frozen=True)
class Remember:
    before: Memory
    memory: Memory


@dataclass(frozen=True)
class ChangeSetting:
    key: str
    value: str | int | bool
    settings: Settings


@dataclass(frozen=True)
class KeepScenes:
    """Adds them to the deck of that name in the user's own folder."""

    deck: str
    scenes: tuple[str, ...]


@dataclass(frozen=True)
class OpenPage:
    """Replaces any page that is open, and is answered with `PageOpened`."""

    port: int
    phones: bool
    # The one that phones are given. Empty for this computer's likeliest.
    address: str = ""


@dataclass(frozen=True)
class ClosePage:
    pass


@dataclass(frozen=True)
class SettleClaim:
    claim_id: int
    outcome: Outcome


@dataclass(frozen=True)
class Private:
    """Replaces what one phone is being told or asked beside the game."""

    phone: Phone
    # Left out for whatever the host says in the same step, which the dialogue fills in.
    screen: SeatScreen | None = None


@dataclass(frozen=True)
class GiveSeat:
    """The phone's owner has just got this name."""

    phone: Phone
    name: str


@dataclass(frozen=True)
class ClaimSeat:
    """As if the phone had tapped that name."""

    phone: Phone
    name: str


# These keep step with the voice; the rest happen before anything is narrated.
Performed = (
    Say | Caption | SoundCue | Interval | Listen | Ask | Publish | Show | Hush | Continue | Exit
)
ToPhones = SettleClaim | Private | GiveSeat | ClaimSeat
Kept = Save | Remember | ChangeSetting | KeepScenes
Effect = Performed | Kept | Feedback | OpenPage | ClosePage | ToPhones
