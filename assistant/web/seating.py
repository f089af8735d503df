"""Which phone holds which seat, and what a seat may see and do. A phone is known by its token."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass

from assistant.dialogue.effects import (
    ClaimSeat,
    GiveSeat,
    Outcome,
    Phone,
    Private,
    SettleClaim,
    ToPhones,
)
from assistant.dialogue.inputs import Newcomer, PageCommand, PageInput, PhoneSeen, SeatWanted, Tap
from assistant.engine.question import Option
from assistant.presenting.screen import SeatScreen
from assistant.user_text import clean_text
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
        self._guest = SeatScreen()
        # Seats that the host has given, and that the voice has yet to come to.
        self._promised: set[str] = set()
        # By token: what a phone is being told or asked by itself, and where it gave its name from.
        self._private: dict[str, SeatScreen] = {}
        self._addresses: dict[str, str] = {}
        # A name that leaves the table keeps its phone, for when the player comes back.
        self._holders: dict[str, str] = {}
        # The host knows a phone by a number, so that its token never leaves the page.
        self._numbers: defaultdict[str, int] = defaultdict(itertools.count(1).__next__)
        self._connected: dict[str, int] = {}
        # By seat, or by token for a phone with none, the last question that it answered. Only the
        # id is kept: no view can depend on the answer.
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

    def show(self, seats: Mapping[str, SeatScreen], guest: SeatScreen) -> None:
        self._promised = {name for name in self._promised - {*seats} if name in self._holders}
        self._seats, self._guest = {**seats, **dict.fromkeys(self._promised, SeatScreen())}, guest

    def carry_out(self, effect: ToPhones) -> None:
        match effect:
            case SettleClaim(claim_id, outcome):
                self._settle(claim_id, outcome)
            case Private(phone, screen) if token := self._token_of(phone):
                self._private[token] = screen or SeatScreen()
                self._notices.pop(token, None)
            case GiveSeat(phone, name) if token := self._token_of(phone):
                self._promised.add(name)
                self._seats = {**self._seats, name: SeatScreen()}
                self._give(name, token)
            case ClaimSeat(phone, name) if token := self._token_of(phone):
                self.sit(token, self._addresses[token], name)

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

    def join(self, token: str, address: str, name: str) -> None:
        if not self.seat_of(token) and len(name) <= limits.NAME_LENGTH:
            self._addresses[token] = address
            self._deliver(Newcomer(self._numbers[token], clean_text(name)))

    def _settle(self, claim_id: int, outcome: Outcome) -> None:
        token = next((token for token, claim in self._claims.items() if claim.id == claim_id), None)
        if token is None:
            return
        name = self._claims.pop(token).name
        if outcome != "granted":
            self._notices[token] = outcome
            return
        if name in self._holders:
            self._notices[old := self._holders[name]] = "moved"
            self.stand(old)
        self._give(name, token)

    def stand(self, token: str) -> None:
        self._holders = {name: held for name, held in self._holders.items() if held != token}
        self._private.pop(token, None)

    def tap(self, token: str, question_id: int, value: str, *, written: bool = False) -> None:
        name, own = self.seat_of(token), self._private.get(token, SeatScreen())
        is_private = bool(own.question and own.question.id == question_id)
        screen = own if is_private else self._seats[name] if name else self._guest
        question, who = screen.question, name or token
        if not question or question.id != question_id or self._answered.get(who) == question_id:
            return
        tapped = (each for each in question.options + question.more if each.value == value)
        if written and screen.field and 0 < len(value) <= limits.COMMAND_LENGTH:
            self._deliver(Tap(question_id, name, clean_text(value), written=True))
        elif not written and (option := next(tapped, None)):
            if not is_private and option.tapping == "plain":
                self._answered[who] = question_id
                # A reply has been read by now.
                self._private[token] = own if own.question else SeatScreen()
            self._deliver(Tap(question_id, name, value))

    def command(self, token: str, command: str, *, offered: bool = False) -> None:
        name = self.seat_of(token)
        if name is not None and len(command) <= limits.COMMAND_LENGTH:
            self._deliver(PageCommand(name, command, offered))

    def public_view(self) -> list[dict[str, object]]:
        return [
            {"name": name, "taken": name in self._holders, "connected": name in self._connected}
            for name in self._seats
        ]

    def private_view(self, token: str) -> dict[str, object]:
        name = self.seat_of(token)
        seat = self._seats[name] if name else self._guest
        own = self._private.get(token, SeatScreen())
        asked = {
            "name": name,
            "question": _buttons(seat),
            "reply": _buttons(own) or {"text": own.text},
            "took": self._answered.get(name or token),
        }
        if name is None:
            return asked | {"notice": self._notices.get(token, "")}
        # The screen may have been made for the phone that held the seat a moment ago.
        whisper = seat.whisper if seat.phone == self._numbers.get(token) else ""
        commands = [asdict(button) for button in seat.commands]
        return asked | {"whisper": whisper, "locked": seat.locked, "commands": commands}

    def _token_of(self, phone: Phone) -> str | None:
        if isinstance(phone, str):
            return self._holders.get(phone)
        return next((token for token, number in self._numbers.items() if number == phone), None)

    def _give(self, name: str, token: str) -> None:
        self.stand(token)
        self._holders[name] = token
        for waiting in (self._claims, self._notices):
            waiting.pop(token, None)


def _buttons(seat: SeatScreen) -> dict[str, object] | None:
    """Only what is named here is sent: a question also holds code words."""
    if not (question := seat.question):
        return None
    return {
        "id": question.id,
        "text": seat.text,
        "buttons": list(map(_button, question.options)),
        "more": list(map(_button, question.more)),
        "field": seat.field,
        "sealed": question.sealed,
        "shared": question.player is None,
    }


def _button(option: Option) -> dict[str, object]:
    label = option.label[:1].upper() + option.label[1:]
    return {"value": option.value, "label": label, "checked": option.tapping == "confirmed"}
