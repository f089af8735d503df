"""Tells a garlic round card by card."""

from collections.abc import Iterator

from assistant.games.pyjamaparty.facts import GarlicRound
from assistant.presenting.narration import Cue, Narration, say, teach
from assistant.presenting.people import People


def tell_garlic_round(told: GarlicRound, people: People) -> Iterator[Narration]:
    def about(id: str, seats: tuple[int, ...]) -> Narration:
        return say(id, who=people.listed(seats), n=len(seats))

    yield teach("lesson-garlic")
    yield Cue("footsteps")
    last = len(told.trap_doors) - 1
    for card, into_bed in enumerate(told.trap_doors):
        yield Cue("trap-door")
        if card == last and not told.caught:
            yield say("all-in-bed")
        else:
            yield about("into-bed", into_bed) if into_bed else say("trap-door")
    if told.caught:
        yield Cue("dad")
        everyone = len(told.caught) == len(people.seats)
        yield about("dad-catches-all" if everyone else "dad-catches", told.caught)
        yield teach("lesson-dad")
        if told.rewarded:
            yield about("rewarded", told.rewarded)
        if told.denied_a_win:
            yield about("denied", told.denied_a_win)
