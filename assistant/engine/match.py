"""A game in progress: its history, undo, and the records that a save file is made of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from assistant.engine.chance import Dealer, Replay
from assistant.engine.question import Question
from assistant.engine.rules import EVERYONE, SKIP, Adaptable, AnyRules, Event, RoundBegan, Won

FORMAT = 1
Record = dict[str, Any]
# What a record that is not ours makes the replay raise.
BAD_RECORD = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Seat:
    name: str
    computer: bool = False
    # Tells two like-sounding names apart.
    nickname: str = ""
    temperament: str = ""


@dataclass(frozen=True)
class Move:
    seat: int | None
    action: str
    # Undo goes back to before the last move that is not automatic.
    kind: Literal["decision", "automatic", "amendment"]


@dataclass(frozen=True)
class _Step:
    # None for the start, and where the rules changed.
    move: Move | None
    rules: AnyRules
    state: Any
    events: Sequence[Event]
    drawn: Counter[str]


@dataclass(frozen=True)
class Match:
    rules: AnyRules
    seats: tuple[Seat, ...]
    seed: int
    deck: str
    scenes: tuple[str, ...]
    records: tuple[Record, ...]
    _steps: tuple[_Step, ...]
    # How many rounds were played again because their secrets were out.
    _retakes: int = 0
    # Tells it from the evening's other matches, and is in no record.
    id: str = ""

    @classmethod
    def begin(
        cls,
        rules: AnyRules,
        seats: Sequence[Seat],
        seed: int,
        deck: str = "",
        scenes: Sequence[str] = (),
        table: Record | None = None,
    ) -> Self:
        """`table` is kept for the game that follows this one."""
        header = {
            "format": FORMAT,
            "game": rules.name,
            "rules": vars(rules),
            "seats": [asdict(seat) for seat in seats],
            "seed": seed,
            "deck": deck,
            "scenes": list(scenes),
            "table": table or {},
        }
        return cls._set_up(rules, header, Dealer(seed))

    @classmethod
    def replay(cls, records: Sequence[Record], games: Mapping[str, type[AnyRules]]) -> Self:
        """The match as far as the records make sense. The first one must."""
        header = records[0]
        rules = games[header["game"]](**with_tuples(header["rules"]))
        match = cls._set_up(rules, header, Replay(header["outcomes"]))
        for record in records[1:]:
            try:
                match = match._with(record, Replay(record.get("outcomes", ())))
            except BAD_RECORD:
                break
        return match

    @classmethod
    def _set_up(cls, rules: AnyRules, header: Record, chance: Dealer | Replay) -> Self:
        state = rules.start(chance)
        start = _Step(None, rules, state, (), Counter(stream for stream, _ in chance.outcomes))
        seats = tuple(Seat(**seat) for seat in header["seats"])
        records = (header | {"outcomes": chance.outcomes},)
        scenes = tuple(header["scenes"])
        return cls(rules, seats, header["seed"], header["deck"], scenes, records, (start,))

    @property
    def table(self) -> Record:
        return next((record["table"] for record in reversed(self.records) if "table" in record), {})

    @property
    def moves_made(self) -> int:
        return len(self._steps) - 1

    @property
    def has_moves(self) -> bool:
        """Of people's own: what the computers did would be done again."""
        return bool(self.decisions())

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.view().winners)

    @cached_property
    def is_adaptable(self) -> bool:
        return isinstance(self.rules, Adaptable)

    @cached_property
    def is_last_round(self) -> bool:
        return isinstance(self.rules, Adaptable) and self.rules.last_round

    def view(self, seat: int | None = None, after: int = -1) -> Any:
        step = self._steps[after]
        return step.rules.view(step.state, seat)

    def questions(self, after: int = -1) -> tuple[Question, ...]:
        step = self._steps[after]
        return step.rules.questions(step.state)

    def question_for(self, seat: int | None, after: int) -> Question | None:
        return next((question for question in self.questions(after) if question.seat == seat), None)

    def public_facts(self, since: int = 0) -> list[object]:
        """What the table has learnt since that many moves were made."""
        return _public(self._steps[since + 1 :])

    def score_history(self) -> list[tuple[int, ...]]:
        """Since the last player joined."""
        history = (self.view(after=step).scores for step in range(len(self._steps)))
        return [scores for scores in history if len(scores) == len(self.seats)]

    def moves_since(self, made: int) -> list[Move]:
        return [step.move for step in self._steps[made + 1 :] if step.move]

    def can_skip(self, seat: int) -> bool:
        rules = self.rules
        return isinstance(rules, Adaptable) and rules.can_skip(self._steps[-1].state, seat)

    def is_skipping(self, seat: int) -> bool:
        rules = self.rules
        return isinstance(rules, Adaptable) and rules.is_skipping(self._steps[-1].state, seat)

    def decisions(self) -> list[tuple[int, Move]]:
        """What people decided, latest first, each with the number of moves before it."""
        return [(before, move) for before, move in self._moves() if move.kind != "automatic"]

    def _moves(self) -> list[tuple[int, Move]]:
        moves = reversed(list(enumerate(step.move for step in self._steps[1:])))
        return [(before, move) for before, move in moves if move]

    def revealed_round(
        self, before: int, move: Move, *, had_secrets: bool = False
    ) -> tuple[int, RoundBegan] | None:
        """If its round had secrets that are out: the round, and the moves made when that began."""
        decided = move.kind != "amendment" or move.action == SKIP
        current = self.round_after(before)
        if not (current and decided):
            return None
        asked = (q for made in range(current[0], before + 1) for q in self.questions(made))
        if not (had_secrets or any(question.sealed for question in asked)):
            return None
        since = self.public_facts(before)
        moved_on = any(isinstance(f, RoundBegan) and f.round > current[1].round for f in since)
        return current if moved_on or any(isinstance(fact, Won) for fact in since) else None

    @property
    def current_round(self) -> tuple[int, RoundBegan] | None:
        return self.round_after(self.moves_made)

    def round_after(self, moves: int) -> tuple[int, RoundBegan] | None:
        """The round that was on after so many moves, and the moves made when it began."""
        for made in range(moves, 0, -1):
            for fact in _public([self._steps[made]]):
                if isinstance(fact, RoundBegan):
                    return made, fact
        return None

    def computers_chance(self) -> Dealer:
        """Fresh for a round that is played again, or a computer would keep its known secret."""
        return Dealer(f"{self.seed}/computer/{self.moves_made}" + "/again" * self._retakes)

    def play(self, move: Move, instead_from: int | None = None) -> Self:
        """Makes a move, after taking back all but `instead_from` moves if that is given."""
        record: Record = asdict(move)
        if instead_from is not None:
            # One record, so that a crash can't keep the undo and lose the correction.
            record["keep"] = instead_from
        return self._live(record)

    def take_back(self, keep: int) -> Self:
        return self._live({"keep": keep})

    def without_sealed_move(self, seat: int | None, kind: str = "decision") -> Self | None:
        """With the seat's secret taken back and later moves kept, if the rules allow that order."""
        before, move = next((made for made in self._moves() if made[1].seat == seat), (0, None))
        question = self.question_for(seat, before) if move and move.kind == kind else None
        if not (move and question and question.sealed) or self.revealed_round(before, move):
            return None
        match = self.take_back(before)
        for later in self.moves_since(before + 1):
            if later.kind != "amendment" and not match.question_for(later.seat, -1):
                return None
            match = match.play(later)
        return match

    def retake(self, keep: int, round: int, scenes: Sequence[str]) -> Self:
        """Goes back to the start of a round, with other scenes from there on."""
        return self._live({"keep": keep, "retake": round, "scenes": list(scenes)})

    def with_scenes_from(self, round: int, scenes: Sequence[str]) -> Self:
        return self._live({"retake": round, "scenes": list(scenes)})

    def add_scenes(self, scenes: Sequence[str]) -> Self:
        return self._live({"scenes": list(scenes)})

    def hand_over(self, seat: int, *, computer: bool) -> Self:
        return self._live({"seat": seat, "computer": computer})

    def rename(self, old: str, new: Seat) -> Self:
        """Unchanged if nobody here has that name."""
        seats = (n for n, seat in enumerate(self.seats) if seat.name == old)
        named = {"name": new.name, "nickname": new.nickname}
        return next((self._live({"seat": seat, "renamed": named}) for seat in seats), self)

    def join(self, seat: Seat) -> Self:
        return self._live({"rules": {"players": len(self.seats) + 1}, "joins": asdict(seat)})

    def change(self, options: Record, table: Record | None = None) -> Self:
        """Other options for the rules. Like a latecomer, they outlast any undo."""
        return self._live({"rules": options, "table": self.table if table is None else table})

    @property
    def is_set_aside(self) -> bool:
        # People may leave, come back or change their names while it waits.
        of_play = (r for r in reversed(self.records) if not {"computer", "renamed"} & {*r})
        return bool(next(of_play).get("aside"))

    def set_aside(self, *, aside: bool) -> Self:
        return self._live({"aside": aside})

    @property
    def is_thrown_away(self) -> bool:
        return bool(self.records[-1].get("thrown_away"))

    def throw_away(self) -> Self:
        return self._live({"thrown_away": True})

    def _live(self, record: Record) -> Self:
        return self._with(record, Dealer(self.seed, self._steps[record.get("keep", -1)].drawn))

    def _with(self, record: Record, chance: Dealer | Replay) -> Self:
        """Live play and replay both come through here, so they cannot differ."""
        keep = record.get("keep", self.moves_made)
        if not 0 <= keep <= self.moves_made:
            raise ValueError("the record takes back moves that were never made")
        steps, seats = self._steps[: keep + 1], list(self.seats)
        if "action" in record:
            move = Move(record["seat"], record["action"], record["kind"])
            steps += (_after(steps[-1], move, chance),)
        elif "computer" in record:
            seats[record["seat"]] = replace(seats[record["seat"]], computer=record["computer"])
        elif "renamed" in record:
            seats[record["seat"]] = replace(seats[record["seat"]], **record["renamed"])
        elif "joins" in record:
            seats.append(Seat(**record["joins"]))
        rules: Any = self.rules
        rules = replace(rules, **with_tuples(record.get("rules", {})))
        if steps[-1].rules != rules:
            steps += (_step(steps[-1], None, rules, rules.adopt(steps[-1].state, chance), chance),)
        if "action" in record or chance.outcomes:
            record = record | {"outcomes": chance.outcomes}
        return replace(
            self,
            rules=rules,
            seats=tuple(seats),
            scenes=(*self.scenes[: record.get("retake")], *record.get("scenes", ())),
            records=(*self.records, record),
            _steps=steps,
            _retakes=self._retakes + ("retake" in record),
        )


def with_tuples(record: Mapping[str, Any]) -> Record:
    """JSON has only lists, which frozen values can't hold."""
    return {key: tuple(v) if isinstance(v, list) else v for key, v in record.items()}


def _after(last: _Step, move: Move, chance: Dealer | Replay) -> _Step:
    rules = last.rules
    if move.kind == "amendment" and move.seat is not None:
        result = rules.amend(last.state, move.seat, move.action, chance)
    else:
        question = {each.seat: each for each in rules.questions(last.state)}[move.seat]
        if not (question.option_for(move.action) or move.action == question.default):
            raise ValueError(f"{move.action} does not answer the {question.kind} question")
        result = rules.apply(last.state, question, move.action, chance)
    return _step(last, move, rules, result, chance)


def _step(
    last: _Step,
    move: Move | None,
    rules: AnyRules,
    result: tuple[Any, list[Event]],
    chance: Dealer | Replay,
) -> _Step:
    drawn = last.drawn + Counter(stream for stream, _ in chance.outcomes)
    return _Step(move, rules, *result, drawn)


def _public(steps: Iterable[_Step]) -> list[object]:
    return [event.fact for step in steps for event in step.events if event.audience == EVERYONE]
