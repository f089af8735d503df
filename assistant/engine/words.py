"""What players and the host say, as plain data. `language/` reads and renders it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

# The command whose `detail` is the topic of a question. With none, the topic is unknown.
QUESTION = "question"
Role = Literal["answer", "command", "correction"]
Verdict = Literal["accept", "confirm", "unclear", "pass", "lull"]
Meaning = tuple[Role, str, str | None]
# A topic and a key in the phrase files.
Entry = tuple[str, str]
# Why a sentence about the question settles nothing: "not splash", "oomph or splash", "I did",
# "I think", "Sleepover, make me a sandwich", one voice where two should be, and too many.
Gap = Literal["denied", "which", "who", "unfinished", "puzzling", "alone", "noisy"]


@dataclass(frozen=True)
class Name:
    """A player's name as typed, in any script, with the user's own pronunciation if any."""

    text: str
    said_like: str | None = None


@dataclass(frozen=True)
class Phrase:
    """One way for a player to say something."""

    words: tuple[str | Name, ...]
    value: str
    role: Role = "answer"
    # Whom a command is about ("Leo is leaving"), or who says that an answer is theirs.
    subject: str | None = None
    # Leads to its cues, with which it is found in longer sentences.
    entry: Entry | None = None
    # Which of a command's replies is wanted, or how plainly a correction is one.
    detail: str = ""
    # How many of a correction's words come before the answer.
    lead: int = 0
    # A second guess at a name that the host has never met.
    or_else: str | None = None
    # What else a command was given: a player's new name, or the colours of the rugs.
    given: tuple[str, ...] = ()
    # The command that a question is another way to give, if any.
    alias: str = ""

    @property
    def name(self) -> str:
        """What events and `hear` call it."""
        return self.alias or self.value

    @property
    def meaning(self) -> Meaning:
        """The same for every wording."""
        return self.role, self.value, self.subject

    @property
    def is_a_word(self) -> bool:
        return len(self.words) == 1

    @property
    def text(self) -> str:
        return " ".join(word.text if isinstance(word, Name) else word for word in self.words)


@dataclass(frozen=True)
class Measured:
    """How loud an answer was, on the microphone's own scale, and for how long it was held."""

    decibels: float
    seconds: float


@dataclass(frozen=True)
class Decision:
    """What the listener made of one utterance.

    `accept` acts on the phrase, `confirm` asks "Was that ...?", and `unclear` (no phrase) was said
    to the host and matched nothing. Table talk is a `pass`, which only the trace is told of. Where
    the host was waiting for the talk to end, that is a `lull`, "unfinished" if anyone had spoken.
    """

    question_id: int
    verdict: Verdict
    phrase: Phrase | None
    gap: Gap | None = None
    measured: Measured | None = None
    # Feedback names the decision by this.
    id: int = 0
    reason: str = ""


@dataclass(frozen=True)
class Line:
    """A sentence of the host's, before one of its wordings is picked."""

    id: str
    arguments: Mapping[str, str | int] = field(default_factory=dict)


def line(id: str, /, **arguments: str | int) -> Line:
    return Line(id, arguments)
