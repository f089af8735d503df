"""Builds what the page shows, from views and the open questions."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.effects import Show
from assistant.dialogue.state import State, Step
from assistant.engine.question import Option, Question
from assistant.presenting.narration import Picture
from assistant.presenting.presenter import with_notes
from assistant.presenting.screen import Button, PlayerCard, Screen, SeatScreen


def show(state: State, questions: Sequence[Question] | None = None) -> Show:
    """With those questions, or else with the open ones."""
    if questions is None:
        questions = [pending.question for pending in state.floor.open]
    if state.playing:
        active = [name for question in questions for name in (question.player, question.rival)]
        screen = state.presenter.screen(state.play.match.view(), active)
    else:
        cards = tuple(PlayerCard(seat.name, computer=seat.computer) for seat in state.seats)
        screen = Screen(players=cards, winners=_last_winners(state))
    return _with_seats(state, screen, questions)


def now(state: State) -> Step:
    """For what is said next, after a change that no move has shown."""
    return state.do(show(state, ()))


def moment(state: State, moves_made: int, picture: Picture) -> Show:
    """The table as it was after so many moves, with as much of the next as has been told."""
    view = replace(state.play.match.view(after=moves_made), **picture.view)
    screen = with_notes(state.presenter.screen(view, ()), picture.notes)
    board = None if screen.board is None else {**screen.board, **picture.board}
    return _with_seats(state, replace(screen, board=board), ())


def farewell(state: State) -> Show:
    shown = show(state, ())
    heading = state.language.lines.text("heading-good-night")
    return replace(shown, screen=replace(shown.screen, heading=heading))


def commands_for(state: State, seat: int) -> list[str]:
    if state.seats[seat].computer:
        return ["return"]
    keeping = ["keep-scenes"] * bool(state.own_scenes)
    if not state.under_way:
        return [*keeping, "rename", "leave", "quit"]
    match, game = state.play.match, state.play.game
    changes = ["pass"]
    if match.scenes:
        teller = "read-them" if game.choices_in(match).made_up else "make-them-up"
        changes += ["new-scene", "add-a-scene", "make-one-up", teller, *keeping]
    if "duels" in state.presenter.commands and state.can_hear:
        changes.append("at-once" if state.choices.in_turn else "in-turn")
    if match.is_adaptable:
        changes.append("keep-playing" if match.is_last_round else "last-round")
    ways = state.language.grammar.templates["secrets"] if "secrets" in game.choices else ()
    return [*changes, *ways, "rename", "restart", "switch", "leave", "quit"]


def label(state: State, command: str) -> str:
    return state.language.lines.text(f"button-{command}")


def on_a_phone(state: State, question: Question, *, written: bool) -> SeatScreen:
    lines = state.language.lines
    text = lines.render(question.on_a_phone) if question.on_a_phone else _text(state, question)
    return SeatScreen(question, text, field=lines.text(f"field-{question.field}") * written)


def _last_winners(state: State) -> tuple[str, ...]:
    """For as long as the table is the one that played."""
    played = [seat for match in state.evenings_matches[-1:] for seat in match.seats]
    is_the_same = [seat for seat in played if not seat.computer] == [*state.seats]
    return state.results[-1] if state.results and is_the_same and not state.enrolling else ()


def _with_seats(state: State, screen: Screen, questions: Sequence[Question]) -> Show:
    in_lobby = bool(state.enrolling) or not state.under_way
    screen = replace(
        screen,
        question=_text(state, questions[0]) if questions else "",
        turn=state.floor.turn,
        saved=state.under_way and state.saving,
        inviting=in_lobby or state.floor.turn < state.inviting_until,
        voiced=state.settings.voice.enabled and not state.setup.typed_only,
    )
    if not (state.page or state.phones):
        return Show(screen, {})
    # Whoever has left keeps their seat on the page, to come back to.
    people = (seat for seat, taken in enumerate(state.seats) if not taken.temperament)
    seats = {state.seats[seat].name: _seat(state, seat, questions) for seat in people}
    for_guests = questions if in_lobby and not state.floor.interrupted else ()
    return Show(screen, seats, _asked(state, None, for_guests))


def _seat(state: State, seat: int, questions: Sequence[Question]) -> SeatScreen:
    name = state.seats[seat].name
    phone, whisper, locked = state.phones.get(name), "", False
    if state.playing and phone is not None:
        # Anyone can tap a free seat, so holding one is no right to its secret.
        view = state.play.match.view(seat if state.sealed_on.get(name) == phone else None)
        whisper = state.presenter.whisper(seat, view, asking=bool(questions))
    if state.playing:
        locked = state.presenter.has_sealed(seat, state.play.match.view())
    commands = tuple(Button(c, label(state, c)) for c in commands_for(state, seat))
    asked = _asked(state, name, questions)
    return replace(asked, whisper=whisper, phone=phone, locked=locked, commands=commands)


def _asked(state: State, name: str | None, questions: Sequence[Question]) -> SeatScreen:
    def tappable(options: Sequence[Option]) -> tuple[Option, ...]:
        return tuple(option for option in options if option.can_be_tapped_by(name))

    if not (own := next((question for question in questions if question.is_for(name)), None)):
        return SeatScreen()
    written = any(pending.typed and pending.question == own for pending in state.floor.open)
    offered = replace(own, options=tappable(own.options), more=tappable(own.more))
    return on_a_phone(state, offered, written=written)


def _text(state: State, question: Question) -> str:
    return " ".join(map(state.language.lines.in_full, question.lines))
