"""Answers the table's questions about who has what, who said what, and why."""

from assistant.dialogue.lobby import choosing
from assistant.dialogue.state import State, Step
from assistant.engine.words import Phrase
from assistant.presenting.narration import say


def score(state: State, said: Phrase) -> Step:
    if not state.playing:
        return choosing.say_tally(state)
    presenter, view = state.presenter, state.play.match.view()
    if said.detail in ("winner", "leader") and view.winners:
        return state.do(presenter.won(view.winners, view))
    match said.detail:
        case "winner":
            return why(state, said).then(_at_one_end, "leads", max(view.scores))
        case "leader":
            return _at_one_end(state, "leads", max(view.scores))
        case "last":
            return _at_one_end(state, "trails", min(view.scores))
        case "own":
            return _own_score(state, state.people.seat_of(said.subject))
    return state.do(*presenter.standing(view))


def _at_one_end(state: State, line: str, score: int) -> Step:
    scores = state.play.match.view().scores
    seats = [seat for seat, theirs in enumerate(scores) if theirs == score]
    line = "all-level" if len(seats) == len(scores) else line
    return state.do(say(line, who=state.people.listed(seats), n=len(seats), score=score))


def _own_score(state: State, seat: int | None) -> Step:
    presenter, people, view = state.presenter, state.people, state.play.match.view()
    if seat is not None:
        return state.do(presenter.has(seat, view.scores[seat]))
    asked = people.seat_of(state.floor.stack[0].question.player)
    if asked is None:
        return state.do(presenter.scores(view))
    # Most likely it is whoever is being asked, but the host can't tell voices apart.
    rest = presenter.counted({seat: n for seat, n in enumerate(view.scores) if seat != asked})
    return state.do(presenter.has(asked, view.scores[asked]), say("others", scores=rest))


def guesses(state: State, said: Phrase) -> Step:
    if not state.playing:
        return state.do(say("between-games"))
    match, seat = state.play.match, state.people.seat_of(said.subject)
    if told := [*state.presenter.answers_given(match.view(), match.public_facts(), seat)]:
        return state.do(*told)
    if seat is None:
        return state.do(say("no-answers-yet"))
    return state.do(say("no-answer-yet", name=state.people.called(seat)))


def happened(state: State, said: Phrase) -> Step:
    if not state.playing:
        return state.do(say("between-games"))
    match = state.play.match
    told = [*state.presenter.last_event(match.view(), match.public_facts())]
    return state.do(*told or [say("nothing-yet")])


def why(state: State, said: Phrase) -> Step:
    if not state.playing or said.detail == "happened":
        return happened(state, said)
    match, presenter = state.play.match, state.presenter
    view, seat = match.view(), state.people.seat_of(said.subject)
    told = [*presenter.explain(view, match.public_facts(), seat)]
    if view.winners:
        told += [presenter.won(view.winners, view), presenter.scores(view)]
    return state.do(*told or [say("nothing-won-yet"), presenter.scores(view)])


COMMANDS = {"score": score, "guesses": guesses, "why": why}
