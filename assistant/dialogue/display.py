"""Builds what the page shows, from views and the open questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.dialogue.effects import Show
from assistant.dialogue.state import State
from assistant.engine.question import Question
from assistant.presenting.screen import Button, PlayerCard, Screen, SeatScreen


def show(state: State, questions: Sequence[Question] | None = None) -> Show:
    """With those questions, or else with the open ones."""
    if questions is None:
        questions = [pending.question for pending in state.floor.open]
    if state.playing:
        active = [question.player for question in questions]
        screen = state.presenter.screen(state.play.match.view(), active)
        if screen.board is not None:
            screen = replace(screen, board={**state.play.picture, **screen.board})
    else:
        cards = tuple(PlayerCard(seat.name, computer=seat.computer) for seat in state.seats)
        screen = Screen(players=cards, winners=state.results[-1] if state.results else ())
    return _with_seats(state, screen, questions)


def moment(state: State, moves_made: int, picture: Mapping[str, object]) -> Show:
    """The table as it was after so many moves, so that the scores give nothing away."""
    screen = state.presenter.screen(state.play.match.view(after=moves_made), ())
    return _with_seats(state, replace(screen, board={**(screen.board or {}), **picture}), ())


def commands_for(state: State, seat: int) -> list[str]:
    if state.seats[seat].computer:
        return ["return"]
    if not state.under_way:
        return ["leave", "quit"]
    match, game = state.play.match, state.play.game
    changes = ["pass", *(["new-scene", "add-a-scene"] if match.scenes else [])]
    if match.is_adaptable:
        changes.append("keep-playing" if match.is_last_round else "last-round")
    ways = state.language.grammar.templates["secrets"] if "secrets" in game.choices else ()
    return [*changes, *ways, "restart", "switch", "leave", "quit"]


def _with_seats(state: State, screen: Screen, questions: Sequence[Question]) -> Show:
    asking = _text(state, questions[0]) if questions else ""
    saved = state.under_way and state.saving
    screen = replace(screen, question=asking, turn=state.floor.turn, saved=saved)
    # Whoever has left keeps their seat on the page, to come back to.
    people = (seat for seat, taken in enumerate(state.seats) if not taken.temperament)
    seats = {state.seats[seat].name: _seat(state, seat, questions) for seat in people}
    in_lobby = (state.enrolling or not state.under_way) and not state.floor.interrupted
    return Show(screen, seats, _asked(state, None, questions if in_lobby else ()))


def _seat(state: State, seat: int, questions: Sequence[Question]) -> SeatScreen:
    name, lines = state.seats[seat].name, state.language.lines
    phone, whisper, locked = state.phones.get(name), "", False
    if state.playing and phone is not None:
        # Anyone can tap a free seat, so holding one is no right to its secret.
        view = state.play.match.view(seat if state.sealed_on.get(name) == phone else None)
        whisper = state.presenter.whisper(seat, view, asking=bool(questions))
    if state.playing:
        locked = state.presenter.has_sealed(seat, state.play.match.view())
    commands = tuple(Button(c, lines.text(f"button-{c}")) for c in commands_for(state, seat))
    asked = _asked(state, name, questions)
    return replace(asked, whisper=whisper, phone=phone, locked=locked, commands=commands)


def _asked(state: State, name: str | None, questions: Sequence[Question]) -> SeatScreen:
    if not (own := next((question for question in questions if question.is_for(name)), None)):
        return SeatScreen()
    lines = state.language.lines
    text = lines.render(own.on_a_phone) if own.on_a_phone else _text(state, own)
    written = any(pending.typed and pending.question == own for pending in state.floor.open)
    return SeatScreen(own, text, field=lines.text(f"field-{own.field}") if written else "")


def _text(state: State, question: Question) -> str:
    return " ".join(map(state.language.lines.in_full, question.lines))
