"""Puts the rules' questions in words."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.question import BOTH, Delivery, Option, Question
from assistant.engine.words import line
from assistant.games.pyjamaparty.bedroom import (
    GARLIC,
    GLASS,
    NOISES,
    SPIDER,
    BedroomView,
    DuelView,
    collision,
)
from assistant.games.pyjamaparty.moves import word_move
from assistant.presenting.narration import SoundCue, Tell
from assistant.presenting.presenter import Drill, Presenter


def worded(host: Presenter, question: Question, view: BedroomView, *, box: bool) -> Question:
    name, options = host.people.called(view.mover), host.language.options
    if view.duel:
        word = _token if question.needs_a_person else _noise
        return word(host, question, view.mover, view.duel)
    match view.phase:
        case "colours":
            free = host.lines.listed(question.values, "or")
            asking = (line("which-colour", name=name, free=free),)
            return replace(question, lines=asking, options=options("colour", *question.values))
        case "starter":
            return host.who_starts(question)
        case "roll" if box:
            asking = (line("roll-real", name=name),)
            return replace(question, lines=asking, options=options("die"), unlisted=options("roll"))
        case "roll":
            own, at = (view.colours[rugs[view.mover]] for rugs in (view.homes, view.rugs))
            asking = (line("roll", name=name, own=own, at=at, home=int(own == at)),)
            return replace(question, lines=asking, options=options("roll"))
        case "move":
            return word_move(question, view, host.people, name_colours=box)
        case "opponent":
            here = view.others_on(view.rugs[view.mover])
            asking = (line("which-vampire", name=name, who=host.people.listed(here, "or")),)
            visits = tuple(host.people.option(seat, "visit") for seat in here)
            return replace(question, lines=asking, options=visits)
    if view.doors is not None:
        asking = (line("next-card" if view.doors else "first-card"),)
        return replace(question, lines=asking, options=options("card"))
    # With a real die, a scream that is typed late would pass for the next player's roll.
    seconds = None if box and host.table.typed_only else host.manner.scream_seconds
    return replace(question, lines=(line("scream"),), options=options(GARLIC), lapses_after=seconds)


def _token(host: Presenter, question: Question, mover: int, duel: DuelView) -> Question:
    names = {"name": host.people.called(mover), "other": host.people.called(duel.opponent)}
    asking = (line("turn-it-over" if duel.face_up else "draw-tokens", **names),)
    return replace(question, lines=asking, options=host.language.options("token"))


def _noise(host: Presenter, question: Question, mover: int, duel: DuelView) -> Question:
    called, (one, other) = host.people.called, question.values
    seat = question.seat
    assert seat is not None
    by_hidden = {token: collision(duel.face_up, token) for token in (GLASS, SPIDER)}
    asked = "second-noise" if duel.mover_noise else "first-noise"
    asked = "which-noise" if duel.retried else asked
    context = [line("duelling", name=called(mover), other=called(duel.opponent))]
    if asked != "first-noise":
        context.append(line("shown", token=duel.face_up))
    if duel.mover_noise:
        context.append(line("said-noise", name=called(mover), noise=duel.mover_noise))
    ruled_out = (host.language.option("noise", noise.value) for noise in question.unlisted)
    return replace(
        question,
        lines=(line(asked, name=called(seat), one=one, other=other, **_shown(duel)),),
        options=host.language.options("noise", one, other),
        unlisted=tuple(replace(noise, provisional=not duel.retried) for noise in ruled_out),
        context=tuple(map(host.lines.in_full, context)),
        hint=line("advice-noise", **by_hidden),
        on_a_phone=line("noise-on-a-phone", one=one, other=other, **_shown(duel)),
        earlier=((host.people.names[mover], duel.mover_noise),) if duel.mover_noise else (),
    )


def _shown(duel: DuelView) -> dict[str, str]:
    unlike = GLASS if duel.face_up == SPIDER else SPIDER
    return {"token": duel.face_up, "same": collision(duel.face_up, duel.face_up), "unlike": unlike}


def for_both(host: Presenter, question: Question, mover: int, duel: DuelView) -> Question:
    alone, (one, other) = _noise(host, question, mover, duel), question.values
    kind, both = f"noises-{duel.face_up}", BOTH.join(question.values)
    names = {"name": host.people.called(mover), "rival": host.people.called(duel.opponent)}
    asking = line("both-noises", one=one, other=other, **names, **_shown(duel))
    differing = Option(both, phrases=host.language.grammar.phrases_for(kind, both))
    return replace(
        alone,
        kind=kind,
        delivery=Delivery.DUET,
        lines=(asking, line("count-to-three")),
        unlisted=(*alone.unlisted, differing),
    )


def drills(host: Presenter) -> Iterator[Drill]:
    """Every noise is made, and everyone makes one."""
    people, options = host.people, host.language.options
    for turn in range(max(len(NOISES), len(people.humans))):
        seat, noise = people.humans[turn % len(people.humans)], NOISES[turn % len(NOISES)]
        others = options("noise", *(other for other in NOISES if other != noise))
        question = Question(
            "practice",
            None,
            options("noise", noise),
            others,
            lenient=True,
            delivery=Delivery.PRACTICE,
            player=people.names[seat],
            lines=(line("say-the-noise", name=people.called(seat), noise=noise),),
        )
        pair = Tell(line("pair-goes", noise=noise))
        yield Drill((pair, SoundCue(noise)) if turn < len(NOISES) else (), question)
