"""All that the conversation knows, as one frozen value, and a step from one such to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Concatenate, Literal, ParamSpec

from assistant.dialogue.effects import Effect, Phone, Say
from assistant.dialogue.inputs import PageOpened
from assistant.dialogue.memory import Memory
from assistant.dialogue.wording import Wording
from assistant.engine.match import Match, Seat
from assistant.engine.question import Question
from assistant.engine.words import Decision, Meaning, Phrase
from assistant.language.language import Language
from assistant.presenting.choices import TableChoices
from assistant.presenting.game import Game, Games
from assistant.presenting.narration import Narration
from assistant.presenting.people import People
from assistant.presenting.performance import Spoken
from assistant.presenting.presenter import Presenter, Table
from assistant.settings.schema import Settings

Act = Narration | Effect
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Shelved:
    """An unfinished game that is not being played."""

    match: Match
    days_ago: int = 0
    # The people at the table switched away from it, and a switch takes it up again.
    by_this_table: bool = False


@dataclass(frozen=True)
class Plan:
    """What the command line has settled already."""

    game: str | None = None
    players: Sequence[str] = ()
    computers: int = 0
    choices: TableChoices = field(default_factory=TableChoices)
    unfinished: Match | None = None
    resume_at_once: bool = False
    # Every game that can be gone on with, `unfinished` too.
    shelf: Sequence[Shelved] = ()


@dataclass(frozen=True)
class Setup:
    """What stays the same all evening."""

    games: Games
    language: Language
    plan: Plan
    decks: Mapping[str, Sequence[str]]
    seed: int
    typed_only: bool
    # Random, and never shown or saved. Code words come from it.
    secret: str
    # The seed was asked for, so it must give the same game whatever was played before.
    repeatable: bool = True
    # For someone's own deck: how many scenes it has, and what was left out.
    deck_reports: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The decks in the user's own folder: each one's name, and its key in `decks`.
    own_decks: Mapping[str, str] = field(default_factory=dict)
    # There is a disk to save to, so the evening's last `Save` is answered.
    has_a_saver: bool = False


@dataclass(frozen=True)
class Pending:
    """An open question, and the steps that may follow it."""

    question: Question
    answered: Callable[[State, str], Step]
    # Takes a typed line that is nothing else.
    typed: Callable[[State, str], Step] | None = None
    # Takes a name that was heard and is none of the options, and perhaps a second guess.
    named: Callable[[State, str, str | None], Step] | None = None
    # Replaces the usual repair of a miss.
    missed: Go | None = None
    # Follows the question's `lapses_after`.
    lapsed: Go | None = None
    # A typed line that doesn't answer it is for the question that this leads to, so that a
    # script need not know of it.
    gives_way: Go | None = None
    # Someone is waiting for its outcome, and is told this if anything else sweeps it away.
    if_dropped: Effect | None = None
    # Who is at the table depends on its answer, so nobody can join meanwhile.
    settles_the_table: bool = False
    # For a phone that is kept waiting: what follows once somebody can join.
    when_free: Go | None = None
    # For the host's own questions: it checks an answer, confirms a command, or is the pause.
    checks: bool = False
    confirms: Meaning | None = None
    pauses: bool = False


@dataclass(frozen=True)
class Correctable:
    """The last answer, which "no, splash" replaces."""

    question: Question
    value: str
    replaced: Callable[[State, str], Step]


@dataclass(frozen=True)
class Due:
    """How the open question is to be put, before the host falls silent."""

    aloud: bool = False
    in_full: bool = False
    skipping_lessons: bool = False
    skipping_line: bool = False


@dataclass(frozen=True)
class Floor:
    # The question that play waits on, and then the host's own on top of it.
    stack: tuple[Pending, ...] = ()
    # On phones, several people choose at once.
    beside: tuple[Pending, ...] = ()
    due: Due | None = None
    last_id: int = 0
    # Goes up whenever play moves on to another question.
    turn: int = 0
    # Commands that only make sense at this table: "Leo is leaving".
    table_commands: tuple[Phrase, ...] = ()
    correctable: Correctable | None = None
    misses: int = 0
    reminded: bool = False
    # Someone has said "wait": the host keeps quiet, and no clock runs.
    held: bool = False
    # The host has finished asking.
    waiting: bool = False
    # What the listener made of the answer that is being taken, if it was spoken.
    heard: Decision | None = None
    # The id of a yes-or-no question, and the answer to it that was only half heard.
    half_heard: tuple[int, str] | None = None

    @property
    def main(self) -> Question | None:
        return self.stack[0].question if self.stack else None

    @property
    def current(self) -> Pending:
        return self.stack[-1]

    @property
    def interrupted(self) -> bool:
        return len(self.stack) > 1

    @property
    def paused(self) -> bool:
        return any(pending.pauses for pending in self.stack)

    @property
    def open(self) -> tuple[Pending, ...]:
        """Everything that can be answered now."""
        return self.stack[-1:] if self.interrupted else self.stack + self.beside


@dataclass(frozen=True)
class Rivalry:
    """Two rivals' answers to one question."""

    # The moves that were made before the first of them.
    after: int = -1
    # By seat: an answer that waits until both are in, and how it was heard.
    held: Mapping[int, tuple[str, Decision | None]] = field(default_factory=dict)
    # What came of the host's count, if it has counted.
    count: Literal["", "agreed", "differed", "failed"] = ""

    def ends_a_count(self, before: int) -> bool:
        """Whether the move after so many is the second of two that were made on a count."""
        return self.count in ("agreed", "differed") and before == self.after + 1


