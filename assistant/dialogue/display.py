"""Builds what the page shows, from views and the open questions."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.effects import Show
from assistant.dialogue.state import State
from assistant.engine.question import Question
from assistant.presenting.screen import PlayerCard, Screen, SeatScreen


def show(state: State, questions: Sequence[Question] | None = None) -> Show:
    """With those questions, or else with the open ones."""
    if questions is None:
        questions = [pending.question for pending in state.floor.open]
    if state.playing:
        active = [question.player for question in questions]
        screen = state.presenter.screen(state.play.match.view(), active)
    else:
        screen = Screen(players=tuple(PlayerCard(s.name, computer=s.computer) for s in state.seats))
    seats = {state.seats[seat].name: _seat(state, seat, questions) for seat in state.people.humans}
    return Show(replace(screen, question=_text(state, questions[0]) if questions else ""), seats)


def _seat(state: State, seat: int, questions: Sequence[Question]) -> SeatScreen:
    name = state.seats[seat].name
    phone, whisper, text = state.phones.get(name), "", ""
    if state.playing and phone is not None:
        # Anyone can tap a free seat, so holding one is no right to its secret.
        view = state.play.match.view(seat if state.sealed_on.get(name) == phone else None)
        whisper = state.presenter.whisper(seat, view, asking=bool(questions))
    own = next((question for question in questions if question.player in (name, None)), None)
    if own:
        text = state.language.lines.render(own.on_a_phone) if own.on_a_phone else _text(state, own)
    return SeatScreen(own, text, whisper, phone)


def _text(state: State, question: Question) -> str:
    return " ".join(map(state.language.lines.in_full, question.lines))
