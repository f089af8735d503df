"""Tells a garlic round: in sound, with words only for what it changes."""

from collections.abc import Iterator, Sequence

from assistant.games.pyjamaparty import board, facts
from assistant.games.pyjamaparty.bedroom import BedroomView
from assistant.games.pyjamaparty.duels import latest_feat
from assistant.presenting.narration import Character, Cue, Narration, Picture, Tell, say, teach
from assistant.presenting.presenter import Presenter

_DADS_PITCH = 0.72


def tell_running(host: Presenter, running: facts.Running, *, by_hand: bool) -> Iterator[Narration]:
    if host.manner.bedtime:
        yield say("garlic-whisper")
    if latest_feat(host):
        yield say("feat-louder")
    yield teach("lesson-own-cards" if by_hand else "lesson-garlic")
    if running.close and host.manner.lively:
        yield Cue("heartbeat")


def tell_door(host: Presenter, into_bed: Sequence[int]) -> Iterator[Narration]:
    yield Cue("trap-door")
    if into_bed:
        yield _about(host, "into-bed", into_bed)


def tell_outcome(
    host: Presenter, told: facts.GarlicRound, view: BedroomView, *, by_hand: bool
) -> Iterator[Narration]:
    doors = list(enumerate(told.trap_doors, 1))
    for turned, into_bed in doors[-1:] * (not told.caught) if by_hand else doors:
        yield Picture(board.running(view.homes, told.rugs, turned))
        worth_naming = into_bed if host.manner.talk == "chatty" else told.close
        yield from tell_door(host, [seat for seat in into_bed if seat in worth_naming])
    dad = Character(host.lines.text("label-card-dad"), _DADS_PITCH) if host.manner.lively else None
    if not told.caught:
        if dad:
            yield Picture({"dadLooksIn": True})
        yield from (Cue("dads-steps"), dad.says("dad-sees-nothing")) if dad else [say("all-in-bed")]
        return
    everyone, who = len(told.caught) == len(host.people.seats), host.people.listed(told.caught)
    yield Picture(board.running(view.homes, told.rugs, len(doors), dad=True))
    yield Cue("dads-steps" if host.manner.bedtime else "dad")
    if dad:
        yield dad.says("dad-scolds-all") if everyone else dad.says("dad-scolds", who=who)
    else:
        yield say("dad-catches-all") if everyone else _about(host, "dad-catches", told.caught)
    if by_hand and told.fined:
        yield _about(host, "fined", told.fined)
    else:
        yield teach("lesson-dad")
    for seat in (seat for seat in told.fined if seat in told.close):
        yield say("dropped", name=host.people.called(seat), n=view.scores[seat])
    if told.rewarded:
        yield _about(host, "rewarded", told.rewarded)
    if told.denied_a_win:
        yield _about(host, "denied", told.denied_a_win)


def _about(host: Presenter, id: str, seats: Sequence[int]) -> Tell:
    return say(id, who=host.people.listed(seats), n=len(seats))
