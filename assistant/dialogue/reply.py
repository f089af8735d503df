"""Turns a step into effects, always in one order: hush, narration, and then the open question."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from assistant.dialogue import display
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import (
    Ask,
    Continue,
    Effect,
    Hush,
    Listen,
    Private,
    Remember,
    Say,
    SettleClaim,
    Show,
)
from assistant.dialogue.state import Act, Due, State, Step
from assistant.dialogue.wording import put_in_words
from assistant.engine.question import Delivery, Question
from assistant.presenting.narration import Interval, Tell
from assistant.presenting.screen import SeatScreen

# Typing, above all with a screen reader, takes longer than speaking.
_TYPED_PATIENCE = 3


def reply(before: State, step: Step) -> tuple[State, list[Effect]]:
    holds = [act.hold for act in step.acts if isinstance(act, Hush)]
    state, narration = _worded(step.state, (a for a in step.acts if not isinstance(a, Hush)))
    moved_on = state.floor.turn != before.floor.turn
    state = _with_lessons_remembered(_kept_for_repeat(state, narration, moved_on=moved_on))
    narration = _with_replies_to_phones(narration, moved_on=moved_on)
    meanwhile: list[Effect] = []
    asking: list[Effect] = []
    if due := state.floor.due:
        question = floor.for_the_ears(state, state.floor.current.question)
        only_commands = floor.listening_to(state, Question("", None, (), id=question.id))
        meanwhile = [Listen(only_commands)]
        state, asking = _put(state, question, due)
    narration = list(_with_intervals(state, narration, can_wait=bool(due) and state.can_hear))
    return state, [
        *([Hush(hold=all(holds))] if holds else []),
        *meanwhile,
        # Narration that was cut into is older than anything new.
        *([Continue()] if moved_on else []),
        *narration,
        *asking,
        *_dropped(before, state, narration),
        *([Remember(before.memory, state.memory)] if state.memory != before.memory else []),
    ]


def _dropped(before: State, after: State, done: list[Effect]) -> list[Effect]:
    waiting = [pending.if_dropped for pending in after.floor.stack]
    settled = any(isinstance(effect, SettleClaim) for effect in done)
    was = (pending.if_dropped for pending in before.floor.stack[: -1 if settled else None])
    return [effect for effect in was if effect and effect not in waiting]


def _with_replies_to_phones(narration: list[Effect], *, moved_on: bool) -> list[Effect]:
    """If play goes on, what comes of that is left to the captions."""
    ours = takewhile(lambda effect: not (moved_on and isinstance(effect, Show)), narration)
    told = SeatScreen(text=" ".join(effect.text for effect in ours if isinstance(effect, Say)))
    return [
        replace(effect, screen=effect.screen or told) if isinstance(effect, Private) else effect
        for effect in narration
    ]


def _with_intervals(state: State, narration: list[Effect], *, can_wait: bool) -> Iterator[Effect]:
    for effect in narration:
        if not isinstance(effect, Interval):
            yield effect
        elif can_wait:
            go_on, id = state.language.options("talk"), state.floor.current.question.id
            talk = Question("talk", None, go_on, delivery=Delivery.TALK, id=id)
            yield Interval(floor.listening_to(state, talk))


def _put(state: State, question: Question, due: Due) -> tuple[State, list[Effect]]:
    quiet = state.floor.held
    aloud = not quiet and (due.aloud or due.in_full or not question.unspoken)
    lines = (Tell(line, "question") for line in question.lines if aloud)
    state, said = _worded(state, lines, in_full=due.in_full)
    go_on = Continue(due.skipping_lessons, due.skipping_line)
    return state.with_floor(due=None, waiting=False), [
        *([] if state.floor.interrupted or quiet else [go_on]),
        # Buttons appear as the question starts, just when the ears open.
        display.show(state),
        Listen(question),
        *said,
        Ask(question, state.floor.stack[0].question.sealed, _patience(state, question)),
    ]


def _patience(state: State, question: Question) -> float | None:
    now = state.floor
    if now.paused or now.held or (now.reminded and not question.lapses_after):
        return None
    if question.delivery is Delivery.STORY and state.can_hear:
        # The listener tells when the table has fallen silent.
        return None
    seconds = question.lapses_after or state.settings.host.reminder_seconds
    return seconds * (_TYPED_PATIENCE if state.setup.typed_only else 1)


def _worded(
    state: State, acts: Iterable[Act], *, in_full: bool = False
) -> tuple[State, list[Effect]]:
    lines, manner, seed = state.language.lines, state.settings.host, state.setup.seed
    wording, effects = put_in_words(state.wording, acts, lines, manner, seed, in_full=in_full)
    return replace(state, wording=wording), effects


def _kept_for_repeat(state: State, narration: list[Effect], *, moved_on: bool) -> State:
    said = tuple(e for e in narration if isinstance(e, Say) and e.kind != "question")
    if moved_on:
        return replace(state, story=said, reply=())
    return replace(state, reply=said or state.reply)


def _with_lessons_remembered(state: State) -> State:
    if not state.playing:
        return state
    taught = dict(state.memory.taught)
    for name in (seat.name for seat in state.play.match.seats if not seat.computer):
        taught[name] = taught.get(name, frozenset()) | state.wording.taught
    return state.with_memory(taught=taught)
