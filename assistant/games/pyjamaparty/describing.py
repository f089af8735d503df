"""Answers questions about the ring and the tokens, and gives advice. It knows only what all do."""

from collections.abc import Callable, Iterable, Iterator

from assistant.games.pyjamaparty.bedroom import GARLIC, GLASS, SPIDER, BedroomView, collision
from assistant.games.pyjamaparty.moves import ways
from assistant.presenting.narration import Narration, Tell, say
from assistant.presenting.presenter import Asked, Presenter

Answer = Callable[[Presenter, Asked, BedroomView], Iterable[Narration]]


def advice(host: Presenter, view: BedroomView, *, box: bool) -> Iterator[Narration]:
    people = host.people
    if view.duel and view.duel.face_up and not view.duel.opponent_noise:
        by_hidden = {token: collision(view.duel.face_up, token) for token in (GLASS, SPIDER)}
        yield say("advice-noise", **by_hidden)
        yield from _likelier(view)
    elif view.phase == "roll":
        yield say("advice-real-dice" if box else "advice-roll")
    elif view.phase == "move":
        for rug in map(view.destination, ways(view)):
            there, away = view.others_on(rug), view.rugs_from_bed(view.mover, rug)
            who, colour = people.listed(there, "or"), view.colours[rug]
            yield say("advice-duel" if there else "advice-empty", who=who, colour=colour, n=away)
    elif view.phase == "opponent":
        here = {seat: view.scores[seat] for seat in view.others_on(view.rugs[view.mover])}
        yield say("advice-opponent", scores=host.counted(here))
    elif view.phase == "garlic" and view.doors is None:
        yield say("bedroom-about-scream")


def stands(host: Presenter, seat: int, view: BedroomView) -> Tell:
    rug = view.rugs[seat]
    away = view.rugs_from_bed(seat, rug)
    return say("stands", name=host.people.called(seat), colour=view.colours[rug], n=away)


def pool(view: BedroomView) -> Tell:
    if not (view.spiders or view.glasses):
        return say("pool-unknown")
    return say("pool", spiders=view.spiders, glasses=view.glasses)


def dice(faces: tuple[str, ...], host: Presenter) -> Tell:
    numbers = host.lines.listed(sorted(set(faces) - {GARLIC}), "or")
    return say("dice-faces", numbers=numbers, garlics=faces.count(GARLIC), sides=len(faces))


def _likelier(view: BedroomView) -> Iterator[Narration]:
    if view.spiders == view.glasses:
        yield from [say("odds-even")] if view.spiders else []
        return
    more = SPIDER if view.spiders > view.glasses else GLASS
    noise = collision(view.duel.face_up, more) if view.duel and view.duel.face_up else "none"
    yield say("odds-uneven", token=more, noise=noise)


