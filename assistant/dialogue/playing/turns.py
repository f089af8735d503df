"""Plays on until a person is needed, and asks them."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import display, page
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush, Save
from assistant.dialogue.playing import counting, moves, rivals, scenes
from assistant.dialogue.state import Correctable, Pending, State, Step
from assistant.engine.match import Move
from assistant.engine.question import Question
from assistant.engine.rules import NOBODY, seat_action, who_starts
from assistant.presenting.game import Outlook
from assistant.presenting.narration import say


def start(state: State) -> Step:
    ending = [say("still-last-round")] if state.play.match.is_last_round else []
    return moves.publish_scores(state).do(*ending).then(advance)


def resume(state: State) -> Step:
    presenter, view = state.presenter, state.play.match.view()
    left = [n for n, seat in enumerate(state.seats) if seat.computer and not seat.temperament]
    standing_in = [say("i-play", who=state.people.listed(left))] if left else []
    recap = state.do(*standing_in, presenter.scores(view), *presenter.whereabouts(view))
    return recap.then(start).then(floor.give_context)


def amend(state: State, seat: int, correction: str) -> Step:
    return moves.make(moves.afresh(state), Move(seat, correction, "amendment")).then(advance)


def stand_in(state: State, question: Question) -> Step:
    move = replace(_computers_move(state, question), kind="decision")
    if move.seat is not None and move.seat in rivals.waited_for(state):
        return advance(rivals.hold(state, move.seat, move.action))
    return moves.make(state, move).then(advance)


def phones_changed(state: State) -> Step:
    """A sealed choice or a count is put differently to someone with a phone."""
    main = state.floor.main
    if not state.floor.interrupted and rivals.need_asking_again(state):
        return _ask(state).do(Hush(hold=True))
    if main and main.sealed and not state.floor.interrupted:
        first, *beside = _pending(state)
        if first.question != main:
            return _ask(state).do(Hush(hold=True))
        state = floor.ask_beside(state, beside).state
    return state.do(display.show(state))


def advance(state: State) -> Step:
    step = Step(state)
    while True:
        if rivals.waited_for(step.state):
            return step.then(_wait).then(save)
        if question := rivals.answered_already(step.state):
            step = step.then(rivals.play_held, question)
        elif move := _unasked_move(step.state):
            step = step.then(moves.make, move)
        elif question := _answered_early(step.state):
            step = step.then(_take_early_answer, question)
        else:
            return step.then(_wait).then(save)


def _answered_early(state: State) -> Question | None:
    early, questions = state.play.early, state.play.match.questions()
    return next((q for q in questions if q.seat in early and not q.sealed), None)


def _take_early_answer(state: State, question: Question) -> Step:
    assert question.seat is not None
    early, worded = dict(state.play.early), _worded(state, question)
    option = worded.option_for(early.pop(question.seat))
    taken = Step(state.with_play(early=early))
    if not option:
        return taken
    heard = taken.then(floor.publish_heard, worded, option)
    return heard.then(moves.make, Move(question.seat, option.value, "decision"))


def _wait(state: State) -> Step:
    state = replace(state, enrolling=None).with_floor(correctable=_correctable(state))
    if not state.play.match.questions():
        return state.play.when_over(state)
    # A table that has given up its phones in mid-round needs them until that round is over.
    done_with_phones = state.choices.phones is False and not state.play.opened
    return page.close_to_phones(state, _ask) if done_with_phones else _ask(state)


def save(state: State) -> Step:
    records = state.play.match.records
    if not (unsaved := records[state.play.saved :]):
        return Step(state)
    return state.with_play(saved=len(records)).do(Save(state.play.match.id, unsaved))


def _unasked_move(state: State) -> Move | None:
    match, humans = state.play.match, state.people.humans
    for question in match.questions():
        seat = question.seat
        if len(humans) < 2 and question == who_starts(len(match.seats)):
            return Move(None, seat_action(humans[0]) if humans else NOBODY, "automatic")
        if action := state.presenter.automatic(question, match.view()):
            return Move(seat, action, "automatic")
        if seat is None and not humans:
            return Move(None, question.values[0], "automatic")
        if seat is not None and seat not in humans and not (question.needs_a_person and humans):
            return _computers_move(state, question)
    return None


def _computers_move(state: State, question: Question) -> Move:
    match, seat = state.play.match, question.seat
    assert seat is not None
    temperament = match.seats[seat].temperament
    outlook = Outlook(
        temperament, scenes.leaning(state) if temperament else "", state.choices.skill
    )
    action = state.play.game.computer(match.view(seat), question, outlook, match.computers_chance())
    return Move(seat, action, "automatic")


def _ask(state: State) -> Step:
    if rivals.waited_for(state):
        return rivals.ask(state.with_play(opened=True), advance)
    match, (main, *beside) = state.play.match, _pending(state)
    introduced = state.presenter.introduce(match.questions()[0], match.view())
    asked = state.with_play(opened=True).do(*introduced).then(floor.ask, main, beside)
    return asked.then(floor.ask_again, aloud=not state.play.opened)


def _pending(state: State) -> list[Pending]:
    """The keyboard goes to the first who has no phone, and failing that to whoever is first."""
    questions = (_worded(state, question) for question in state.play.match.questions())
    ordered = sorted(questions, key=lambda question: question.player in state.phones)
    return [_waiting_for(floor.as_asked_before(state, question)) for question in ordered]


def _worded(state: State, question: Question, after: int = -1) -> Question:
    seat = None if question.seat is None else state.seats[question.seat]
    player = seat.name if seat and not (seat.computer and question.needs_a_person) else None
    return replace(
        state.presenter.word(question, state.play.match.view(after=after)), player=player
    )


def _waiting_for(question: Question) -> Pending:
    answered = partial(_answer, question.seat)
    if question.default is None:
        return Pending(question, answered)
    without = partial(_go_without, Move(question.seat, question.default, "automatic"))
    return Pending(question, answered, missed=without, lapsed=without)


def _answer(seat: int | None, state: State, action: str) -> Step:
    # Other people's buttons must not blink while they are choosing.
    questions = (pending.question for pending in state.floor.open)
    others = [question for question in questions if question.sealed and question.seat != seat]
    move = Move(seat, action, "decision")
    return moves.make(state, move, still_open=others, heard=state.floor.heard).then(advance)


def _go_without(default: Move, state: State) -> Step:
    return moves.make(state, default).then(advance)


def _correctable(state: State) -> Correctable | None:
    match = state.play.match
    for before, move in match.decisions():
        question = match.question_for(move.seat, before)
        if question and question.default:
            continue
        if move.kind != "decision" or not question or question.sealed or len(question.options) < 2:
            break
        if match.revealed_round(before, move):
            break
        worded = _worded(state, question, before)
        if (rivalry := state.play.rivalry).ends_a_count(before):
            # It can't tell which of the two is correcting.
            again = partial(_ask_both_again, rivalry.after)
            return Correctable(replace(worded, player=None), "", again)
        if question.seat is None:
            # Whoever has joined since was no answer then.
            options = tuple(o for o in worded.options if question.option_for(o.value))
            worded = replace(worded, options=options)
        return Correctable(worded, move.action, partial(_correct, before, move.seat))
    return None


def _ask_both_again(before: int, state: State, _: str) -> Step:
    earlier = moves.afresh(state).with_play(match=state.play.match.take_back(before))
    return counting.in_turn(earlier).do(say("correcting-both")).then(start)


def _correct(before: int, seat: int | None, state: State, action: str) -> Step:
    if seat is None:
        sorry = say("correcting")
    else:
        sorry = say("correcting-for", name=state.people.called(seat))
    move = Move(seat, action, "decision")
    taken_back = moves.misheard(moves.afresh(state), before).do(sorry)
    return taken_back.then(moves.make, move, before).then(advance)
