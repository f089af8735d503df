"""Two rivals who speak answer together, when the host has counted to three."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Publish
from assistant.dialogue.playing import moves
from assistant.dialogue.state import Go, Pending, State, Step
from assistant.engine.match import Move
from assistant.engine.question import BOTH, Option, Question
from assistant.engine.words import line
from assistant.presenting.narration import say, teach

Seats = tuple[int, int]

# Seconds after the count. Whoever hasn't spoken by then is asked.
_PATIENCE = 4
_MOST_FAILURES = 3
# Replies to "Who said clink?" which show that the two didn't differ.
_MISHEARD = ("nobody", "both")


def is_due(state: State, seats: Seats) -> bool:
    speak = all(s in state.people.humans and state.seats[s].name not in state.phones for s in seats)
    wanted = not state.choices.in_turn and state.play.failed_counts < _MOST_FAILURES
    return speak and wanted and state.can_hear and not (state.rivalry.count or state.rivalry.held)


def ask(state: State, seats: Seats, go_on: Go) -> Step:
    match, (player, rival) = state.play.match, (state.seats[seat].name for seat in seats)
    worded = state.presenter.word_for_both(match.questions()[0], match.view())
    question = replace(
        worded,
        options=_unpublished(worded.options),
        unlisted=_unpublished(worded.unlisted),
        player=player,
        rival=rival,
        lapses_after=_PATIENCE,
    )
    failed = partial(_failed, go_on)
    pending = Pending(question, partial(_answered, seats, go_on), missed=failed, lapsed=failed)
    return state.do(teach("lesson-at-once")).then(floor.ask, pending)


def in_turn(state: State) -> Step:
    """For the open question only."""
    return Step(state.with_rivalry(count="failed"))


def _unpublished(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """Whose answer it is depends on how it is given, so `_answered` publishes it."""
    return tuple(replace(option, provisional=True) for option in options)


def _failed(go_on: Go, state: State) -> Step:
    failures, heard = state.play.failed_counts + 1, state.floor.heard
    told = [say("gap-alone")] if heard and heard.gap == "alone" else []
    told.append(say("taking-turns" if failures < _MOST_FAILURES else "taking-turns-for-good"))
    return in_turn(state.with_play(failed_counts=failures)).do(*told).then(go_on)


def _answered(seats: Seats, go_on: Go, state: State, value: str) -> Step:
    """What is typed is the first player's, as in typed play."""
    event, asked = {"type": "heard", "value": value}, state.floor.current.question
    if not state.floor.heard:
        typed = [Publish({**event, "player": asked.player})] if value in asked.values else []
        return state.do(*typed).then(moves.make, Move(seats[0], value, "decision")).then(go_on)
    state, published = state.with_play(failed_counts=0), Publish({**event, "player": None})
    if BOTH in value:
        return state.do(published).then(_ask_who, seats, value.split(BOTH), go_on)
    # The sound was both of theirs, and goes with the second move.
    held = {seats[0]: (value, None), seats[1]: (value, state.floor.heard)}
    return state.with_rivalry(held=held, count="agreed").do(published).then(go_on)


def _ask_who(state: State, seats: Seats, said: list[str], go_on: Go) -> Step:
    """Before the result is out, nobody gains by lying."""
    (one, other), names = said, state.people.listed(seats, "or")
    named = {seat: state.people.option(seat) for seat in seats}
    asking = line(f"{state.presenter.prefix}-who-said", one=one, other=other, names=names)

    def answered(state: State, value: str) -> Step:
        if value in _MISHEARD:
            return in_turn(state).do(say("correcting-both")).then(go_on)
        held = {seat: (one if o.value == value else other, None) for seat, o in named.items()}
        return go_on(state.with_rivalry(held=held, count="differed"))

    offered, denials = tuple(named.values()), state.language.options("who-said", *_MISHEARD)
    help = line("help-who-said", one=one)
    question = Question("player", None, offered, denials, lines=(asking,), help=help)
    return floor.ask(state, Pending(question, answered))
