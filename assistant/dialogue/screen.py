"""What the page shows. `Screen` is public; a `SeatScreen` is for one player alone."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PlayerCard:
    name: str
    score: int = 0
    computer: bool = False
    # The host is waiting for this player.
    active: bool = False
    # A few public words: "Owner", "Locked in", "Guessed shut the door", "Says splash".
    note: str = ""
    # Pyjamaparty: indexes into `Screen.rugs`.
    bed: int | None = None
    rug: int | None = None


@dataclass(frozen=True)
class Screen:
    # "do-not-disturb", "pyjamaparty", or None in the lobby.
    game: str | None = None
    title: str = "Sleepover"
    players: tuple[PlayerCard, ...] = ()
    # The score that wins, and what is counted: "pillows" or "tokens".
    goal: int = 0
    unit: str = ""
    scene: str = ""
    # Colour names, clockwise.
    rugs: tuple[str, ...] = ()
    # This turn's face: "1", "2", "3" or "garlic".
    die: str = ""
    # In a duel: "spider" or "glass".
    face_up: str = ""
    question: str = ""
    winners: tuple[str, ...] = ()


@dataclass(frozen=True)
class Button:
    value: str
    label: str


@dataclass(frozen=True)
class SeatQuestion:
    id: int
    text: str
    buttons: tuple[Button, ...]
    # The answer is a secret: the page must not show which button was pressed.
    sealed: bool = False


@dataclass(frozen=True)
class SeatScreen:
    question: SeatQuestion | None = None
    # For this player's earbud alone; spoken whenever it changes.
    whisper: str = ""
