"""Undo from a phone, where the host knows who is asking."""

from dataclasses import replace

from assistant.dialogue.asking import floor
from assistant.dialogue.commands import changes
from assistant.dialogue.phones import private
from assistant.dialogue.playing import turns
from assistant.dialogue.state import State, Step
from assistant.engine.words import Line, line
from assistant.presenting.narration import say

_CONSENT_SECONDS = 15


def undo_for(state: State, name: str) -> Step:
    """Their own answer is theirs to take back. Anything more needs the table's yes."""
    again, seat = floor.ask_again(state, in_full=True), state.people.seat_of(name)
    if state.floor.paused or any(pending.question.not_for for pending in state.floor.stack):
        return again.then(private.tell, name, line("not-just-now"))
    if state.playing and (without := state.play.match.without_sealed_move(seat)):
        # With new code words, but with everyone else's buttons as they were.
        undone = replace(state, shuffles=state.shuffles + 1).with_play(match=without)
        return (
            undone.do(say("undone-for", name=name))
            .then(turns.advance)
            .then(floor.ask_again, aloud=True)
        )
    if state.people.humans == [seat] or not (asking := _what_is_at_stake(state, name)):
        return again.then(changes.undo)

    def agreed(state: State) -> Step:
        return private.tell(state, name, line("undone")).then(changes.undo)

    def refused(state: State) -> Step:
        return private.tell(state, name, line("table-said-no"))

    consent = floor.yes_or_no(state, asking, agreed, refused)
    consent = replace(consent, question=replace(consent.question, not_for=name))
    asked = private.tell(state, name, line("asking-the-table"))
    return asked.then(floor.interrupt, floor.lapsing(consent, _CONSENT_SECONDS, refused))


def _what_is_at_stake(state: State, name: str) -> Line | None:
    people = state.people
    if not state.playing:
        last = people.names[-1] if state.enrolling and state.seats else name
        return None if last == name else line("may-unseat", name=name, whose=last)
    if not (decisions := state.play.match.decisions()):
        return None
    before, move = decisions[0]
    if state.play.match.revealed_round(before, move):
        return line("may-replay", name=name)
    if move.seat is None:
        return line("may-undo-last", name=name)
    whose = people.names[move.seat]
    return None if whose == name else line("may-undo", name=name, whose=people.called(move.seat))
