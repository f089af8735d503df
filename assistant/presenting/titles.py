"""Gives every person a title for something that they really did."""

from collections import Counter
from collections.abc import Iterator, Mapping

from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People


def titles(deeds: Mapping[str, Counter[int]], people: People) -> Iterator[Narration]:
    """`deeds` has the best first, each with how often a seat did it. Its line is "title-DEED"."""
    given: dict[int, str] = {}

    def fit(seat: int, deed: str) -> tuple[object, ...]:
        most = max(deeds[deed][person] for person in people.humans)
        return deed not in given.values(), deeds[deed][seat] / most

    while open_to := [
        (seat, deed)
        for deed, counts in deeds.items()
        for seat in people.humans
        if counts[seat] and seat not in given
    ]:
        seat, deed = max(open_to, key=lambda pair: fit(*pair))
        given[seat] = deed
    for seat in people.humans:
        if seat in given:
            yield say(f"title-{given[seat]}", name=people.called(seat), n=deeds[given[seat]][seat])
        else:
            yield say("title-good-sport", name=people.called(seat))
