"""What the conversation needs from each game. A presenter sees public facts and views only."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from assistant.dialogue.evening import Evening
from assistant.dialogue.query import Query, option
from assistant.dialogue.screen import PlayerCard, Screen
from assistant.dialogue.script import Script, line
from assistant.engine.rules import NOBODY, Prompt, ScoreSet, Won
from assistant.games.catalogue import AnyGame
from assistant.language import lines

_COMEBACK_FROM = 3


class Presenter(ABC):
    # The start of this game's line ids.
    prefix: ClassVar[str]
    # Whoever has heard this has played a whole turn.
    last_basic_lesson: ClassVar[str]

    def __init__(
        self, evening: Evening, script: Script, game: AnyGame, scenes: Sequence[str]
    ) -> None:
        self.evening, self.script, self.game, self.scenes = evening, script, game, scenes
        self.people = evening.people

    @classmethod
    @abstractmethod
    def game_for(cls, evening: Evening) -> AnyGame:
        """The game for this table and its settings."""

    @abstractmethod
    def tell(self, fact: object, view: Any) -> None: ...

    @abstractmethod
    def question(self, prompt: Prompt, view: Any) -> Query:
        """The question for a prompt. It says nothing yet, and changes nothing."""

    @abstractmethod
    def introduce(self, prompt: Prompt, view: Any) -> None:
        """Whatever comes before a question the first time that it is put."""

    @abstractmethod
    def automatic(self, prompt: Prompt) -> str | None:
        """The answer to a prompt that nobody need be asked."""

    @abstractmethod
    def say_whereabouts(self, view: Any) -> None: ...

    @abstractmethod
    def streak(self, facts: Sequence[object]) -> tuple[int, int] | None:
        """A seat that has just been right several times running, and how many."""

    @abstractmethod
    def decorate(self, screen: Screen, view: Any) -> Screen: ...

    @property
    @abstractmethod
    def box_commands(self) -> Sequence[str]:
        """The topics of the corrections that a table with the real box may speak."""

    def sum_up(self, facts: Sequence[object]) -> None:  # noqa: B027 (most games need none)
        """A last word on a finished game."""

    def narrate(self, fact: object, view: Any) -> None:
        match fact:
            case Won(seats):
                self.script.cue("win")
                self.script.say(f"{self.prefix}-won", who=self.people.listed(seats), n=len(seats))
            case ScoreSet(seat, score):
                self.script.say(f"{self.prefix}-has", name=self.people.called(seat), n=score)
            case _:
                self.tell(fact, view)

    def query(self, prompt: Prompt, view: Any) -> Query:
        if prompt.kind != "starter":
            return self.question(prompt, view)
        people = [self.people.option(seat) for seat in self.people.humans]
        offered = [*people, option("starter", NOBODY)]
        return Query("player", None, [line(f"{self.prefix}-who-starts")], offered)

    def say_scores(self, view: Any) -> None:
        ranked = sorted(range(self.game.players), key=lambda seat: -view.scores[seat])
        entries = ", ".join(f"{self.people.called(s)} {view.scores[s]}" for s in ranked)
        self.script.say(f"{self.prefix}-scores", scores=entries)

    def say_standing(self, view: Any) -> None:
        """The answer to "score"."""
        self.say_scores(view)

    def notice(self, history: Sequence[Sequence[int]], facts: Sequence[object]) -> None:
        """At most one remark on a change in the scores."""
        before, now = history[-2:]
        seats = range(len(now))
        if brink := [seat for seat in seats if before[seat] < now[seat] == self.game.goal - 1]:
            self.script.say(f"{self.prefix}-brink", who=self.people.listed(brink), n=len(brink))
        elif (seat := _comeback(history)) is not None:
            self.script.remark("comeback", name=self.people.called(seat))
        elif streak := self.streak(facts):
            self.script.remark("streak", name=self.people.called(streak[0]), n=streak[1])

    def screen(self, view: Any, active: Sequence[str | None]) -> Screen:
        cards = tuple(
            PlayerCard(seat.name, score, seat.computer, seat.name in active)
            for seat, score in zip(self.people.seats, view.scores, strict=True)
        )
        screen = Screen(
            game=self.game.name,
            title=lines.render(f"label-game-{self.game.name}"),
            players=cards,
            goal=self.game.goal,
            unit=lines.render(f"{self.prefix}-unit"),
            winners=tuple(self.people.names[seat] for seat in view.winners),
        )
        return self.decorate(screen, view)


def with_notes(screen: Screen, notes: dict[int, str]) -> Screen:
    cards = (replace(card, note=notes.get(seat, "")) for seat, card in enumerate(screen.players))
    return replace(screen, players=tuple(cards))


def _comeback(history: Sequence[Sequence[int]]) -> int | None:
    """Someone who has just caught up with the lead, having been far behind since they last led."""
    for seat in range(len(history[-1])):
        gaps = [max(scores) - scores[seat] for scores in history]
        if gaps[-1] == 0 and history[-1][seat] > history[-2][seat]:
            last_led = max((n for n, gap in enumerate(gaps[:-1]) if gap == 0), default=0)
            if max(gaps[last_led:]) >= _COMEBACK_FROM:
                return seat
    return None
