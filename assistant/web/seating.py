"""Which phone holds which seat, and what a seat may see and do. A phone is known by its token."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass

from assistant.dialogue.effects import Outcome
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
        # The name that a phone has given, whose seat it gets once there is one.
        self._joining: dict[str, str] = {}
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
        self._seats, self._guest = seats, guest
        free = {name.casefold(): name for name in seats if name not in self._holders}
        for token, wanted in list(self._joining.items()):
            if name := free.pop(wanted.casefold(), None):
                self._give(name, token)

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

    def join(self, token: str, name: str) -> None:
        name = clean_text(name)
        known = next((seat for seat in self._seats if seat.casefold() == name.casefold()), None)
        if self.seat_of(token) or not 0 < len(name) <= limits.NAME_LENGTH:
            return
        if known and known not in self._holders:
            self._give(known, token)
            return
        # A name that was given up between games is free again.
        self._holders = {
            n: held for n, held in self._holders.items() if n in self._seats or n != name
        }
        self._joining[token] = name
        self._deliver(Newcomer(name))

    def settle(self, claim_id: int, outcome: Outcome) -> None:
        token = next((token for token, claim in self._claims.items() if claim.id == claim_id), None)
        if token is None:
            return
        name = self._claims.pop(token).name
        if outcome != "granted":
            self._notices[token] = outcome
            return
        if name in self._holders:
            self._notices[self._holders[name]] = "moved"
        self._give(name, token)

    def stand(self, token: str) -> None:
        self._holders = {name: held for name, held in self._holders.items() if held != token}

    def tap(self, token: str, question_id: int, value: str, *, written: bool = False) -> None:
        name = self.seat_of(token)
        screen, who = self._seats[name] if name else self._guest, name or token
        question = screen.question
        if not question or question.id != question_id or self._answered.get(who) == question_id:
            return
        if written and screen.field and 0 < len(value) <= limits.COMMAND_LENGTH:
            self._deliver(Tap(question_id, name, clean_text(value), written=True))
        elif not written and any(value == each.value for each in question.options + question.more):
            self._answered[who] = question_id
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
        asked = {
            "name": name,
            "question": _buttons(seat),
            "took": self._answered.get(name or token),
        }
        if name is None:
            return asked | {"notice": self._notices.get(token, "")}
        # The screen may have been made for the phone that held the seat a moment ago.
        whisper = seat.whisper if seat.phone == self._numbers.get(token) else ""
        commands = [asdict(button) for button in seat.commands]
        return asked | {"whisper": whisper, "locked": seat.locked, "commands": commands}

    def _give(self, name: str, token: str) -> None:
        self.stand(token)
        self._holders[name] = token
        for waiting in (self._claims, self._notices, self._joining):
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


def _button(option: Option) -> dict[str, str]:
    return {"value": option.value, "label": option.label[:1].upper() + option.label[1:]}
