"""Answers "what did Leo say?" and "why did I lose?"."""

from collections.abc import Iterator

from assistant.games.do_not_disturb.rules import CHOICES, HotelView, Revealed
from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People


def label(choice: str, people: People) -> str:
    return people.language.lines.text(f"label-choice-{choice}")


def guesses_made(view: HotelView, seat: int | None, people: People) -> Iterator[Narration]:
    if not view.answered and view.past:
        yield say("in-the-last-room", name=people.called(view.past[-1].owner))
        yield from _choices_in(view.past[-1], seat, people)
        return
    for answered in (each for each in view.answered if seat in (None, each)):
        if choice := view.known.get(answered):
            yield say("guessed", name=people.called(answered), choice=label(choice, people))
        else:
            yield say("has-sealed", name=people.called(answered))


def last_result(view: HotelView, seat: int | None, people: People) -> Iterator[Narration]:
    for last in view.past[-1:]:
        yield from _choices_in(last, last.owner, people)
        for choice in CHOICES:
            made = (s for s, theirs in enumerate(last.choices) if theirs == choice)
            if who := [s for s in made if s != last.owner and seat in (None, s, last.owner)]:
                result = "guessed-right" if who[0] in last.right else "guessed-wrong"
                yield say(result, who=people.listed(who), choice=label(choice, people))
        if last.owner_bonus and seat in (None, last.owner):
            yield say("why-bonus", name=people.called(last.owner))
        elif seat == last.owner:
            yield say("why-no-bonus")


def _choices_in(revealed: Revealed, seat: int | None, people: People) -> Iterator[Narration]:
    for each, choice in enumerate(revealed.choices):
        if choice and seat in (None, each):
            id = "chose" if each == revealed.owner else "guessed"
            yield say(id, name=people.called(each), choice=label(choice, people))