def _odds(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    return [pool(view), *_likelier(view)]


def _board(host: Presenter, asked: Asked, view: BedroomView) -> Iterator[Narration]:
    yield say("ring", colours=host.lines.listed(view.colours), first=view.colours[0])
    yield _beds(host, view)
    if asked.seat is not None:
        yield stands(host, asked.seat, view)


def _beds(host: Presenter, view: BedroomView) -> Tell:
    beds = [
        host.lines.text("rug-of", name=host.people.called(seat), colour=view.colours[rug])
        for rug, seat in sorted((rug, seat) for seat, rug in enumerate(view.homes))
    ]
    return say("own-rugs", beds=host.lines.listed(beds, "and-also"))


def _own_colour(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    if (seat := asked.seat) is None:
        return [_beds(host, view)]
    own = say("own-rug", name=host.people.called(seat), colour=view.colours[view.homes[seat]])
    return [own, stands(host, seat, view)]


def _position(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    return host.whereabouts(view) if asked.seat is None else _own_colour(host, asked, view)


def _named_rug(asked: Asked, view: BedroomView) -> int | None:
    named = (view.colours.index(word) for word in asked.text.split() if word in view.colours)
    return next(named, None)


def _who_is_on(host: Presenter, rug: int, view: BedroomView, but: int | None = None) -> Tell:
    there = [seat for seat, at in enumerate(view.rugs) if at == rug and seat != but]
    id = "on-the-rug" if but is None else "also-on-the-rug"
    return say(id, who=host.people.listed(there), n=len(there), colour=view.colours[rug])


def _neighbours(host: Presenter, asked: Asked, view: BedroomView) -> Iterator[Narration]:
    rug, seat = _named_rug(asked, view), view.mover if asked.seat is None else asked.seat
    if rug is None:
        rug = view.rugs[seat]
        yield stands(host, seat, view)
        yield from [_who_is_on(host, rug, view, but=seat)] * (view.rugs.count(rug) > 1)
    sides = [(rug + step) % len(view.colours) for step in (-1, 1)]
    one, other = (view.colours[side] for side in sides)
    yield say("between", colour=view.colours[rug], one=one, other=other)
    yield from (_who_is_on(host, side, view) for side in sides)


def _on_a_rug(host: Presenter, asked: Asked, view: BedroomView) -> Iterator[Narration]:
    if (rug := _named_rug(asked, view)) is None:
        seat = view.mover if asked.seat is None else asked.seat
        yield from (stands(host, seat, view), _who_is_on(host, view.rugs[seat], view, but=seat))
        return
    yield _who_is_on(host, rug, view)
    if rug in view.homes:
        yield say(
            "own-rug", name=host.people.called(view.homes.index(rug)), colour=view.colours[rug]
        )


def _chances_of_each_way(view: BedroomView) -> Iterator[Narration]:
    for rug in map(view.destination, ways(view)):
        away = view.rugs_from_bed(view.mover, rug)
        yield say("chance-from", colour=view.colours[rug], n=away)
    yield say("nearer-is-safer")


def _safety(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    if view.phase == "move":
        return _chances_of_each_way(view)
    seat = view.mover if asked.seat is None else asked.seat
    rug = view.rugs[seat]
    chance = say("chance-from", colour=view.colours[rug], n=view.rugs_from_bed(seat, rug))
    return [stands(host, seat, view), chance, say("nearer-is-safer")]


def _shown(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    if not (view.duel and view.duel.face_up):
        return [say("no-duel-now"), say("bedroom-about-hidden")]
    names = {
        "name": host.people.called(view.mover),
        "other": host.people.called(view.duel.opponent),
    }
    return [say("duelling", **names), say("shown-and-hidden", token=view.duel.face_up)]


def _rolled(host: Presenter, asked: Asked, view: BedroomView) -> Iterable[Narration]:
    face = int(view.face) if view.face.isdigit() else view.face or "nothing"
    return [say("has-rolled", name=host.people.called(view.mover), face=face)]


def _ways(host: Presenter, asked: Asked, view: BedroomView) -> Iterator[Narration]:
    if view.phase != "move":
        yield say("bedroom-about-moving")
        return
    for first, rug in zip(("yes", "no"), map(view.destination, ways(view)), strict=True):
        there = view.others_on(rug)
        who = host.people.listed(there, "or")
        yield say("way-leads", first=first, colour=view.colours[rug], who=who, n=len(there))


def _moving(host: Presenter, asked: Asked, view: BedroomView) -> Iterator[Narration]:
    yield from _rolled(host, asked, view) if view.phase == "move" else ()
    yield say("bedroom-about-moving")


# By topic. Every other topic has its answer in the glossary.
ANSWERS: dict[str, Answer] = {
    "odds": _odds,
    "pool": _odds,
    "board": _board,
    "my-colour": _own_colour,
    "position": _position,
    "everyone": lambda host, asked, view: host.whereabouts(view),
    "ways": _ways,
    "moving": _moving,
    "neighbours": _neighbours,
    "on-a-rug": _on_a_rug,
    "safety": _safety,
    "shown": _shown,
    "rolled": _rolled,
}
