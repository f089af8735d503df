"""Offers a new table a short practice before its first game. It is only ever aloud."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.playing import moves, turns
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.words import line
from assistant.presenting.narration import say
from assistant.presenting.presenter import Drill

_OFFER_SECONDS = 6
_DRILL_SECONDS = 5


def offer(state: State) -> Step:
    """And then the game starts."""
    presenter, manner = state.presenter, state.settings.host
    wanted = state.can_hear and manner.teach and manner.lively and not state.wording.practised
    if not (wanted and (drills := presenter.drills())):
        return turns.start(state)
    asking = line(f"{presenter.prefix}-practise")
    offered = floor.yes_or_no(state, asking, partial(_drill, drills), turns.advance)
    offered = floor.lapsing(
        replace(offered, gives_way=turns.advance), _OFFER_SECONDS, turns.advance
    )
    return moves.publish_scores(state).then(turns.save).then(floor.ask, offered)


def _drill(drills: Sequence[Drill], state: State) -> Step:
    if not drills:
        return state.do(say("practice-over")).then(turns.advance)
    question, go_on = drills[0].question, partial(_drill, drills[1:])

    def answered(state: State, value: str) -> Step:
        praise = "practice-good" if value in question.values else "practice-other"
        return state.do(say(praise, heard=value)).then(go_on)

    asked = Pending(question, answered, missed=go_on, gives_way=turns.advance)
    return state.do(*drills[0].before).then(floor.ask, floor.lapsing(asked, _DRILL_SECONDS, go_on))
