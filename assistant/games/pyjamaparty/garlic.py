"""Tells a garlic round: the cards that were turned, who got to bed, and what was won or lost."""

from collections.abc import Iterator, Sequence

from assistant.games.pyjamaparty import facts
from assistant.games.pyjamaparty.bedroom import DAD, TRAP_DOOR, BedroomView
from assistant.games.pyjamaparty.duels import latest_feat, teach_winning
from assistant.presenting.narration import (
    Character,
    Narration,
    Picture,
    Settled,
    SoundCue,
    Tell,
    Unspoken,
    say,
    teach,
)
from assistant.presenting.people import People
from assistant.presenting.presenter import Presenter

_DADS_PITCH = 0.72
_LAST_LESSON = "lesson-out-of-bed-again"


def lessons(host: Presenter, *, by_hand: bool) -> Iterator[Narration]:
    yield teach("lesson-garlic-at-bedtime" if host.manner.bedtime else "lesson-garlic-wakes-dad")
    yield from map(
        teach, ["lesson-your-own-cards"] if by_hand else ["lesson-cards", "lesson-trap-doors"]
    )
    yield from (teach("lesson-when-dad-comes"), teach("lesson-all-in-bed"))


def tell_running(host: Presenter, running: facts.Running) -> Iterator[Narration]:
    if host.manner.bedtime:
        yield say("garlic-whisper")
    if latest_feat(host):
        yield say("feat-louder")
    if running.close and host.manner.lively:
        yield SoundCue("heartbeat")


def tell_door(
    host: Presenter, into_bed: Sequence[int], number: int, *, aloud: bool = True
) -> Iterator[Narration]:
    told = say("door-opens", who=host.people.listed(into_bed), n=len(into_bed), number=number)
    yield Picture({"doors": number})
    yield from (
        (SoundCue("trap-door"), told) if aloud else (Unspoken(told.line), SoundCue("trap-door"))
    )


def tell_outcome(
    host: Presenter, told: facts.GarlicRound, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    doors = list(enumerate(told.trap_doors, 1))
    one_by_one = by_hand or told.close or host.is_new(_LAST_LESSON) or host.manner.talk == "chatty"
    for turned, into_bed in doors[-1:] * (not told.caught) if by_hand else doors:
        yield from tell_door(host, into_bed, turned, aloud=bool(one_by_one))
    if told.caught:
        yield Picture({"doors": len(doors)}, {"cards": [TRAP_DOOR] * len(doors) + [DAD]})
        yield SoundCue("dads-steps" if host.manner.bedtime else "dad")
        yield say("dad-comes-next" if one_by_one and doors else "dad-comes", doors=len(doors))
        if host.manner.lively:
            yield Character(host.lines.text("label-card-dad"), _DADS_PITCH).says("dad-scolds")
    yield Picture({"scores": view.scores})
    if view.winners and not told.caught:
        yield say("all-in-bed-to-win")
    else:
        yield from what_it_cost(told, host.people)
    for seat in (seat for seat in told.fined if seat in told.close):
        enough = int(seat in told.denied_a_win)
        yield say("dropped", name=host.people.called(seat), n=view.scores[seat], enough=enough)
    if not view.winners:
        yield from (Settled(), teach(_LAST_LESSON))
        yield from teach_winning(host, view)


def what_it_cost(told: facts.GarlicRound, people: People) -> Iterator[Narration]:
    if not told.caught:
        yield say("all-in-bed")
        return
    in_bed = [seat for door in told.trap_doors for seat in door]
    if len(told.fined) == len(people.seats):
        yield say("all-caught")
        return
    for id, seats in (
        ("rewarded", told.rewarded),
        ("nothing-left-to-win", [seat for seat in in_bed if seat not in told.rewarded]),
        ("fined", told.fined),
        ("nothing-to-lose", [seat for seat in told.caught if seat not in told.fined]),
    ):
        if seats:
            yield _about(people, id, seats)


def _about(people: People, id: str, seats: Sequence[int]) -> Tell:
    return say(id, who=people.listed(sorted(seats)), n=len(seats))
