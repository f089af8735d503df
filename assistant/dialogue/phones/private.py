"""Questions and replies that one phone alone is shown. None of them takes the floor."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue import display
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Phone, Private
from assistant.dialogue.inputs import Tap
from assistant.dialogue.state import Go, Pending, State, Step
from assistant.engine.question import Option, Question
from assistant.engine.words import Line, Meaning, line
from assistant.presenting.screen import SeatScreen


def ask(state: State, phone: Phone, pending: Pending) -> Step:
    """In place of whatever that phone was being asked."""
    id = state.floor.last_id + 1
    pending = replace(pending, question=replace(pending.question, id=id))
    state = replace(state.with_floor(last_id=id), private={**state.private, phone: pending})
    screen = display.on_a_phone(state, pending.question, written=bool(pending.typed))
    return state.do(Private(phone, screen))


def cancel(state: State) -> Option:
    return Option("cancel", label=state.language.lines.text("button-cancel"))


def with_a_way_out(state: State, asking: Line, field: str = "name") -> Pending:
    """Its only button is "Cancel"."""
    question = Question("private", None, (cancel(state),), lines=(asking,), field=field)
    return Pending(question, lambda state, _: Step(state))


def tell(state: State, phone: Phone, *told: Line) -> Step:
    text = " ".join(map(state.language.lines.render, told))
    return forget(state, phone).do(Private(phone, SeatScreen(text=text)))


def show_the_reply(state: State, phone: Phone) -> Step:
    """What the host is about to say to the table."""
    return forget(state, phone).do(Private(phone))


def forget(state: State, phone: Phone | None) -> State:
    return replace(state, private={p: asked for p, asked in state.private.items() if p != phone})


def asked_of(state: State, tap: Tap) -> Phone | None:
    asked = state.private.items()
    return next((phone for phone, each in asked if each.question.id == tap.question_id), None)


def answer(state: State, phone: Phone, tap: Tap) -> Step:
    pending = state.private[phone]
    take = pending.typed if tap.written else pending.answered
    if not take or not (tap.written or pending.question.option_for(tap.value)):
        return Step(state)
    return tell(state, phone).then(take, tap.value)


def confirm(state: State, name: str, asking: Line, meaning: Meaning, go: Go) -> Step:
    """Whoever else has asked for the same thing need not answer, once it is done."""

    def yes(state: State) -> Step:
        return _withdraw(state, lambda other: other.confirms == meaning).then(go)

    asked = line("confirm-on-a-phone", name=name, question=state.language.lines.render(asking))
    return ask(state, name, replace(floor.yes_or_no(state, asked, yes), confirms=meaning))


def withdraw_confirmations(state: State) -> Step:
    """They were about a game or a round that is over."""
    return _withdraw(state, lambda pending: pending.confirms is not None)


def _withdraw(state: State, is_outdated: Callable[[Pending], bool]) -> Step:
    step = Step(state)
    for phone in [phone for phone, pending in state.private.items() if is_outdated(pending)]:
        step = step.then(tell, phone, line("overtaken"))
    return step
