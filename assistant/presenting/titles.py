"""Gives every person a title: for something notable that they did, or else a kind one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People


def notable(times: Counter[int], least: int) -> Counter[int]:
    """Of all the table, those who did it most, if that was at least so often."""
    most = max(times.values(), default=0)
    return Counter({seat: n for seat, n in times.items() if n == most >= least})


def titles(deeds: Mapping[str, Counter[int]], people: People) -> Iterator[Narration]:
    """`deeds` has the best first, each with how often a seat did it. Its line is "title-DEED"."""
    given: dict[int, str] = {}
    for deed, counts in deeds.items():
        if earners := [seat for seat in people.humans if counts[seat] and seat not in given]:
            given[earners[0]] = deed
    yield say("titles", n=len(people.humans))
    kind = count()
    for seat in people.humans:
        if seat in given:
            yield say(f"title-{given[seat]}", name=people.called(seat), n=deeds[given[seat]][seat])
        else:
            yield say("title-kind", name=people.called(seat), n=next(kind))
