"""What the host has to tell, before the dialogue picks its wording."""

from collections.abc import Mapping
from dataclasses import dataclass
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
    """A moment within a move, as changes to the board that the page had before it.

    Whatever the board itself doesn't have stays on show until the next move.
    """

    board: Mapping[str, object]


Narration = Tell | Read | SoundCue | Interval | Picture


def say(id: str, /, **arguments: str | int) -> Tell:
    return Tell(Line(id, arguments))


def remark(id: str, /, **arguments: str | int) -> Tell:
    """Colour that a table can do without."""
    return Tell(Line(id, arguments), when="unless brief")


def teach(id: str, /, **arguments: str | int) -> Tell:
    return Tell(Line(id, arguments), "lesson", "unless taught")


def aside(id: str) -> Tell:
    """A few words before a question that are not worth repeating."""
    return Tell(Line(id), "question")
