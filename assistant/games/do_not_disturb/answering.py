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
        if right := [each for each in last.right if seat in (None, each, last.owner)]:
            yield say("guessed-right", who=people.listed(right))
        yield from _wrong_guesses(last, None if seat == last.owner else seat, people)
        if last.owner_bonus and seat in (None, last.owner):
            yield say("why-bonus", name=people.called(last.owner))
        elif seat == last.owner:
            yield say("why-no-bonus")


def wrong_guessers(room: Revealed) -> dict[str, list[int]]:
    """By their guess."""
    wrong = [seat for seat in room.guessers if seat not in room.right]
    by_guess = {
        choice: [seat for seat in wrong if room.choices[seat] == choice] for choice in CHOICES
    }
    return {choice: who for choice, who in by_guess.items() if who}


def _wrong_guesses(room: Revealed, seat: int | None, people: People) -> Iterator[Narration]:
    for choice, guessers in wrong_guessers(room).items():
        if who := [each for each in guessers if seat in (None, each)]:
            names = {"who": people.listed(who), "owner": people.called(room.owner)}
            yield say("guessed-wrong", choice=label(choice, people), **names)


def _choices_in(revealed: Revealed, seat: int | None, people: People) -> Iterator[Narration]:
    for each, choice in enumerate(revealed.choices):
        if choice and seat in (None, each):
            id = "chose" if each == revealed.owner else "guessed"
            yield say(id, name=people.called(each), choice=label(choice, people))
