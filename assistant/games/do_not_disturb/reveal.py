"""Tells what the Owner did and who knew it, and gets the table talking."""

from collections.abc import Iterator

from assistant.games.do_not_disturb.answering import label, wrong_guessers
from assistant.games.do_not_disturb.habits import usual_choice
from assistant.games.do_not_disturb.rules import HotelView, Revealed
from assistant.games.do_not_disturb.sights import sights
from assistant.presenting.narration import (
    Interval,
    Narration,
    Picture,
    SoundCue,
    remark,
    say,
    teach,
)
from assistant.presenting.presenter import Presenter

# With one guesser, every reveal is all or nothing.
_ROOMS_BETWEEN_TALKS_FOR_TWO = 3


def tell_reveal(host: Presenter, revealed: Revealed, view: HotelView) -> Iterator[Narration]:
    owner, choice = host.people.called(revealed.owner), revealed.choices[revealed.owner]
    again = host.manner.lively and revealed.right and usual_choice(view.past, revealed.owner)
    yield say(f"owner-again-{choice}" if again else f"owner-{choice}", name=owner)
    if host.manner.lively and (computer := host.people.character(revealed.owner)):
        scene = "".join(host.table.scenes[view.round - 1 : view.round]) * revealed.from_the_deck
        seen = [sight for sight in sights(scene, host.language) if sight.invites == choice]
        if seen:
            yield computer.says(f"reason-{seen[-1].kind}", thing=seen[-1].words)
        else:
            yield computer.says(f"reason-{choice}")
    yield from _guesses_worth_telling(host, revealed)
    yield Picture({"scores": view.scores})
    yield from [SoundCue("pillow")] if revealed.right else []
    if revealed.owner_bonus:
        yield say("all-right", name=owner)
    elif revealed.right or len(revealed.guessers) > 1:
        yield say("some-right", who=host.people.listed(revealed.right), n=len(revealed.right))
    else:
        name = host.people.called(revealed.guessers[0])
        yield say("no-pillow" if revealed.sealed else "not-as-guessed", name=name)


def _guesses_worth_telling(host: Presenter, room: Revealed) -> Iterator[Narration]:
    """Wrong guesses that were secret, that stood alone or were everyone's, or that accuse."""
    wrong, people = wrong_guessers(room), host.people
    for choice, who in wrong.items():
        names = {"who": people.listed(who), "owner": people.called(room.owner)}
        was_secret = any(seat in room.sealed for seat in who)
        if len(who) == len(room.guessers) > 1:
            id = "all-guessed-wrong"
        elif len(who) == len(wrong) == 1 < len(room.guessers):
            id = "only-one-guessed-wrong"
        elif (choice == "police" and len(room.guessers) > 1) or was_secret:
            id = "guessed-wrong"
        else:
            continue
        yield (say if was_secret else remark)(id, choice=label(choice, people), **names)


def ask_why(host: Presenter, revealed: Revealed, view: HotelView) -> Iterator[Narration]:
    """If nobody saw it coming, or everyone did, and there is someone to tell."""
    guessers = len(revealed.guessers)
    worth_it = len(revealed.right) in (0, guessers)
    due = guessers > 1 or view.round % _ROOMS_BETWEEN_TALKS_FOR_TWO == 1
    in_company = host.is_person(revealed.owner) and len(host.people.humans) > 1
    if worth_it and due and in_company and host.manner.lively:
        choice = label(revealed.choices[revealed.owner], host.people)
        yield say("tell-us-why", name=host.people.called(revealed.owner), choice=choice)
        yield from [teach("lesson-talking")] * (not host.table.typed_only)
        yield Interval()
