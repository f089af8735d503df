"""One question to one person. It feeds the recogniser, the keyboard and the page alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.dialogue.script import Line
from assistant.language import grammar, lines
from assistant.language.phrases import Phrase


@dataclass(frozen=True)
class Option:
    # What the answer means to whoever asked.
    value: str
    # What can be typed or said, just as it stands. Empty for what can only be said.
    word: str
    label: str
    phrases: tuple[Phrase, ...]
    # Met with a retry, and so not yet an answer.
    provisional: bool = False


def option(topic: str, key: str, value: str | None = None) -> Option:
    """An entry of the phrase files, with its label from the line "label-TOPIC-KEY"."""
    phrases = tuple(grammar.phrases_for(topic, key, value))
    return Option(
        value or key, key.replace("-", " "), lines.render(f"label-{topic}-{key}"), phrases
    )


def options(topic: str) -> tuple[Option, ...]:
    return tuple(option(topic, key) for key in grammar.templates()[topic])


@dataclass(eq=False)
class Query:
    kind: str
    player: str | None
    question: Sequence[Line]
    options: Sequence[Option]
    # Understood, but not offered.
    unlisted: Sequence[Option] = ()
    on_answer: Callable[[str], None] = lambda value: None
    # Takes a typed line that is nothing else.
    on_text: Callable[[str], None] | None = None
    # Replaces the usual repair of a miss, and the reminder after silence.
    on_miss: Callable[[], None] | None = None
    on_silence: Callable[[], None] | None = None
    patience: float | None = None
    # What someone who has lost the thread needs, before the question itself.
    context: Sequence[str] = ()
    help: Line | None = None
    # The wording on the player's own page, where it differs.
    on_a_phone: str = ""
    sealed: bool = False
    # Being wrong costs nothing, so a doubtful hearing is taken without asking.
    lenient: bool = False
    # The player has the question in their hand, so it is not put aloud.
    unspoken: bool = False
    id: int = 0

    @property
    def everything(self) -> list[Option]:
        return [*self.options, *self.unlisted]

    @property
    def phrases(self) -> list[Phrase]:
        return [phrase for option in self.everything for phrase in option.phrases]

    def option_for(self, value: str) -> Option | None:
        return next((option for option in self.everything if option.value == value), None)


def yes_or_no(
    question: Line, yes: Callable[[], None], no: Callable[[], None], player: str | None = None
) -> Query:
    def answered(value: str) -> None:
        (yes if value == "yes" else no)()

    return Query("yes-no", player, [question], options("yes-no"), on_answer=answered)
