"""What the page shows. `Screen` is public; a `SeatScreen` is for one player alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.engine.question import Question


@dataclass(frozen=True)
class PlayerCard:
    name: str
    score: int = 0
    computer: bool = False
    # The host is waiting for this player.
    active: bool = False
    # A few public words, such as "Locked in", and where the player's piece stands.
    note: str = ""
    place: str = ""
    # Empty for the seat's usual one.
    colour: str = ""


@dataclass(frozen=True)
class Screen:
    # None in the lobby.
    game: str | None = None
    title: str = "Sleepover"
    players: tuple[PlayerCard, ...] = ()
    # The score that wins, what is counted, and its picture in art.svg.
    goal: int = 0
    unit: str = ""
    counter: str = "token"
    # The whole of what wins, and the rules in a few words each.
    aim: str = ""
    key: tuple[str, ...] = ()
    # Questions that a phone has buttons for, in words that could be typed.
    asks: tuple[str, ...] = ()
    # The answers that have a picture there too.
    pictures: tuple[str, ...] = ()
    scene: str = ""
    question: str = ""
    # What is going on while nobody is being asked, such as whose turn is being told.
    heading: str = ""
    winners: tuple[str, ...] = ()
    # JSON for the game's board.js. None for a game that has no board.
    board: Mapping[str, object] | None = None
    # Goes up whenever play moves on to another question.
    turn: int = 0
    # If the host stopped now, it could go on later.
    saved: bool = False
    # People are joining, or have asked how to.
    inviting: bool = False
    # The captions come at the pace of a voice.
    voiced: bool = False


@dataclass(frozen=True)
class Button:
    value: str
    label: str


@dataclass(frozen=True)
class SeatScreen:
    question: Question | None = None
    # The question's wording.
    text: str = ""
    # Each line is spoken in an earbud when it is new, and sent to no phone but the one named.
    whisper: str = ""
    phone: int | None = None
    # It has sealed a choice that is still a secret.
    locked: bool = False
    # The label of a field, where the answer can be written.
    field: str = ""
    # The commands that would change something now.
    commands: tuple[Button, ...] = ()
