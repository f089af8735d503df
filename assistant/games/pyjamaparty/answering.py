"""Answers "what did Leo say?", "why did I lose?" and "what happened?"."""

from collections.abc import Iterator, Sequence

from assistant.games.pyjamaparty.bedroom import BedroomView
from assistant.games.pyjamaparty.facts import (
    DuelBegan,
    DuelJudged,
    GarlicRound,
    Moved,
    NoiseMade,
)
from assistant.games.pyjamaparty.garlic import what_it_cost
from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People


def noises_made(facts: Sequence[object], seat: int | None, people: People) -> Iterator[Narration]:
    """In the latest duel that has had one, or else that player's latest."""
    noises = [(at, fact) for at, fact in enumerate(facts) if isinstance(fact, NoiseMade)]
    for at, last in [(at, noise) for at, noise in noises if seat in (None, noise.seat)][-1:]:
        made = _duel_until(facts, at) if seat is None else [last]
        yield from (say("said-noise", name=people.called(m.seat), noise=m.noise) for m in made)


def last_result(facts: Sequence[object], seat: int | None, people: People) -> Iterator[Narration]:
    for at, fact in reversed(list(enumerate(facts))):
        if isinstance(fact, DuelJudged) and seat in (None, *fact.duellists):
            return _why_duel(fact, _duel_until(facts, at), people)
        if isinstance(fact, GarlicRound):
            return _why_garlic(fact, people)
    return iter([say("bedroom-about-first-token")])


def last_event(facts: Sequence[object], view: BedroomView, people: People) -> Iterator[Narration]:
    """The last turn that came to an end."""
    for fact in reversed(facts):
        if isinstance(fact, DuelJudged | GarlicRound):
            return last_result(facts, None, people)
        if isinstance(fact, Moved) and fact.alone:
            name, colour = people.called(fact.seat), view.colours[fact.rug]
            return iter([say("had-moved", name=name, colour=colour)])
    return iter(())


def _duel_until(facts: Sequence[object], end: int) -> list[NoiseMade]:
    start = max(at for at, fact in enumerate(facts[:end]) if isinstance(fact, DuelBegan))
    return [fact for fact in facts[start : end + 1] if isinstance(fact, NoiseMade)]


def _why_duel(duel: DuelJudged, noises: Sequence[NoiseMade], people: People) -> Iterator[Narration]:
    yield say("why-noise", one=duel.face_up, other=duel.hidden, noise=duel.noise)
    yield from (say("said-noise", name=people.called(m.seat), noise=m.noise) for m in noises)
    yield say("why-tokens", who=people.listed(duel.right), n=len(duel.right))


def _why_garlic(told: GarlicRound, people: People) -> Iterator[Narration]:
    yield say("why-garlic", doors=len(told.trap_doors) if told.caught else "all")
    yield from what_it_cost(told, people)
