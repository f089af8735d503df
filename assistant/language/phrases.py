"""What may be said in answer to one question: shared by the recogniser and the typed parser."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["answer", "command", "correction"]


@dataclass(frozen=True)
class Name:
    """A player's name as typed, in any script, with the user's own pronunciation if any."""

    text: str
    said_like: str | None = None


@dataclass(frozen=True)
class Phrase:
    words: tuple[str | Name, ...]
    value: str
    role: Role = "answer"
    # Whom a command is about: "Leo is leaving".
    subject: str | None = None

    @property
    def meaning(self) -> tuple[Role, str, str | None]:
        """The same for every wording."""
        return self.role, self.value, self.subject


@dataclass(frozen=True)
class Question:
    """`kind` "spelling" takes a run of answers in one breath, and joins their values."""

    id: int
    kind: str
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True)
class Decision:
    """What the listener made of one utterance.

    `accept` acts on the phrase, `confirm` asks "Was that ...?", and `unclear` (no phrase) is a
    short, isolated utterance that matched nothing. Table talk makes no decision at all.
    """

    question_id: int
    verdict: Literal["accept", "confirm", "unclear"]
    phrase: Phrase | None
