"""Tells a duel: who meets, what each said and how, and then the verdict."""

from collections.abc import Iterator

from assistant.games.pyjamaparty import facts
from assistant.games.pyjamaparty.bedroom import (
    GARLIC,
    GLASS,
    NOISES,
    SPIDER,
    BedroomView,
    collision,
)
from assistant.presenting.narration import Cue, Narration, Picture, say, teach
from assistant.presenting.performance import Feat, feats
from assistant.presenting.presenter import Presenter

# A duellist who is this near the goal may reach it now.
_TENSE_WITHIN = 2
# So many more of one kind lie face down that a computer player says so.
_WORTH_SAYING = 4


def all_feats(host: Presenter) -> list[Feat]:
    return list(feats(host.table.spoken, (*NOISES, GARLIC)))


def latest_feat(host: Presenter) -> Feat | None:
    """In the answer that has just been given."""
    now = (feat for feat in all_feats(host) if feat.answer.move == host.table.moves_made)
    return next(now, None) if host.manner.lively else None


def tell_meeting(host: Presenter, met: facts.Met) -> Iterator[Narration]:
    """A person who pays a visit knows whom it is to, and hears the name again with the token."""
    names = {"name": host.people.called(met.mover), "other": host.people.called(met.opponent)}
    if not any(map(host.is_person, (met.mover, met.opponent))):
        return
    if not host.is_person(met.mover) or host.manner.talk == "chatty":
        yield say("visits", **names)
    yield teach("lesson-duel")
    yield teach("lesson-noises")


def tell_token(host: Presenter, began: facts.DuelBegan) -> Iterator[Narration]:
    """A person who moves is told it with their question, so that they can answer at once."""
    if host.is_person(began.opponent) and not host.is_person(began.mover):
        yield say("shows", name=host.people.called(began.opponent), token=began.face_up)


def acknowledge(
    host: Presenter, made: facts.NoiseMade, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    """It always says whose noise it was, and so never sounds like a verdict."""
    name, computer = host.people.called(made.seat), host.people.character(made.seat)
    if not (host.is_person(made.seat) or host.is_person(made.against) or by_hand):
        return
    if computer and host.manner.lively and host.is_person(made.against):
        more = SPIDER if view.spiders > view.glasses else GLASS
        counted = view.duel and made.noise == collision(view.duel.face_up, more)
        if counted and abs(view.spiders - view.glasses) >= _WORTH_SAYING:
            yield computer.says("i-count", noise=made.noise, token=more)
        else:
            yield computer.says("i-say", noise=made.noise)
    elif feat := latest_feat(host):
        yield say(f"feat-{feat.kind}", name=name, noise=made.noise)
    else:
        yield say("agrees" if made.agrees else "heard-noise", name=name, noise=made.noise)


def judge(
    host: Presenter, duel: facts.DuelJudged, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    called = host.people.called
    turned = Picture({"turned": [duel.face_up, duel.hidden], "noise": duel.noise})
    if not (by_hand or any(map(host.is_person, duel.duellists))):
        yield from (turned, Cue(duel.noise), _between_computers(host, duel, view))
        return
    gain = 2 // len(duel.right) if duel.right else 0
    before = (view.scores[seat] - gain * (seat in duel.right) for seat in duel.duellists)
    if not by_hand:
        tense = host.manner.lively and max(before) >= view.goal - _TENSE_WITHIN
        yield Cue("heartbeat" if tense else "drumroll")
    yield turned
    yield say("collide", one=duel.face_up, pair=duel.noise)
    yield Cue(duel.noise)
    noise = host.lines.text(f"verdict-{duel.noise}")
    match duel.right:
        case [_, _]:
            yield say("both-right", noise=noise)
        case [seat]:
            counted = 2 * view.scores[seat] >= view.goal
            id = "one-right-counted" if counted else "one-right"
            yield say(id, noise=noise, name=called(seat), n=view.scores[seat])
        case _:
            yield say("neither-right", noise=noise)
    if duel.right and host.manner.talk == "chatty":
        yield host.scores(view)
    yield teach("lesson-correcting")


def _between_computers(host: Presenter, duel: facts.DuelJudged, view: BedroomView) -> Narration:
    winner, loser = sorted(duel.duellists, key=lambda seat: seat not in duel.right)
    names = {"name": host.people.called(winner), "other": host.people.called(loser)}
    return say("computers-duel", right=len(duel.right), n=view.scores[winner], **names)
