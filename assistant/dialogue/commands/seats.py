"""The commands about one player: joining late, stepping out, and what the real box shows."""

from functools import partial
from itertools import takewhile

from assistant.dialogue.asking import floor
from assistant.dialogue.commands import pausing
from assistant.dialogue.lobby import choosing, enrolment, shelf, starting
from assistant.dialogue.playing import moves, rivals, turns
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.match import Move
from assistant.engine.question import Question
from assistant.engine.rules import BACK, SKIP, seat_of
from assistant.engine.words import Line, Phrase, line
from assistant.presenting.narration import Tell, say


def about(state: State, said: Phrase) -> Step:
    """ "I'm green" is most likely from whoever is being asked. Leaving is worth making sure."""
    asked = state.floor.stack[0].question.player if said.value != "leave" else None
    seat = state.people.seat_of(said.subject or asked)
    return _ask_who(state, said.value) if seat is None else _carry_out(state, seat, said.value)


def check(state: State, said: Phrase) -> Line | None:
    """Before a player leaves, or is given enough to win."""
    name, score = said.subject, said.value.removeprefix("has-")
    if name and state.playing and score.isdigit() and int(score) >= state.play.match.rules.goal:
        return line("confirm-has", name=name, n=int(score))
    return line("confirm-leave", name=name) if name and said.value == "leave" else None


def stranger(state: State, said: Phrase) -> Step:
    unknown = say("not-playing", name=said.subject or "")
    return state.do(unknown, say("players", who=state.people.listed(), n=len(state.seats)))


def check_latecomer(state: State, said: Phrase) -> Line | None:
    if said.subject:
        return line("confirm-latecomer", name=said.subject)
    return None if state.enrolling else line("confirm-anyone-late")


def latecomer(state: State, said: Phrase) -> Step:
    name = said.subject
    if not state.under_way:
        return choosing.add_player(state, name, partial(latecomer, said=said))
    if refusal := why_nobody_can_join(state):
        return state.do(Tell(refusal))
    return enrolment.enrol_one(state, starting.seat_latecomers, name)


def why_nobody_can_join(state: State) -> Line | None:
    if not state.under_way:
        is_full = len(state.people.humans) >= state.setup.games.most_players
        return line("table-full") if is_full else None
    if not state.play.match.is_adaptable:
        return line("not-in-this-game")
    is_full = len(state.seats) >= state.play.game.rules.most
    return line("no-room", n=len(state.seats)) if is_full else None


def check_skip(state: State, said: Phrase) -> Line | None:
    name = said.subject or state.floor.stack[0].question.player
    return line("confirm-pass", name=name) if name and state.under_way else None


def skip(state: State, said: Phrase) -> Step:
    if not state.under_way:
        return state.do(say("between-games"))
    match, people = state.play.match, state.people
    seat = people.seat_of(said.subject or state.floor.stack[0].question.player)
    if seat is None:
        return state.do(say("anyones-turn"))
    name = people.called(seat)
    asked = match.question_for(seat, -1) or rivals.question_for(state, seat)
    if not asked and (match.is_skipping(seat) or _was_just_skipped(state, seat)):
        return state.do(say("skipped-already", name=name))
    if match.can_skip(seat):
        later = [] if asked or match.current_round else [say("will-skip", name=name)]
        return state.do(*later).then(turns.amend, seat, SKIP)
    if asked and asked.needs_a_person:
        return state.do(say("cannot-do-without", name=name))
    if asked:
        return state.do(say("standing-in", name=name)).then(turns.stand_in, asked)
    return state.do(say("cannot-skip", name=name))


def _was_just_skipped(state: State, seat: int) -> bool:
    """Nobody has answered since."""
    latest = (move for _, move in state.play.match.decisions())
    amendments = takewhile(lambda move: move.kind == "amendment", latest)
    theirs = next((move.action for move in amendments if move.seat == seat), None)
    return theirs == SKIP


def _cancel_skip(state: State, seat: int) -> Step:
    match, name = state.play.match, state.people.called(seat)
    before, skip = match.moves_made - 1, Move(seat, SKIP, "amendment")
    back = state.do(say("not-skipping", name=name))
    if match.moves_since(before) == [skip] and not match.revealed_round(before, skip):
        earlier = moves.afresh(state).with_play(match=match.take_back(before))
        return earlier.do(*back.acts).then(turns.advance).then(floor.give_context)
    if match.is_skipping(seat):
        return back.then(turns.amend, seat, BACK)
    return state.do(say("returned", name=name))


def rename(state: State, said: Phrase) -> Step:
    seat = state.people.seat_of(said.subject)
    if seat not in state.people.humans or seat is None:
        return state.do(say("is-a-computer", name=said.subject or ""))
    return choosing.rename(state, seat, next(iter(said.given), None))


def _ask_who(state: State, what: str) -> Step:
    def answered(state: State, value: str) -> Step:
        seat = seat_of(value)
        if seat is None:
            return Step(state)
        return pausing.still_paused(partial(_carry_out, seat=seat, what=what), state)

    offered, no = state.people.anyone_or_nobody(), state.language.options("yes-no", "no")
    asking = line("who-leaves" if what == "leave" else "who-said-that")
    question = Question("player", None, offered, no, lines=(asking,))
    return floor.interrupt(state, floor.lapsing(Pending(question, answered)))


def _carry_out(state: State, seat: int, what: str) -> Step:
    people = state.people
    name, here = people.called(seat), seat in people.humans
    if not state.playing or (state.play.match.winners and what != "return"):
        return choosing.unseat(state, seat) if what == "leave" else state.do(say("between-games"))
    if what == "leave" and people.humans == [seat]:
        return choosing.leave(state)
    if what == "leave" and here:
        return state.do(say("left", name=name)).then(_hand_over, seat, computer=True)
    if what == "return" and not here and not people.seats[seat].temperament:
        return state.do(say("returned", name=name)).then(_hand_over, seat, computer=False)
    if what == "return" and here:
        return _cancel_skip(state, seat)
    if what in ("leave", "return"):
        return state.do(say("is-a-computer", name=name))
    return turns.amend(state, seat, what)


def _hand_over(state: State, seat: int, *, computer: bool) -> Step:
    match = state.play.match.hand_over(seat, computer=computer)
    # A typed script has no line for a choice that the computer has made.
    if not computer and (state.can_hear or match.seats[seat].name in state.phones):
        match = match.without_sealed_move(seat, "automatic") or match
    state = moves.afresh(state).with_play(match=match).with_seats(match.seats)
    return shelf.note_who_is_present(state).then(turns.advance)
