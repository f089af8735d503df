"""Makes one move, and tells the table what came of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from assistant.dialogue import display
from assistant.dialogue.effects import Feedback, Publish
from assistant.dialogue.playing.scenes import keep_scenes_coming
from assistant.dialogue.state import Act, Rivalry, State, Step
from assistant.engine.match import Match, Move
from assistant.engine.question import Question
from assistant.engine.rules import RoundBegan
from assistant.engine.words import Decision
from assistant.presenting.narration import Interval, Narration, Picture, Settled
from assistant.presenting.performance import Spoken


def make(
    state: State,
    move: Move,
    instead_from: int | None = None,
    still_open: Sequence[Question] = (),
    heard: Decision | None = None,
) -> Step:
    match = state.play.match.play(move, instead_from)
    since = state.play.match.moves_made if instead_from is None else instead_from
    spoken = [answer for answer in state.play.spoken if answer.move <= since]
    if heard and heard.measured:
        seat = None if state.play.rivalry.ends_a_count(since) else move.seat
        spoken.append(Spoken(since + 1, seat, move.action, heard.measured))
    ids = {before: id for before, id in state.play.decision_ids.items() if before < since}
    ids |= {since: heard.id} if heard else {}
    step = Step(state.with_play(match=match, spoken=tuple(spoken), decision_ids=ids))
    facts = match.public_facts(since)
    for began, run in groupby(facts, lambda fact: isinstance(fact, RoundBegan) and fact):
        if isinstance(began, RoundBegan):
            interlude = step.state.presenter.between_rounds(facts, match.view())
            step = step.then(_notice_scores).do(*interlude).then(begin_round, began)
        else:
            step = step.then(_narrate, [*run], since, still_open)
    step = step.do(display.show(step.state, still_open)).then(_notice_scores)
    still_invited = state.play.talk_invited and move.kind == "automatic"
    invited = still_invited or any(isinstance(act, Interval) for act in step.acts)
    step = Step(step.state.with_play(talk_invited=invited), step.acts)
    if not match.winners:
        return step
    end = Publish({"type": "end", "winners": [match.seats[seat].name for seat in match.winners]})
    return step.do(*step.state.presenter.sum_up(match.public_facts()), end)


def misheard(state: State, before: int) -> Step:
    """The move after so many others is being taken back. If it was spoken, the listener is told."""
    id = state.play.decision_ids.get(before)
    return Step(state) if id is None else state.do(Feedback(id, right=False))


def _told(state: State, facts: Sequence[object]) -> list[Narration]:
    presenter, view = state.presenter, state.play.match.view()
    return [act for fact in facts for act in presenter.narrate(fact, view)]


def _narrate(
    state: State, facts: Sequence[object], since: int, still_open: Sequence[Question]
) -> Step:
    """Each sentence follows the screen that is true when it is said."""
    told, picture = _told(state, facts), Picture()
    # Without pictures, there is nothing to give away.
    first = picture if any(isinstance(act, Picture) for act in told) else Settled()
    acts: list[Act] = []
    for act in told if told and isinstance(told[0], Picture) else (first, *told):
        if isinstance(act, Picture):
            acts.append(display.moment(state, since, picture := act.after(picture)))
        else:
            acts.append(display.show(state, still_open) if isinstance(act, Settled) else act)
    return state.do(*acts)


def change(state: State, match: Match) -> Step:
    """To the same match under other rules."""
    facts = match.public_facts(since=state.play.match.moves_made)
    state = state.with_play(match=match).with_seats(match.seats)
    told = display.now(state).do(*(a for a in _told(state, facts) if not isinstance(a, Settled)))
    return told if match.view().scores == state.play.published else told.then(publish_scores)


def begin_round(state: State, began: RoundBegan) -> Step:
    dealt = keep_scenes_coming(afresh(replace(state, sealed_on={})), began.round)
    state = dealt.state
    told = state.presenter.narrate(began, state.play.match.view())
    return dealt.then(display.now).do(*told)


def afresh(state: State) -> State:
    """The table has learnt something, so questions and code words are made anew."""
    shuffled = replace(state, shuffles=state.shuffles + 1)
    return shuffled.with_play(opened=False, early={}, rivalry=Rivalry())


def publish_scores(state: State) -> Step:
    scores = state.play.match.view().scores
    event = {"type": "scores", "scores": dict(zip(state.people.names, scores, strict=True))}
    return state.with_play(published=scores).do(Publish(event))


def _notice_scores(state: State) -> Step:
    match = state.play.match
    if match.view().scores == state.play.published:
        return Step(state)
    history = match.score_history()
    if match.winners or len(history) < 2:
        return publish_scores(state)
    remarks = state.presenter.notice(history, match.public_facts())
    return publish_scores(state).do(*remarks)
