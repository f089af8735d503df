"""Keeps one player's words from changing another's game unchecked."""

from collections.abc import Mapping

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush
from assistant.dialogue.playing import moves, taking_back, turns
from assistant.dialogue.state import Go, State, Step
from assistant.engine.match import Match
from assistant.engine.question import Option
from assistant.engine.words import Line, Phrase, line
from assistant.presenting.narration import say

_CONSENT_SECONDS = 15


def if_agreed(state: State, change: Go, asking: Line) -> Step:
    """What changes a score needs the table's yes. One person alone needs nobody's."""
    changed = change(state)
    scores = [each.play.match.view().scores for each in (state, changed.state) if each.playing]
    if len(set(scores)) < 2 or len(state.people.humans) < 2:
        return changed

    def refused(state: State) -> Step:
        return state.do(say("result-stands"))

    consent = floor.lapsing(
        floor.yes_or_no(state, asking, change, refused), _CONSENT_SECONDS, refused
    )
    return floor.interrupt(state, consent).do(Hush(hold=True))


def correct(state: State, change: Go, asking: Line) -> Step:
    """The last answer. With the others' secrets out, its round is played again instead."""
    before, move = state.play.match.decisions()[0]
    if not taking_back.revealed_round(state, before, move):
        return if_agreed(state, change, asking)
    return state.do(Hush(hold=False)).then(taking_back.replay_round, before, move)


def out_of_turn(state: State, name: str, option: Option) -> Step:
    """An answer in the name of someone who wasn't asked. It waits for their turn, if it can."""
    seat, people = state.people.seat_of(name), state.people
    again = floor.back_from_interruption(state).then(floor.ask_again, in_full=True)
    again = again.do(Hush(hold=True))
    if seat is None or not state.under_way:
        return again
    if not state.presenter.may_answer_early(seat, state.play.match.view()):
        return again.do(say("not-your-turn", name=people.called(seat)))
    kept = again.state.with_play(early={**state.play.early, seat: option.value})
    return kept.do(*again.acts, say("answer-kept", name=people.called(seat)))


def ask_afresh(state: State, said: Phrase) -> Step:
    """ "Tom didn't say that": Tom is asked again, and the others' answers since then stand."""
    match, seat = state.play.match, state.people.seat_of(said.subject)
    recent = match.decisions()[: len(state.seats)]
    theirs = [
        (at, move) for at, move in recent if seat in (None, move.seat) and move.seat is not None
    ]
    if not theirs or (seat is not None and match.question_for(seat, -1) and theirs[0] != recent[0]):
        return state.do(say("nothing-to-undo"))
    before, move = theirs[0]
    assert move.seat is not None
    name = state.people.called(move.seat)

    def go_back(state: State) -> Step:
        hushed = state.do(Hush(hold=False))
        if taking_back.revealed_round(state, before, move):
            return hushed.then(taking_back.replay_round, before, move)
        earlier = moves.afresh(state).with_play(match=match.take_back(before))
        earlier = earlier.with_play(early=_answers_that_stand(earlier, match, before))
        asked = earlier.do(
            *hushed.then(moves.misheard, before).acts, say("asking-again", name=name)
        )
        return asked.then(turns.start).then(floor.give_context)

    return if_agreed(state, go_back, line("agree-to-ask-again", name=name))


def _answers_that_stand(earlier: State, match: Match, before: int) -> Mapping[int, str]:
    view, later = earlier.play.match.view(), match.moves_since(before + 1)
    return {
        move.seat: move.action
        for move in later
        if move.kind == "decision" and move.seat is not None
        if earlier.presenter.may_answer_early(move.seat, view)
    }
