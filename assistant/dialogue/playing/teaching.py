"""Who at the table has yet to learn the game."""

from assistant.dialogue.state import State, Step
from assistant.dialogue.wording import Wording
from assistant.presenting.narration import say


def meet_the_table(state: State) -> Step:
    """Whatever anyone here hasn't heard is taught again, starting with the story."""
    people, basics = state.people, state.presenter.last_basic_lesson
    known = {
        seat: state.memory.taught.get(people.names[seat], frozenset()) for seat in people.humans
    }
    taught = frozenset.intersection(*known.values()) if known else frozenset()
    new = [seat for seat in known if basics not in known[seat]]
    wording = Wording(taught, not new, state.wording.spoken_names, state.wording.uses)
    state = state.with_wording(**vars(wording.for_newcomers(map(people.called, new))))
    some_know = 0 < len(new) < len(known) and state.settings.host.teach
    told = [say("for-newcomers", who=people.listed(new), n=len(new))] if some_know else []
    return state.do(*told, *state.presenter.opening(state.play.match.view()))


def start_over(state: State) -> Step:
    """For a table that asks to be taught."""
    names = map(state.people.called, state.people.humans)
    wording = Wording(spoken_names=state.wording.spoken_names).for_newcomers(names)
    story = state.presenter.opening(state.play.match.view()) if state.under_way else ()
    return state.with_wording(**vars(wording)).do(*story)
