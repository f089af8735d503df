"""Do Not Disturb: guess what the Room Owner would do about the scene behind the door."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from assistant.engine.question import Question, choice_of
from assistant.engine.rules import (
    BACK,
    MAKE_UP,
    SKIP,
    Chance,
    Event,
    Joined,
    RoundBegan,
    ScoreSet,
    Skipped,
    Won,
    changed,
    clockwise_from,
    leaders,
    public,
    starter,
    who_starts,
)

CHOICES = ("join", "shut", "police")
# Put before a guess, it keeps that guess a secret in a round where others are said aloud.
SEALED = "sealed-"
# Who gives a room's scene. "anyone" is whoever offered to, for this room alone.
Teller = Literal["deck", "owner", "anyone"]


@dataclass(frozen=True)
class DoorOpened(RoundBegan):
    owner: int


@dataclass(frozen=True)
class TellerChanged:
    """In a room that nobody has answered in."""


@dataclass(frozen=True)
class NextRoomOffered:
    """Someone will make up the next room's scene."""


@dataclass(frozen=True)
class Chose:
    seat: int
    choice: str
    owner: int


@dataclass(frozen=True)
class Sealed:
    seat: int


@dataclass(frozen=True)
class Revealed:
    owner: int
    # Empty for whoever sat the round out.
    choices: tuple[str, ...]
    right: tuple[int, ...]
    owner_bonus: bool
    answered_last: int
    # The guessers whose guess the table hasn't heard.
    sealed: tuple[int, ...]
    # Nobody offered to make its scene up.
    from_the_deck: bool

    @property
    def guessers(self) -> list[int]:
        return [seat for seat, choice in enumerate(self.choices) if choice and seat != self.owner]


