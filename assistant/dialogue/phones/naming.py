"""A phone's owner settles on a name that the table can use, to join with or in place of theirs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from assistant.dialogue.effects import ClaimSeat, Phone
from assistant.dialogue.phones import private, waiting
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.match import Seat
from assistant.engine.question import Option, Question
from assistant.engine.words import Line, line
from assistant.language.interpreter import exact
from assistant.language.introductions import names_in
from assistant.presenting.people import People, is_taken
from assistant.settings.values import MAX_NAME


@dataclass(frozen=True)
class Naming:
    phone: Phone
    take: Callable[[State, Seat], Step]

    def ask(self, state: State, asking: Line, **offers: Seat) -> Step:
        """For a name in the field, or for one of the `offers`, by the ids of their buttons."""
        lines, people = state.language.lines, self._others(state)

        def button(id: str, seat: Seat) -> Option:
            return Option(id, label=lines.text(f"button-{id}", name=people.would_call(seat)))

        def answered(state: State, value: str) -> Step:
            if value == "mine":
                return state.do(ClaimSeat(self.phone, offers[value].name))
            return self.settle(state, offers[value]) if value in offers else Step(state)

        offered = (*(button(*offer) for offer in offers.items()), private.cancel(state))
        question = Question("name", None, offered, lines=(asking,), field="other-name")
        return private.ask(state, self.phone, Pending(question, answered, self.written))

    def ask_for_another(self, state: State, asking: Line, **offers: Seat) -> Step:
        return self.ask(state, asking, **offers, nickname=Seat(self._others(state).nickname()))

    def written(self, state: State, text: str) -> Step:
        language, people = state.language, self._others(state)
        if exact(text, language.grammar.phrases_for("enrol", "nickname")):
            return self.ask_for_another(state, line("pick-a-nickname"))
        # In a field for a name, any one word is a name.
        names = names_in(text, language) or [text] * text.isalpha()
        if len(names) != 1 or not 0 < len(name := names[0].strip()) <= MAX_NAME:
            return self.ask_for_another(state, line("just-your-name", n=MAX_NAME))
        name = capitalised(name)
        if not is_taken(name, people.names) and (other := people.clash(name)):
            clashes = line("name-clashes", name=name, other=other)
            nicknamed = Seat(name, nickname=people.nickname())
            return self.ask(state, clashes, nickname=nicknamed, anyway=Seat(name))
        return self.settle(state, Seat(name))

    def settle(self, state: State, seat: Seat) -> Step:
        """Somebody else may have taken the name since it was offered."""
        people = self._others(state)
        if not (other := people.namesake(seat)):
            if waiting.is_free(state):
                return self.take(state, seat)
            later = partial(self.settle, seat=seat)
            return waiting.keep(state, self.phone, people.would_call(seat), later)
        if not is_taken(seat.name, [other.name]):
            return self.written(state, seat.name) if seat.nickname else self._taken(state, other)
        may_be_theirs = isinstance(self.phone, int) and not other.temperament
        return self._taken(state, other, **{"mine": other} if may_be_theirs else {})

    def _taken(self, state: State, other: Seat, **offers: Seat) -> Step:
        taken = line("name-taken", name=state.people.would_call(other))
        return self.ask_for_another(state, taken, **offers)

    def _others(self, state: State) -> People:
        return replace(state.people, seats=tuple(s for s in state.seats if s.name != self.phone))


def capitalised(name: str) -> str:
    return name.title() if name.islower() else name
