"""A game in words. A presenter sees public facts and views only, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from assistant.engine.question import Question
from assistant.engine.rules import AnyRules, Joined, ScoreSet, Skipped, Won, leaders
from assistant.engine.words import line
from assistant.presenting.narration import Narration, Picture, Settled, SoundCue, remark, say
from assistant.presenting.people import People
from assistant.presenting.performance import Spoken
from assistant.presenting.screen import PlayerCard, Screen
from assistant.settings.schema import Settings

_COMEBACK_FROM = 3


@dataclass(frozen=True)
class Table:
    """Whom a game is being presented to."""

    people: People
    settings: Settings
    scenes: Sequence[str]
    # Those that the table has typed.
    own_scenes: Sequence[str]
    typed_only: bool
    # For each player whose phone is connected, a number that tells it from other phones.
    phones: Mapping[str, int]
    # Nobody can work this out, not even from the seed.
    secret: str
    # Goes up whenever the table may have learnt something: at each round, undo or correction.
    shuffles: int
    moves_made: int
    # This game's answers that were given aloud, since it was last taken up.
    spoken: Sequence[Spoken]
    # The lessons that everyone here has had.
    taught: frozenset[str]
    # A computer's answer waits for that of a person who is its rival.
    seals_computers: bool
    # The answers that are being told were the same, and were said together.
    in_unison: bool


@dataclass(frozen=True)
class Asked:
    """A question about the game, by its key in the game's questions.yaml."""

    topic: str
    # Whom it names, or else who is most likely asking. None if that could be anyone.
    seat: int | None
    text: str


@dataclass(frozen=True)
class Drill:
    """One step of a practice: what the host plays and says, and what a player is to say back."""

    before: Sequence[Narration]
    question: Question