@dataclass(frozen=True)
class Playing:
    game: Game
    match: Match
    when_over: Go
    # How many of the match's records have gone to its file.
    saved: int = 0
    published: tuple[int, ...] | None = None
    # The round's questions have been put aloud once.
    opened: bool = False
    # The table has been told that scenes are coming round again.
    deck_started_over: bool = False
    # The table has been invited to talk, and has given no reason and made no move since.
    talk_invited: bool = False
    spoken: tuple[Spoken, ...] = ()
    # The listener's decision for each move that was made aloud, by the number of moves before it.
    decision_ids: Mapping[int, int] = field(default_factory=dict)
    # By seat: an answer that was given before its player was asked.
    early: Mapping[int, str] = field(default_factory=dict)
    rivalry: Rivalry = Rivalry()
    # How many decisions had been made when a latecomer was last taught.
    taught_after: int | None = None
    # How many counts in a row have come to nothing.
    failed_counts: int = 0


@dataclass(frozen=True)
class Enrolling:
    when_done: Go
    # Ends after one has joined.
    latecomer: bool = False
    failures: int = 0
    # What the host took the name for, and was told no.
    refused: tuple[str, ...] = ()
    # Names typed in one line that have yet to join.
    queued: tuple[str, ...] = ()
    # The place of someone who is being renamed, and who they stay if no new name comes.
    replacing: tuple[int, Seat] | None = None