@dataclass(frozen=True)
class Hotel:
    scores: tuple[int, ...]
    choices: tuple[str | None, ...]
    # A round keeps the way that it began with.
    secrets: str
    teller: Teller = "deck"
    next_is_offered: bool = False
    answered: tuple[int, ...] = ()
    sealed: tuple[int, ...] = ()
    sitting_out: tuple[int, ...] = ()
    owner: int | None = None
    # Everyone has settled on a choice in silence.
    locked: bool = False
    past: tuple[Revealed, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def on_honour(self) -> bool:
        return self.secrets == "tell"

    @property
    def choosing(self) -> bool:
        return self.locked or not (self.on_honour or self.teller != "deck")

    @property
    def begun(self) -> bool:
        return self.locked or bool(self.answered)

    def seals(self, seat: int) -> bool:
        return seat == self.owner if self.secrets == "owner" else not self.on_honour

    @property
    def playing(self) -> list[int]:
        """The Owner, and then the guessers."""
        seats = clockwise_from(self.owner or 0, len(self.scores))
        return [seat for seat in seats if seat not in self.sitting_out]


@dataclass(frozen=True)
class HotelView:
    scores: tuple[int, ...]
    # None until the table has said who starts.
    owner: int | None
    secrets: str
    teller: Teller
    # Everyone has settled on a choice, or is about to seal one.
    choosing: bool
    answered: tuple[int, ...]
    sitting_out: tuple[int, ...]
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

    players: int
    secrets: str = "tell"
    real_cards: bool = False
    last_round: bool = False
    short_game: bool = False
    made_up: bool = False

    @property
    def goal(self) -> int:
        return 3 if self.short_game else 5

    @property
    def _teller(self) -> Teller:
        return "owner" if self.made_up else "deck"

    def start(self, chance: Chance) -> Hotel:
        return Hotel((0,) * self.players, (None,) * self.players, self.secrets, self._teller)

    def questions(self, state: Hotel) -> tuple[Question, ...]:
        if state.winners:
            return ()
        if state.owner is None:
            return (who_starts(self.players),)
        owner, *guessers = state.playing
        if not state.choosing:
            return (Question("ready", owner, choice_of("ready"), needs_a_person=True),)
        if not state.seals(guessers[0]):
            # The leader hears the fewest guesses before making their own.
            guessers.sort(key=lambda seat: -state.scores[seat])
        order = [*guessers, owner] if state.on_honour else [owner, *guessers]
        waiting = [seat for seat in order if seat not in state.answered]
        asked = waiting if state.secrets == "phones" else waiting[:1]
        choices, in_secret = choice_of(*CHOICES), choice_of(*(SEALED + c for c in CHOICES))
        return tuple(
            Question("choice", seat, choices, in_secret, sealed=state.seals(seat)) for seat in asked
        )

    def apply(
        self, state: Hotel, question: Question, action: str, chance: Chance
    ) -> tuple[Hotel, list[Event]]:
        if question.seat is None or state.owner is None:
            owner = starter(action, self.players, chance)
            return replace(state, owner=owner), public(DoorOpened(0, owner))
        if not state.choosing:
            return replace(state, locked=True), []
        seat, choice = question.seat, action.removeprefix(SEALED)
        sealed, chose = question.sealed or choice != action, Chose(seat, choice, state.owner)
        state = replace(
            state,
            choices=changed(state.choices, seat, choice),
            answered=(*state.answered, seat),
            sealed=state.sealed + (seat,) * sealed,
        )
        events = [Event(seat, chose), *public(Sealed(seat))] if sealed else public(chose)
        state, reveal = self._reveal_if_due(state)
        return state, events + reveal

    def _reveal_if_due(self, state: Hotel) -> tuple[Hotel, list[Event]]:
        owner, *guessers = state.playing
        if len(state.answered) <= len(guessers):
            return state, []
        choices = tuple(choice or "" for choice in state.choices)
        right = tuple(seat for seat in guessers if choices[seat] == choices[owner])
        # With two players the bonus would make every game a tie.
        bonus = len(right) == len(guessers) > 1
        gainers = (*right, owner) if bonus else right
        sealed = tuple(seat for seat in guessers if seat in state.sealed)
        last, from_the_deck = state.answered[-1], state.teller != "anyone"
        revealed = Revealed(owner, choices, right, bonus, last, sealed, from_the_deck)
        next_owner = (owner + 1) % self.players
        state = Hotel(
            scores=tuple(score + (seat in gainers) for seat, score in enumerate(state.scores)),
            choices=(None,) * self.players,
            secrets=self.secrets,
            teller="anyone" if state.next_is_offered else self._teller,
            owner=next_owner,
            past=(*state.past, revealed),
        )
        state, won = self._judged(state, ends=self.last_round)
        return state, public(revealed) + (won or public(DoorOpened(len(state.past), next_owner)))

    def _judged(self, state: Hotel, *, ends: bool = False) -> tuple[Hotel, list[Event]]:
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= self.goal)
        winners = winners or (leaders(state.scores) if ends else ())
        return replace(state, winners=winners), public(Won(winners)) if winners else []

    def amend(
        self, state: Hotel, seat: int, correction: str, chance: Chance
    ) -> tuple[Hotel, list[Event]]:
        if correction == SKIP:
            return self._skip(state, seat)
        if correction == BACK:
            return replace(state, sitting_out=tuple(s for s in state.sitting_out if s != seat)), []
        if correction == MAKE_UP and state.begun:
            return replace(state, next_is_offered=True), public(NextRoomOffered())
        if correction == MAKE_UP:
            return replace(state, teller="anyone"), public(TellerChanged())
        score = int(correction.removeprefix("has-"))
        state, won = self._judged(replace(state, scores=changed(state.scores, seat, score)))
        return state, public(ScoreSet(seat, score)) + won

    def can_skip(self, state: Hotel, seat: int) -> bool:
        due = state.owner is not None and seat in state.playing and seat not in state.answered
        return due and len(state.playing) > 2

    def is_skipping(self, state: Hotel, seat: int) -> bool:
        return seat in state.sitting_out

    def _skip(self, state: Hotel, seat: int) -> tuple[Hotel, list[Event]]:
        state = replace(state, sitting_out=(*state.sitting_out, seat))
        if seat != state.owner:
            state, reveal = self._reveal_if_due(state)
            return state, public(Skipped(seat)) + reveal
        # The guesses were about someone else, so the room starts over.
        owner, nothing = state.playing[0], (None,) * self.players
        state = replace(state, owner=owner, choices=nothing, answered=(), sealed=(), locked=False)
        return state, public(Skipped(seat), DoorOpened(len(state.past), owner))

    def adopt(self, state: Hotel, chance: Chance) -> tuple[Hotel, list[Event]]:
        """A latecomer starts level with whoever is last. A round that has begun is left alone."""
        late, begun = range(len(state.scores), self.players), state.begun
        teller = state.teller if begun or state.teller == "anyone" else self._teller
        retold = public(TellerChanged()) * (teller != state.teller)
        state = replace(
            state,
            scores=state.scores + (min(state.scores),) * len(late),
            choices=state.choices + (None,) * len(late),
            secrets=state.secrets if begun else self.secrets,
            teller=teller,
            sitting_out=(*state.sitting_out, *(late if begun else ())),
        )
        return state, public(*map(Joined, late)) + retold

    def view(self, state: Hotel, seat: int | None) -> HotelView:
        made = ((by, choice) for by, choice in enumerate(state.choices) if choice)
        return HotelView(
            scores=state.scores,
            owner=state.owner,
            secrets=state.secrets,
            teller=state.teller,
            choosing=state.choosing,
            answered=state.answered,
            sitting_out=state.sitting_out,
            known={by: choice for by, choice in made if by == seat or by not in state.sealed},
            past=state.past,
            winners=state.winners,
        )
