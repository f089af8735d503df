"""What the host has to tell, before the dialogue picks its wording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from assistant.engine.question import Question
from assistant.engine.words import Line

SayKind = Literal["fact", "lesson", "question"]


@dataclass(frozen=True)
class Character:
    """Someone whose lines are in the host's voice, made higher or deeper."""

    name: str
    pitch: float

    def says(self, id: str, /, **arguments: str | int) -> "Tell":
        return Tell(Line(id, arguments), by=self)


@dataclass(frozen=True)
class Tell:
    line: Line
    kind: SayKind = "fact"
    # Left out for a table that wants less talk, or for one that has had it explained.
    when: Literal["always", "unless brief", "unless taught"] = "always"
    by: Character | None = None


@dataclass(frozen=True)
class Read:
    """Text as it stands, such as a scene."""

    text: str
    kind: SayKind = "fact"
    # Left out if the same reply has just said it.
    unless_said: bool = False


@dataclass(frozen=True)
class SoundCue:
    """A sound in audio/."""

    name: str


@dataclass(frozen=True)
class Interval:
    """The host keeps quiet while the table talks. One that can't hear goes straight on."""

    # What is listened for meanwhile, which the dialogue fills in.
    question: Question | None = None


@dataclass(frozen=True)
class Picture:
    """A moment within a move: what has changed since its last picture, or since it began."""

    # Fields of the game's view, so that the cards and the board are drawn from the same facts.
    view: Mapping[str, object] = field(default_factory=dict)
    # What only this moment has, for board.js and for the cards.
    board: Mapping[str, object] = field(default_factory=dict)
    notes: Mapping[int, str] = field(default_factory=dict)

    def after(self, earlier: "Picture") -> "Picture":
        return Picture(
            {**earlier.view, **self.view},
            {**earlier.board, **self.board},
            {**earlier.notes, **self.notes},
        )


@dataclass(frozen=True)
class Settled:
    """From here on, the page shows the table as the move has left it."""


@dataclass(frozen=True)
class Unspoken:
    """A caption for what the voice leaves to a sound, or leaves out to save time."""

    line: Line


Narration = Tell | Read | SoundCue | Interval | Picture | Settled | Unspoken


def say(id: str, /, **arguments: str | int) -> Tell:
    return Tell(Line(id, arguments))


def remark(id: str, /, **arguments: str | int) -> Tell:
    """Colour that a table can do without."""
    return Tell(Line(id, arguments), when="unless brief")


def teach(id: str, /, **arguments: str | int) -> Tell:
    return Tell(Line(id, arguments), "lesson", "unless taught")


def caption(id: str, /, **arguments: str | int) -> Unspoken:
    return Unspoken(Line(id, arguments))


def aside(id: str) -> Tell:
    """A few words before a question that are not worth repeating."""
    return Tell(Line(id), "question")
