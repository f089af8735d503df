"""A game in progress: its history, undo, and the records that a save file is made of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from assistant.engine.chance import Dealer, Replay
from assistant.engine.rules import EVERYONE, Event, Prompt
from assistant.games.catalogue import COMPUTERS, GAMES, AnyGame
from assistant.games.computers import TEMPERAMENTS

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


class Match:
    def __init__(
        self, game: AnyGame, seats: Sequence[Seat], seed: int, deck: str, chance: Dealer | Replay
    ) -> None:
        self.game, self.seats, self.seed, self.deck = game, tuple(seats), seed, deck
        self.scenes: list[str] = []
        state = game.start(chance)
        self._steps = [_Step(None, state, (), Counter(stream for stream, _ in chance.outcomes))]
        self._unsaved: list[Record] = []

    @classmethod
    def begin(
        cls,
        game: AnyGame,
        seats: Sequence[Seat],
        seed: int,
        deck: str = "",
        scenes: Sequence[str] = (),
    ) -> Self:
        dealer = Dealer(seed)
        match = cls(game, seats, seed, deck, dealer)
        match.scenes += scenes
        header = {
            "format": FORMAT,
            "game": game.name,
            "rules": vars(game),
            "seats": [asdict(seat) for seat in seats],
            "seed": seed,
            "deck": deck,
            "scenes": list(scenes),
            "outcomes": dealer.outcomes,
        }
        match._unsaved.append(header)
        return match

    @classmethod
    def replay(cls, records: Sequence[Record]) -> tuple[Self, int]:
        """The match as far as the records make sense, and how many did. The first one must."""
        header = records[0]
        rules = {k: tuple(v) if isinstance(v, list) else v for k, v in header["rules"].items()}
        seats = [Seat(**seat) for seat in header["seats"]]
        game = GAMES[header["game"]](**rules)
        match = cls(game, seats, header["seed"], header["deck"], Replay(header["outcomes"]))
        match.scenes += header["scenes"]
        for count, record in enumerate(records[1:], start=1):
            try:
                match._enter(record, Replay(record.get("outcomes", ())))
            except BAD_RECORD:
                return match, count
        return match, len(records)

    def take_records(self) -> list[Record]:
        records, self._unsaved = self._unsaved, []
        return records

    @property
    def moves_made(self) -> int:
        return len(self._steps) - 1

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.view().winners)

    def view(self, seat: int | None = None, after: int = -1) -> Any:
        return self.game.view(self._steps[after].state, seat)

    def prompts(self, after: int = -1) -> tuple[Prompt, ...]:
        return self.game.prompts(self._steps[after].state)

    def public_facts(self) -> list[object]:
        return _public(event for step in self._steps for event in step.events)

    def score_history(self) -> list[tuple[int, ...]]:
        return [self.view(after=step).scores for step in range(len(self._steps))]

    def decisions(self) -> list[tuple[int, Move]]:
        """What people decided, latest first, each with the number of moves before it."""
        moves = reversed(list(enumerate(step.move for step in self._steps[1:])))
        return [(before, move) for before, move in moves if move and move.kind != "automatic"]

    def play(self, move: Move, instead_from: int | None = None) -> list[object]:
        """Makes a move, after taking back all but `instead_from` moves if that is given."""
        record: Record = asdict(move)
        if instead_from is not None:
            # One record, so that a crash can't keep the undo and lose the correction.
            record["keep"] = instead_from
        dealer = self._dealer(-1 if instead_from is None else instead_from)
        self._enter(record, dealer)
        self._unsaved.append(record | {"outcomes": dealer.outcomes})
        return _public(self._steps[-1].events)

    def preview(self, move: Move) -> tuple[list[object], Any, tuple[Prompt, ...]]:
        """The public facts, view and prompts that a move would bring."""
        step = self._step(self._steps[-1], move, self._dealer(-1))
        return _public(step.events), self.game.view(step.state, None), self.game.prompts(step.state)

    def take_back(self, keep: int) -> None:
        self._note({"keep": keep})

    def add_scenes(self, scenes: Sequence[str]) -> None:
        self._note({"scenes": list(scenes)})

    def hand_over(self, seat: int, *, computer: bool) -> None:
        self._note({"seat": seat, "computer": computer})

    def computer_move(self, prompt: Prompt, seat: int) -> Move:
        temperaments = list(TEMPERAMENTS)
        temperament = self.seats[seat].temperament or temperaments[seat % len(temperaments)]
        chance = Dealer(f"{self.seed}/computer/{self.moves_made}")
        action = COMPUTERS[self.game.name](self.view(seat), prompt, temperament, chance)
        return Move(seat, action, "automatic")

    def _dealer(self, after: int) -> Dealer:
        return Dealer(self.seed, self._steps[after].drawn)

    def _note(self, record: Record) -> None:
        self._enter(record, Replay(()))
        self._unsaved.append(record)

    def _enter(self, record: Mapping[str, Any], chance: Dealer | Replay) -> None:
        """Live play and replay both come through here, so they cannot differ."""
        keep = record.get("keep", self.moves_made)
        if not 0 <= keep <= self.moves_made:
            raise ValueError("the record takes back moves that were never made")
        made = []
        if "action" in record:
            move = Move(record["seat"], record["action"], record["kind"])
            made.append(self._step(self._steps[keep], move, chance))
        elif "computer" in record:
            seats = list(self.seats)
            seats[record["seat"]] = replace(seats[record["seat"]], computer=record["computer"])
            self.seats = tuple(seats)
        self.scenes += record.get("scenes", ())
        self._steps[keep + 1 :] = made

    def _step(self, last: _Step, move: Move, chance: Dealer | Replay) -> _Step:
        if move.kind == "amendment" and move.seat is not None:
            state, events = self.game.amend(last.state, move.seat, move.action, chance)
        else:
            prompt = {prompt.seat: prompt for prompt in self.game.prompts(last.state)}[move.seat]
            if move.action not in prompt.options + prompt.tolerated:
                raise ValueError(f"{move.action} does not answer the {prompt.kind} prompt")
            state, events = self.game.apply(last.state, prompt, move.action, chance)
        drawn = last.drawn + Counter(stream for stream, _ in chance.outcomes)
        return _Step(move, state, events, drawn)


def _public(events: Iterable[Event]) -> list[object]:
    return [event.fact for event in events if event.audience == EVERYONE]
