"""What the interpreter makes of a sentence, and the pieces that it cuts one into."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from assistant.engine.words import Gap, Meaning, Phrase


class Fit(IntEnum):
    """How much of a sentence its meaning accounts for."""

    NONE = 0
    # The cue is there, in what may well be other talk.
    FAINT = 1
    # There are other words too, but they don't seem to change it.
    PARTIAL = 2
    # Every other word is a small one.
    PLAIN = 3
    # There is nothing else but courtesies.
    WHOLE = 4


@dataclass(frozen=True)
class Reading:
    phrase: Phrase | None = None
    fit: Fit = Fit.NONE
    # Why there is no phrase, although the sentence was about the question.
    gap: Gap | None = None
    # How many of its words were the cue, and how many were not understood.
    cued: int = 0
    strange: int = 0
    # People say this to each other too: "okay", "what?"
    everyday: bool = False
    # Of a question, the part that points to its topic.
    share: float = 0

    @property
    def meaning(self) -> Meaning | Gap | None:
        return self.phrase.meaning if self.phrase else self.gap

    @property
    def rank(self) -> tuple[int, ...]:
        # With words left over either way, an answer is likelier than a command.
        answers = self.fit < Fit.PLAIN and bool(self.phrase and self.phrase.role == "answer")
        return min(self.fit, Fit.PLAIN), answers, -self.strange, self.cued, self.fit


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    # "cue", "strange", or a key of the glue in the cue files.
    kind: str
    meanings: tuple[Phrase, ...] = ()
    # A cue that gives way to any other.
    weak: bool = False

    def __len__(self) -> int:
        return self.end - self.start


def covered(length: int, pieces: Iterable[Piece]) -> list[Piece]:
    """The cut that leaves the fewest words strange, in the fewest pieces. Earlier ones win ties."""
    ending: list[list[Piece]] = [[] for _ in range(length + 1)]
    for piece in [*pieces, *(Piece(at, at + 1, "strange") for at in range(length))]:
        ending[piece.end].append(piece)

    def cost(cut: list[Piece]) -> tuple[int, ...]:
        cued = sum(len(piece) for piece in cut if piece.kind == "cue")
        firm = sum(piece.kind == "cue" and not piece.weak for piece in cut)
        return sum(piece.kind == "strange" for piece in cut), not firm, len(cut), -cued

    best: list[list[Piece]] = [[]]
    for end in range(1, length + 1):
        best.append(min(([*best[piece.start], piece] for piece in ending[end]), key=cost))
    return best[-1]
