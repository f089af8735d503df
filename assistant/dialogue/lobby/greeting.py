"""The start of an evening: the welcome, the microphone check, and what is offered from before."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.asking import floor
from assistant.dialogue.lobby import choosing, enrolment
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.match import Seat
from assistant.engine.question import Question
from assistant.engine.words import line
from assistant.presenting.narration import say

_CHECK_SECONDS = 8


def begin(state: State) -> Step:
    plan = state.setup.plan
    state = replace(state, computers=plan.computers, choices=plan.choices, shelf=tuple(plan.shelf))
    phones = page.phones_are_invited(state)
    if phones or state.settings.page.enabled:
        return page.when_open(state, _greet, phones=phones)
    return _greet(state)


def _greet(state: State) -> Step:
    plan, memory = state.setup.plan, state.memory
    if plan.unfinished and plan.resume_at_once:
        count = len(state.games_to_go_back_to)
        told = [say("unfinished-several", n=count)] if count > 1 else []
        return state.do(*told).then(choosing.resume, plan.unfinished)
    if plan.players:
        return _seat_named(state, plan.players).then(_table_is_ready)
    welcomed = state.do(say("welcome-back" if memory.last_table else "welcome"))
    checking = state.can_hear and not memory.microphone_checked
    return welcomed.then(_check_microphone if checking else _offer_unfinished)


def _check_microphone(state: State) -> Step:
    def heard(state: State, _: str) -> Step:
        checked = state.with_memory(microphone_checked=True)
        return checked.do(say("microphone-works")).then(_offer_unfinished)

    def not_heard(state: State) -> Step:
        return state.do(say("microphone-silent")).then(_offer_unfinished)

    offered = state.language.options("hello")
    question = Question("hello", None, offered, lenient=True, lines=(line("say-hello"),))
    return _ask_first(state, floor.lapsing(Pending(question, heard), _CHECK_SECONDS, not_heard))


def _ask_first(state: State, pending: Pending) -> Step:
    return floor.ask(state, replace(pending, settles_the_table=True))


def _offer_unfinished(state: State) -> Step:
    match, count = state.setup.plan.unfinished, len(state.games_to_go_back_to)
    # The only one needs no mention if it is offered.
    told = state.do(*[say("unfinished-some", n=count)] if count > bool(match) else [])
    if not match:
        return told.then(_offer_table)
    title = state.setup.games[match.rules.name].title(state.language)
    who = state.language.lines.listed([seat.name for seat in match.seats])
    asking = line("offer-unfinished", game=title, who=who)
    resume = partial(choosing.resume, match=match)
    return told.then(_ask_first, floor.yes_or_no(state, asking, resume, _offer_table))


def _offer_table(state: State) -> Step:
    if state.settings.players:
        return _seat_named(state, state.settings.players).then(_ask_if_the_same)
    people = [seat for seat in state.memory.last_table if not seat.computer]
    if not people:
        return enrolment.enrol(state, _table_is_ready)
    return _ask_if_the_same(state.with_seats(people))


def _ask_if_the_same(state: State) -> Step:
    def same(state: State) -> Step:
        before = 0 if state.settings.players else sum(s.computer for s in state.memory.last_table)
        state = replace(state, computers=state.computers or before)
        return _table_is_ready(state.with_wording(practised=True))

    asking = line("same-table", who=state.people.listed())
    others = partial(choosing.new_table, when_done=_table_is_ready)
    return _ask_first(state, floor.yes_or_no(state, asking, same, others))


def _seat_named(state: State, names: Sequence[str]) -> Step:
    people, told = state.people, []
    for name in names:
        nickname = ""
        if other := people.clash(name):
            nickname = people.nickname()
            told.append(say("nickname-given", name=name, other=other, nickname=nickname))
        told += enrolment.warnings(state, name)
        people = people.joined_by(Seat(name, nickname=nickname))
    return state.with_seats(people.seats).do(*told)


def _table_is_ready(state: State) -> Step:
    game = state.wanted_game or state.setup.plan.game
    return choosing.begin_game(state, game) if game else choosing.choose_game(state)
