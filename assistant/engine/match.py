"""A game in progress: its history, undo, and the records that a save file is made of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from assistant.engine.chance import Dealer, Replay
from assistant.engine.question import Question
from assistant.engine.rules import EVERYONE, AnyRules, Event, RoundBegan, Won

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
    move: Move | None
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
        options = {k: tuple(v) if isinstance(v, list) else v for k, v in header["rules"].items()}
        match = cls._set_up(games[header["game"]](**options), header, Replay(header["outcomes"]))
        for record in records[1:]:
            try:
                match = match._with(record, Replay(record.get("outcomes", ())))
            except BAD_RECORD:
                break
        return match

    @classmethod
    def _set_up(cls, rules: AnyRules, header: Record, chance: Dealer | Replay) -> Self:
        state = rules.start(chance)
        start = _Step(None, state, (), Counter(stream for stream, _ in chance.outcomes))
        seats = tuple(Seat(**seat) for seat in header["seats"])
        records = (header | {"outcomes": chance.outcomes},)
        scenes = tuple(header["scenes"])
        return cls(rules, seats, header["seed"], header["deck"], scenes, records, (start,))

    @property
    def table(self) -> Record:
        table: Record = self.records[0].get("table", {})
        return table

    @property
    def moves_made(self) -> int:
        return len(self._steps) - 1

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.view().winners)

    def view(self, seat: int | None = None, after: int = -1) -> Any:
        return self.rules.view(self._steps[after].state, seat)

    def questions(self, after: int = -1) -> tuple[Question, ...]:
        return self.rules.questions(self._steps[after].state)

    def question_for(self, seat: int | None, after: int) -> Question | None:
        return next((question for question in self.questions(after) if question.seat == seat), None)

    def public_facts(self, since: int = 0) -> list[object]:
        """What the table has learnt since that many moves were made."""
        return _public(self._steps[since + 1 :])

    def score_history(self) -> list[tuple[int, ...]]:
        return [self.view(after=step).scores for step in range(len(self._steps))]

    def decisions(self) -> list[tuple[int, Move]]:
        """What people decided, latest first, each with the number of moves before it."""
        moves = reversed(list(enumerate(step.move for step in self._steps[1:])))
        return [(before, move) for before, move in moves if move and move.kind != "automatic"]

    def revealed_round(self, before: int, move: Move) -> tuple[int, RoundBegan] | None:
        """If that decision was sealed and is out: its round, and the moves made when that began."""
        question = self.question_for(move.seat, before) if move.kind == "decision" else None
        is_out = any(isinstance(fact, RoundBegan | Won) for fact in self.public_facts(before))
        for made in range(before, 0, -1) if question and question.sealed and is_out else ():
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
        drawn = self._steps[-1 if instead_from is None else instead_from].drawn
        return self._with(record, Dealer(self.seed, drawn))

    def take_back(self, keep: int) -> Self:
        return self._with({"keep": keep}, Replay(()))

    def retake(self, keep: int, round: int, scenes: Sequence[str]) -> Self:
        """Goes back to the start of a round, with other scenes from there on."""
        return self._with({"keep": keep, "retake": round, "scenes": list(scenes)}, Replay(()))

    def add_scenes(self, scenes: Sequence[str]) -> Self:
        return self._with({"scenes": list(scenes)}, Replay(()))

    def hand_over(self, seat: int, *, computer: bool) -> Self:
        return self._with({"seat": seat, "computer": computer}, Replay(()))

    def _with(self, record: Record, chance: Dealer | Replay) -> Self:
        """Live play and replay both come through here, so they cannot differ."""
        keep = record.get("keep", self.moves_made)
        if not 0 <= keep <= self.moves_made:
            raise ValueError("the record takes back moves that were never made")
        steps, seats = self._steps[: keep + 1], list(self.seats)
        if "action" in record:
            move = Move(record["seat"], record["action"], record["kind"])
            steps += (self._step(steps[-1], move, chance),)
            record = record | {"outcomes": chance.outcomes}
        elif "computer" in record:
            seats[record["seat"]] = replace(seats[record["seat"]], computer=record["computer"])
        return replace(
            self,
            seats=tuple(seats),
            scenes=(*self.scenes[: record.get("retake")], *record.get("scenes", ())),
            records=(*self.records, record),
            _steps=steps,
            _retakes=self._retakes + ("retake" in record),
        )

    def _step(self, last: _Step, move: Move, chance: Dealer | Replay) -> _Step:
        if move.kind == "amendment" and move.seat is not None:
            state, events = self.rules.amend(last.state, move.seat, move.action, chance)
        else:
            question = {each.seat: each for each in self.rules.questions(last.state)}[move.seat]
            if not (question.option_for(move.action) or move.action == question.default):
                raise ValueError(f"{move.action} does not answer the {question.kind} question")
            state, events = self.rules.apply(last.state, question, move.action, chance)
        drawn = last.drawn + Counter(stream for stream, _ in chance.outcomes)
        return _Step(move, state, events, drawn)


def _public(steps: Iterable[_Step]) -> list[object]:
    return [event.fact for step in steps for event in step.events if event.audience == EVERYONE]
