"""Which phone holds which seat, and what a seat may see and do. A phone is known by its token."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from assistant.dialogue.inputs import PageCommand, PageInput, PhoneSeen, SeatWanted, Tap
from assistant.presenting.screen import SeatScreen
from assistant.web import limits
from assistant.web.limits import Limiter


@dataclass(frozen=True)
class Claim:
    id: int
    name: str


class Seating:
    def __init__(self, deliver: Callable[[PageInput], None]) -> None:
        self._deliver = deliver
        self._seats: Mapping[str, SeatScreen] = {}
        # A name that leaves the table keeps its phone, for when the player comes back.
        self._holders: dict[str, str] = {}
        # The host knows a phone by a number, so that its token never leaves the page.
        self._numbers: defaultdict[str, int] = defaultdict(itertools.count(1).__next__)
        self._connected: dict[str, int] = {}
        # Only the question's id is kept: no view can depend on the answer.
        self._answered: dict[str, int] = {}
        self._claims: dict[str, Claim] = {}
        self._claim_ids = itertools.count(1)
        self._claim_limiter = Limiter(limits.CLAIMS_EACH)
        self._notices: dict[str, str] = {}

    @property
    def tokens(self) -> Collection[str]:
        return {token for name, token in self._holders.items() if name in self._seats}

    def seat_of(self, token: str | None) -> str | None:
        return next((name for name in self._seats if self._holders.get(name, "") == token), None)

    def show(self, seats: Mapping[str, SeatScreen]) -> None:
        self._seats = seats
        self._answered = {
            name: seat.question.id
            for name, seat in seats.items()
            if seat.question and self._answered.get(name) == seat.question.id
        }

    def take_attendance(self, tokens: Collection[str | None]) -> None:
        """Tells the host of each seat whose phone has come or gone."""
        held = ((name, self._holders.get(name, "")) for name in self._seats)
        connected = {name: self._numbers[token] for name, token in held if token in tokens}
        changed = sorted({name for name, _ in connected.items() ^ self._connected.items()})
        self._connected = connected
        for name in changed:
            self._deliver(PhoneSeen(name, connected.get(name)))

    def sit(self, token: str, address: str, name: str) -> None:
        if name not in self._seats or self.seat_of(token):
            return
        if name not in self._holders:
            self._give(name, token)
        elif self._claim_limiter.spent(address):
            self._notices[token] = "wait"
        else:
            self._claim_limiter.count(address)
            claim = self._claims[token] = Claim(next(self._claim_ids), name)
            self._notices[token] = "asking"
            self._deliver(SeatWanted(name, claim.id))

    def settle(self, claim_id: int, granted: bool) -> None:
        token = next((token for token, claim in self._claims.items() if claim.id == claim_id), None)
        if token is None:
            return
        name = self._claims.pop(token).name
        if not granted:
            self._notices[token] = "denied"
            return
        if name in self._holders:
            self._notices[self._holders[name]] = "moved"
        self._give(name, token)

    def stand(self, token: str) -> None:
        self._holders = {name: held for name, held in self._holders.items() if held != token}

    def tap(self, token: str, question_id: int, value: str) -> None:
        name = self.seat_of(token)
        if name is None or name in self._answered:
            return
        question = self._seats[name].question
        if question and question.id == question_id and value in question.values:
            self._answered[name] = question_id
            self._deliver(Tap(question_id, name, value))

    def command(self, token: str, command: str) -> None:
        name = self.seat_of(token)
        if name is not None and len(command) <= limits.COMMAND_LENGTH:
            self._deliver(PageCommand(name, command))

    def public_view(self) -> list[dict[str, object]]:
        return [
            {"name": name, "taken": name in self._holders, "connected": name in self._connected}
            for name in self._seats
        ]

    def private_view(self, token: str) -> dict[str, object]:
        name = self.seat_of(token)
        if name is None:
            return {"name": None, "notice": self._notices.get(token, "")}
        seat = self._seats[name]
        # The screen may have been made for the phone that held the seat a moment ago.
        whisper = seat.whisper if seat.phone == self._numbers.get(token) else ""
        answered = name in self._answered
        return {"name": name, "answered": answered, "question": _buttons(seat), "whisper": whisper}

    def _give(self, name: str, token: str) -> None:
        self.stand(token)
        self._holders[name] = token
        self._claims.pop(token, None)
        self._notices.pop(token, None)


def _buttons(seat: SeatScreen) -> dict[str, object] | None:
    """Only what is named here is sent: a question also holds code words."""
    if not (question := seat.question):
        return None
    buttons = [
        {"value": option.value, "label": option.label[:1].upper() + option.label[1:]}
        for option in question.options
    ]
    return {"id": question.id, "text": seat.text, "buttons": buttons, "sealed": question.sealed}