@dataclass(frozen=True)
class State:
    setup: Setup
    settings: Settings
    memory: Memory
    can_hear: bool
    saving: bool = True

    seats: tuple[Seat, ...] = ()
    # How many computer players are invited to the next game.
    computers: int = 0
    # Those that have introduced themselves this evening, and the decks that were reported on.
    met: frozenset[str] = frozenset()
    decks_offered: bool = False
    choices: TableChoices = field(default_factory=TableChoices)
    # A game that was asked for while players were still joining.
    wanted_game: str = ""
    enrolling: Enrolling | None = None
    playing: Playing | None = None
    # The latest first.
    shelf: tuple[Shelved, ...] = ()
    # The winners of each of the evening's earlier games.
    results: tuple[tuple[str, ...], ...] = ()
    # By id: each match of this evening, as it was when the table last left it.
    left_matches: Mapping[str, Match] = field(default_factory=dict)

    floor: Floor = Floor()
    wording: Wording = field(default_factory=Wording)
    # For "repeat": what led up to the open question, and the reply to a command since.
    story: tuple[Say, ...] = ()
    reply: tuple[Say, ...] = ()

    page: PageOpened | None = None
    after_page: Go | None = None
    # The turn until which the table view shows how to join, because somebody asked.
    inviting_until: int = 0
    # What each phone is being asked by itself, beside the floor.
    private: Mapping[Phone, Pending] = field(default_factory=dict)
    # Requests to add a player, which were made aloud before the table was settled.
    put_off: tuple[Go, ...] = ()
    # By player: the phone that is connected, and the one that sealed this round's choice.
    phones: Mapping[str, int] = field(default_factory=dict)
    sealed_on: Mapping[str, int | None] = field(default_factory=dict)
    shuffles: int = 0

    @property
    def language(self) -> Language:
        return self.setup.language

    @property
    def people(self) -> People:
        return People(self.language, self.settings.pronunciations, self.seats)

    @property
    def play(self) -> Playing:
        assert self.playing
        return self.playing

    @property
    def rivalry(self) -> Rivalry:
        """At the open question. The one in `play` stays until the next begins."""
        latest, made = self.play.rivalry, self.play.match.moves_made
        return latest if latest.after == made else Rivalry(made)

    @property
    def under_way(self) -> bool:
        return self.playing is not None and not self.playing.match.winners

    @property
    def games_to_go_back_to(self) -> list[Shelved]:
        return [each for each in self.shelf if each.match.has_moves]

    @property
    def evenings_matches(self) -> list[Match]:
        current = {self.play.match.id: self.play.match} if self.playing else {}
        return [*{**self.left_matches, **current}.values()]

    @property
    def own_scenes(self) -> tuple[str, ...]:
        return self.choices.own_scenes or ()

    @property
    def presenter(self) -> Presenter:
        setup, match, rivalry = self.setup, self.play.match, self.play.rivalry
        table = Table(
            self.people,
            self.settings,
            match.scenes,
            self.own_scenes,
            setup.typed_only,
            self.phones,
            setup.secret,
            self.shuffles,
            match.moves_made,
            [answer for answer in self.play.spoken if answer.move <= match.moves_made],
            self.wording.taught,
            not (self.choices.in_turn or setup.typed_only),
            rivalry.count == "agreed" and match.moves_made <= rivalry.after + 2,
        )
        return self.play.game.presenter(match.rules, table)

    def with_floor(self, **changes: Any) -> State:
        return replace(self, floor=replace(self.floor, **changes))

    def with_play(self, **changes: Any) -> State:
        return replace(self, playing=replace(self.play, **changes))

    def with_rivalry(self, **changes: Any) -> State:
        return self.with_play(rivalry=replace(self.rivalry, **changes))

    def with_wording(self, **changes: Any) -> State:
        return replace(self, wording=replace(self.wording, **changes))

    def with_memory(self, **changes: Any) -> State:
        return replace(self, memory=replace(self.memory, **changes))

    def with_seats(self, seats: Sequence[Seat]) -> State:
        seated = replace(self, seats=tuple(seats))
        return seated.pronouncing(seated.people)

    def pronouncing(self, people: People) -> State:
        # Typed play has no voice, and does not load the pronouncing dictionary for one.
        names = {} if self.setup.typed_only else people.spoken_names()
        return self.with_wording(spoken_names={**self.wording.spoken_names, **names})

    def do(self, *acts: Act) -> Step:
        return Step(self, acts)


@dataclass(frozen=True)
class Step:
    """The state after something, and what the host says and does on the way there."""

    state: State
    acts: tuple[Act, ...] = ()

    def do(self, *acts: Act) -> Step:
        return Step(self.state, self.acts + acts)

    def then(
        self,
        go: Callable[Concatenate[State, Arguments], Step],
        /,
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Step:
        later = go(self.state, *arguments, **named)
        return Step(later.state, self.acts + later.acts)


Go = Callable[[State], Step]