class Presenter(ABC):
    # The start of the ids of these lines: -summary, -suits, -rules, -goal, -unit, -who-starts,
    # -scores, -has, -needs, -brink and -won, and -last-round if the rules are adaptable.
    prefix: ClassVar[str]
    # Whoever has heard this has played a whole turn.
    last_basic_lesson: ClassVar[str] = ""

    def __init__(self, rules: AnyRules, table: Table) -> None:
        self.rules, self.table, self.people = rules, table, table.people
        self.language, self.lines = table.people.language, table.people.language.lines
        self.manner = table.settings.host

    def is_person(self, seat: int) -> bool:
        return not self.people.seats[seat].computer

    @property
    def alone(self) -> bool:
        return len(self.people.humans) == 1

    def is_new(self, lesson: str) -> bool:
        return self.manner.teach and lesson not in self.table.taught

    @abstractmethod
    def tell(self, fact: object, view: Any) -> Iterable[Narration]: ...

    @abstractmethod
    def word(self, question: Question, view: Any) -> Question:
        """The rules' question, with its lines and the words for its options."""

    def opening(self, view: Any) -> Iterable[Narration]:
        """The lessons that set the stage, for anyone who is new to the game."""
        return ()

    def advice(self, question: Question, view: Any) -> Iterable[Narration]:
        """For "what should I do?". The view is the table's, so it can't give a secret away."""
        return ()

    def answer(self, asked: Asked, view: Any, facts: Sequence[object], /) -> Iterable[Narration]:
        """By default, from the game's glossary."""
        return [say(f"{self.prefix}-about-{asked.topic}", goal=self.rules.goal)]

    def last_event(self, view: Any, facts: Sequence[object], /) -> Iterable[Narration]:
        """For "what happened?"."""
        return self.explain(view, facts, None)

    def may_answer_early(self, seat: int, view: Any) -> bool:
        """Whether the open question will come to that seat too, just as it stands."""
        return False

    def rival(self, question: Question, view: Any) -> int | None:
        """The seat that gets the same question next, and would gain by hearing this answer."""
        return None

    def word_for_both(self, question: Question, view: Any) -> Question:
        """For two rivals at once. The game then needs the lines -who-said and lesson-at-once."""
        raise NotImplementedError

    def introduce(self, question: Question, view: Any) -> Iterable[Narration]:
        """Whatever comes before a question the first time that it is put."""
        return ()

    def drills(self) -> Sequence[Drill]:
        """For a new table that would like to practise. The line -practise offers that."""
        return ()

    def between_rounds(self, facts: Sequence[object], view: Any) -> Iterable[Narration]:
        """After the move that brought these facts, and before the next round is told."""
        return ()

    def automatic(self, question: Question, view: Any) -> str | None:
        """The answer to a question that nobody need be asked."""
        return None

    def scene(self, view: Any) -> str:
        """This round's, if the host has one to read."""
        return ""

    def whereabouts(self, view: Any) -> Iterable[Narration]:
        return ()

    def standing(self, view: Any) -> Iterable[Narration]:
        """The answer to "score"."""
        return [self.scores(view)]

    def answers_given(
        self, view: Any, facts: Sequence[object], seat: int | None, /
    ) -> Iterable[Narration]:
        """For "what did Leo say?", or with no seat "what did everyone say?"."""
        return ()

    def explain(
        self, view: Any, facts: Sequence[object], seat: int | None, /
    ) -> Iterable[Narration]:
        """How the last points were won or lost."""
        return ()

    def streak(self, facts: Sequence[object], /) -> tuple[int, int] | None:
        """A seat that has just been right several times running, and how many."""
        return None

    def sum_up(self, facts: Sequence[object]) -> Iterable[Narration]:
        """A last word on a finished game."""
        return ()

    def decorate(self, screen: Screen, view: Any) -> Screen:
        return screen

    def has_sealed(self, seat: int, view: Any) -> bool:
        return False

    def whisper(self, seat: int, view: Any, *, asking: bool) -> str:
        """For a seat's earbud. The view is the seat's own only for the phone that answered."""
        return ""

    @property
    def box_commands(self) -> Sequence[str]:
        """The topics of the corrections that a table with the real box may speak."""
        return ()

    @property
    def commands(self) -> Sequence[str]:
        """The topics of the commands that name nobody, and that only this game has."""
        return ()

    def narrate(self, fact: object, view: Any) -> Iterable[Narration]:
        match fact:
            case Won(seats):
                return [Settled(), SoundCue("win"), self.won(seats, view)]
            case ScoreSet(seat, score):
                return [Picture({"scores": view.scores}), self.has(seat, score)]
            case Skipped(seat):
                return [say("skipped", name=self.people.called(seat))]
            case Joined(seat):
                level = say("starts-level", name=self.people.called(seat), n=view.scores[seat])
                return [*([level] if view.scores[seat] else []), *self.tell(fact, view)]
        return self.tell(fact, view)

    def won(self, seats: Sequence[int], view: Any) -> Narration:
        id = f"{self.prefix}-won" if view.scores[seats[0]] >= self.rules.goal else "won-on-points"
        return say(id, who=self.people.listed(seats), n=len(seats), score=view.scores[seats[0]])

    def has(self, seat: int, score: int) -> Narration:
        return say(f"{self.prefix}-has", name=self.people.called(seat), n=score)

    def needs(self, view: Any, seat: int | None) -> Narration:
        """With no seat, whoever is nearest to winning."""
        seats = leaders(view.scores) if seat is None else (seat,)
        score, who = view.scores[seats[0]], self.people.listed(seats)
        more = max(self.rules.goal - score, 0)
        return say(f"{self.prefix}-needs", who=who, n=len(seats), score=score, more=more)

    def who_starts(self, question: Question) -> Question:
        asking = line(f"{self.prefix}-who-starts")
        return replace(question, lines=(asking,), options=self.people.anyone_or_nobody())

    def scores(self, view: Any) -> Narration:
        return self.tally(view.scores)

    def tally(self, scores: Sequence[int]) -> Narration:
        return say(f"{self.prefix}-scores", scores=self.counted(dict(enumerate(scores))))

    def counted(self, scores: Mapping[int, int]) -> str:
        """As "Zoe has 5, and Leo and Priya have 2"."""
        groups = []
        for score in sorted(set(scores.values()), reverse=True):
            seats = [seat for seat in scores if scores[seat] == score]
            who = self.people.listed(seats)
            groups.append(self.lines.text("score-of", who=who, n=len(seats), score=score))
        return self.lines.listed(groups, "and-also")

    def notice(
        self, history: Sequence[Sequence[int]], facts: Sequence[object], /
    ) -> Iterator[Narration]:
        """At most one remark on a change in the scores."""
        before, now = history[-2:]
        seats = range(len(now))
        if brink := [seat for seat in seats if before[seat] < now[seat] == self.rules.goal - 1]:
            yield say(f"{self.prefix}-brink", who=self.people.listed(brink), n=len(brink))
        elif (seat := _comeback(history)) is not None and self.is_person(seat):
            yield remark("comeback", name=self.people.called(seat))
        elif (streak := self.streak(facts)) and self.is_person(streak[0]):
            yield remark("streak", name=self.people.called(streak[0]), n=streak[1])

    def screen(self, view: Any, active: Sequence[str | None]) -> Screen:
        # An earlier view has no score for whoever has joined since.
        cards = tuple(
            PlayerCard(seat.name, score, seat.computer, seat.name in active)
            for seat, score in zip(self.people.seats, view.scores, strict=False)
        )
        screen = Screen(
            game=self.rules.name,
            title=self.lines.text(f"label-game-{self.rules.name}"),
            players=cards,
            goal=self.rules.goal,
            unit=self.lines.text(f"{self.prefix}-unit"),
            aim=self._aim(),
            winners=tuple(self.people.names[seat] for seat in view.winners),
        )
        return self.decorate(screen, view)

    def _aim(self) -> str:
        if getattr(self.rules, "last_round", False):
            return self.lines.text("aim-of-the-last-round")
        return self.lines.text(f"{self.prefix}-goal", goal=self.rules.goal)


def with_notes(screen: Screen, notes: Mapping[int, str]) -> Screen:
    cards = (replace(card, note=notes.get(n, card.note)) for n, card in enumerate(screen.players))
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
