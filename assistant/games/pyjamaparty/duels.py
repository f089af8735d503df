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
from assistant.presenting.narration import (
    Narration,
    Picture,
    SoundCue,
    Unspoken,
    caption,
    say,
    teach,
)
from assistant.presenting.performance import Feat, feats
from assistant.presenting.presenter import Presenter

# A duellist who is this near the goal may reach it now.
_TENSE_WITHIN = 2
# So many more of one kind lie face down that a computer player says so.
_WORTH_SAYING = 4
_LESSONS = [
    f"lesson-{rule}" for rule in ("kinds", "glasses", "spiders", "one-of-each", "bumping", "prize")
]


def all_feats(host: Presenter) -> list[Feat]:
    return list(feats(host.table.spoken, (*NOISES, GARLIC)))


def latest_feat(host: Presenter) -> Feat | None:
    """In the answer that has just been given."""
    now = (feat for feat in all_feats(host) if feat.answer.move == host.table.moves_made)
    return next(now, None) if host.manner.lively else None


def tell_meeting(host: Presenter, met: facts.Met) -> Iterator[Narration]:
    names = {"name": host.people.called(met.mover), "other": host.people.called(met.opponent)}
    if not any(map(host.is_person, (met.mover, met.opponent))):
        yield from (say("computers-duel", **names), teach("lesson-meeting"))
        return
    yield say("duels-with" if host.is_person(met.mover) else "visits", **names)
    yield from map(teach, _LESSONS)


def tell_token(host: Presenter, began: facts.DuelBegan, view: BedroomView) -> Iterator[Narration]:
    """A person who is asked first is told it with their question."""
    yield Picture({"duel": view.duel})
    after_a_computer = host.is_person(began.opponent) and not host.is_person(began.mover)
    if after_a_computer and not host.table.seals_computers:
        yield say("shown", token=began.face_up)
    elif not any(map(host.is_person, (began.mover, began.opponent))):
        yield caption("shown", token=began.face_up)


def acknowledge(
    host: Presenter, made: facts.NoiseMade, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    """It always says whose noise it was, and so never sounds like a verdict."""
    name, computer = host.people.called(made.seat), host.people.character(made.seat)
    yield Picture(notes={made.seat: host.lines.text("note-says", noise=made.noise)})
    if not (host.is_person(made.seat) or host.is_person(made.against) or by_hand):
        yield caption("heard-noise", name=name, noise=made.noise)
    elif host.table.in_unison:
        yield from [say("both-said", noise=made.noise)] if made.agrees else ()
        yield from [say("feat-louder")] if latest_feat(host) else ()
    elif computer and host.manner.lively and host.is_person(made.against):
        more = SPIDER if view.spiders > view.glasses else GLASS
        counted = view.duel and made.noise == collision(view.duel.face_up, more)
        if counted and abs(view.spiders - view.glasses) >= _WORTH_SAYING:
            yield computer.says("i-count", name=name, noise=made.noise, token=more)
        else:
            yield computer.says("i-say", name=name, noise=made.noise)
    elif feat := latest_feat(host):
        yield say(f"feat-{feat.kind}", name=name, noise=made.noise)
    else:
        yield say("agrees" if made.agrees else "heard-noise", name=name, noise=made.noise)


def judge(
    host: Presenter, duel: facts.DuelJudged, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    turned = Picture(board={"turned": [duel.face_up, duel.hidden], "noise": duel.noise})
    told = say("turned", hidden=duel.hidden, shown=duel.face_up, noise=duel.noise)
    scored = SoundCue(duel.noise), Picture({"scores": view.scores})
    gain = 2 // len(duel.right) if duel.right else 0
    before = max(view.scores[seat] - gain * (seat in duel.right) for seat in duel.duellists)
    if not (by_hand or any(map(host.is_person, duel.duellists))):
        yield from (turned, Unspoken(told.line), *scored, _result(host, duel, view, "they"))
    else:
        if not by_hand and host.manner.lively and before >= view.goal - _TENSE_WITHIN:
            yield SoundCue("heartbeat")
        elif not by_hand:
            yield SoundCue("drumroll")
        yield from (turned, told, *scored, _result(host, duel, view, "you"))
        if duel.right and host.manner.talk == "chatty":
            yield host.scores(view)
        yield teach("lesson-correcting")
    yield from teach_winning(host, view)


def teach_winning(host: Presenter, view: BedroomView) -> Iterator[Narration]:
    if view.goal > max(view.scores) >= view.goal - _TENSE_WITHIN:
        leader = host.people.called(view.scores.index(max(view.scores)))
        yield teach("lesson-winning", name=leader, n=max(view.scores), goal=view.goal)
        yield teach("lesson-winning-in-bed", goal=view.goal)


def _result(host: Presenter, duel: facts.DuelJudged, view: BedroomView, who: str) -> Narration:
    if len(duel.right) != 1:
        return say("both-right" if duel.right else "neither-right", who=who)
    return say("one-right", name=host.people.called(duel.right[0]), n=view.scores[duel.right[0]])
