"""Do Not Disturb: guess what the Room Owner would do about the scene behind the door."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from assistant.engine.question import Question, choice_of
from assistant.engine.rules import (
    Chance,
    Event,
    RoundBegan,
    ScoreSet,
    Won,
    changed,
    clockwise_from,
    public,
    starter,
    who_starts,
)

CHOICES = ("join", "shut", "police")


@dataclass(frozen=True)
class DoorOpened(RoundBegan):
    owner: int


@dataclass(frozen=True)
class Chose:
    seat: int
    choice: str


@dataclass(frozen=True)
class Sealed:
    seat: int


@dataclass(frozen=True)
class Revealed:
    owner: int
    choices: tuple[str, ...]
    right: tuple[int, ...]
    owner_bonus: bool


@dataclass(frozen=True)
class Hotel:
    scores: tuple[int, ...]
    choices: tuple[str | None, ...]
    answered: tuple[int, ...] = ()
    owner: int | None = None
    # Everyone has settled on a choice in silence.
    locked: bool = False
    past: tuple[Revealed, ...] = ()
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class HotelView:
    scores: tuple[int, ...]
    # None until the table has said who starts.
    owner: int | None
    # Everyone has settled on a choice, or is about to seal one.
    choosing: bool
    answered: tuple[int, ...]
    # This round's choices, as far as the viewer may know them.
    known: Mapping[int, str]
    past: tuple[Revealed, ...]
    winners: tuple[int, ...]

    @property
    def round(self) -> int:
        return len(self.past)


@dataclass(frozen=True)
class DoNotDisturb:
    name: ClassVar[str] = "do-not-disturb"
    fewest: ClassVar[int] = 2
    most: ClassVar[int] = 8
    goal: ClassVar[int] = 5

    players: int
    secrets: str = "tell"
    real_cards: bool = False

    @property
    def _sealed(self) -> bool:
        return self.secrets != "tell"

    def start(self, chance: Chance) -> Hotel:
        return Hotel(scores=(0,) * self.players, choices=(None,) * self.players)

    def questions(self, state: Hotel) -> tuple[Question, ...]:
        if state.winners:
            return ()
        if state.owner is None:
            return (who_starts(self.players),)
        owner, *guessers = clockwise_from(state.owner, self.players)
        if self._sealed:
            order = [owner, *guessers]
        elif state.locked:
            # The leader hears the fewest guesses before making their own.
            order = [*sorted(guessers, key=lambda seat: -state.scores[seat]), owner]
        else:
            return (Question("ready", owner, choice_of("ready"), needs_a_person=True),)
        waiting = [seat for seat in order if seat not in state.answered]
        asked = waiting if self.secrets == "phones" else waiting[:1]
        choices = choice_of(*CHOICES)
        return tuple(Question("choice", seat, choices, sealed=self._sealed) for seat in asked)

    def apply(
        self, state: Hotel, question: Question, action: str, chance: Chance
    ) -> tuple[Hotel, list[Event]]:
        if question.seat is None or state.owner is None:
            owner = starter(action, self.players, chance)
            return replace(state, owner=owner), public(DoorOpened(0, owner))
        if not (self._sealed or state.locked):
            return replace(state, locked=True), []
        seat, owner = question.seat, state.owner
        state = replace(
            state, choices=changed(state.choices, seat, action), answered=(*state.answered, seat)
        )
        chose = Chose(seat, action)
        events = [Event(seat, chose), *public(Sealed(seat))] if self._sealed else public(chose)
        if len(state.answered) < self.players:
            return state, events
        state, reveal = self._reveal(state, owner)
        return state, events + reveal

    def _reveal(self, state: Hotel, owner: int) -> tuple[Hotel, list[Event]]:
        choices = tuple(choice for choice in state.choices if choice)
        guessers = clockwise_from(owner, self.players)[1:]
        right = tuple(seat for seat in guessers if choices[seat] == choices[owner])
        # With two players the bonus would make every game a tie.
        bonus = len(right) == len(guessers) and self.players > 2
        gainers = (*right, owner) if bonus else right
        revealed = Revealed(owner, choices, right, bonus)
        state = Hotel(
            scores=tuple(score + (seat in gainers) for seat, score in enumerate(state.scores)),
            choices=(None,) * self.players,
            owner=guessers[0],
            past=(*state.past, revealed),
        )
        state, won = self._judged(state)
        return state, public(revealed) + (won or public(DoorOpened(len(state.past), guessers[0])))

    def _judged(self, state: Hotel) -> tuple[Hotel, list[Event]]:
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= self.goal)
        return replace(state, winners=winners), public(Won(winners)) if winners else []

    def amend(
        self, state: Hotel, seat: int, correction: str, chance: Chance
    ) -> tuple[Hotel, list[Event]]:
        score = int(correction.removeprefix("has-"))
        state, won = self._judged(replace(state, scores=changed(state.scores, seat, score)))
        return state, public(ScoreSet(seat, score)) + won

    def view(self, state: Hotel, seat: int | None) -> HotelView:
        made = ((by, choice) for by, choice in enumerate(state.choices) if choice)
        return HotelView(
            scores=state.scores,
            owner=state.owner,
            choosing=self._sealed or state.locked,
            answered=state.answered,
            known={by: choice for by, choice in made if by == seat or not self._sealed},
            past=state.past,
            winners=state.winners,
        )
