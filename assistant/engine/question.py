"""The one shape of a question, from the rules to the recogniser, the terminal and a phone."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property
from typing import Literal

from assistant.engine.words import Line, Phrase

BOTH = "+"


class Delivery(Enum):
    """How an answer is said, which tells the listener what to wait for."""

    WORDS = auto()
    SCREAM = auto()
    # One among hundreds, which the host reads back.
    NEW_NAME = auto()
    # A run of answers in one breath, whose values are joined.
    LETTERS = auto()
    # The player has been told to say the first option, which shows how this table says it.
    PRACTICE = auto()
    # Not at all, most likely: the table is talking, and the host waits for a lull.
    TALK = auto()
    # After a story that a player tells, in which anything may be said.
    STORY = auto()
    # By two people at once, on a count. Where they differ, the value is both, joined by BOTH.
    DUET = auto()


@dataclass(frozen=True)
class Option:
    # What the answer means to whoever asked.
    value: str
    # What can be typed or said, just as it stands. Empty for what can only be said.
    word: str = ""
    label: str = ""
    phrases: tuple[Phrase, ...] = ()
    # Met with a retry, and so not yet an answer.
    provisional: bool = False
    # On a phone it may be confirmed first, and then only a seat has it, or not be offered at all.
    tapping: Literal["plain", "confirmed", "never"] = "plain"

    def can_be_tapped_by(self, player: str | None) -> bool:
        return self.tapping == "plain" or (self.tapping == "confirmed" and player is not None)


@cache
def choice_of(*values: str) -> tuple[Option, ...]:
    """Options as the rules give them, with no words yet."""
    return tuple(map(Option, values))


@dataclass(frozen=True)
class Question:
    """The rules give its substance and traits, a presenter its words, and the dialogue its id."""

    # Its name in the events. Behaviour goes by the traits, never by this.
    kind: str
    # Whose move it is; None when anyone may answer.
    seat: int | None
    options: tuple[Option, ...]
    # Understood, but not offered.
    unlisted: tuple[Option, ...] = ()
    # Too many to read out, and so offered only on a phone.
    more: tuple[Option, ...] = ()

    # The answer is a secret until the rules reveal it.
    sealed: bool = False
    # The answer is a secret until a rival's is in too.
    withheld: bool = False
    # It is about the whole table, so a person answers even for a computer's seat.
    needs_a_person: bool = False
    # The move that is made when no answer is understood.
    default: str | None = None
    # Seconds of silence after which it is given up. With None, the host reminds and waits.
    lapses_after: float | None = None
    # Being wrong costs nothing, so a doubtful hearing is taken without asking.
    lenient: bool = False
    delivery: Delivery = Delivery.WORDS

    # Who is asked; None when anyone is.
    player: str | None = None
    # Who answers at the same moment, in a duet.
    rival: str | None = None
    # It asks the table's leave for something that this player wants, so their phone can't answer.
    not_for: str | None = None
    lines: tuple[Line, ...] = ()
    # What someone who has lost the thread needs, before the question itself.
    context: tuple[str, ...] = ()
    # Who has answered the same thing aloud, and how, for "same as Leo".
    earlier: tuple[tuple[str, str], ...] = ()
    help: Line | None = None
    # What someone who hesitates may have forgotten.
    hint: Line | None = None
    # What a phone's field is for, where the answer can be written.
    field: str = "name"
    # The wording on the player's own page, where it differs.
    on_a_phone: Line | None = None
    # The player has it in their hand, so it is not put aloud.
    unspoken: bool = False

    # Never used twice in an evening. Every input names the question that it answers.
    id: int = 0
    # The commands and corrections that are heard beside the answers.
    also_heard: tuple[Phrase, ...] = ()
    # The groups of topics that the table may ask about meanwhile.
    topics: tuple[str, ...] = ()

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(option.value for option in self.options)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(option.word for option in self.options)

    @property
    def is_yes_or_no(self) -> bool:
        return self.values == ("yes", "no")

    @property
    def every_option(self) -> tuple[Option, ...]:
        return self.options + self.more + self.unlisted

    @property
    def answers(self) -> tuple[Phrase, ...]:
        return tuple(phrase for option in self.every_option for phrase in option.phrases)

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        return self.answers + self.also_heard

    @property
    def typeable(self) -> "Question":
        """Without what can only be said."""
        return replace(self, unlisted=tuple(option for option in self.unlisted if option.word))

    @property
    def is_secret(self) -> bool:
        return self.sealed or self.withheld

    def is_for(self, player: str | None) -> bool:
        """None is a phone that has no seat."""
        return self.player in (None, player) and not (player and player == self.not_for)

    def option_for(self, value: str) -> Option | None:
        return next((option for option in self.every_option if option.value == value), None)
