"""What board.js draws."""

from collections.abc import Sequence

from assistant.games.pyjamaparty.bedroom import RUGS, TRAP_DOOR, BedroomView


def ring(view: BedroomView) -> dict[str, object]:
    duel, (rugs, in_bed) = view.duel, places(view)
    return {
        "colours": view.colours,
        "beds": view.homes,
        "rugs": rugs,
        "inBed": in_bed,
        "die": view.face,
        "duel": bool(duel),
        "faceUp": duel.face_up if duel else "",
        "cards": None if view.doors is None else [TRAP_DOOR] * view.doors,
    }


def places(view: BedroomView) -> tuple[Sequence[int], Sequence[int]]:
    """Each vampire's rug, and who is in bed, after the trap doors that have been turned."""
    rugs, in_bed, doors, half = [], [*view.winners], view.doors or 0, len(RUGS) // 2
    for seat, (home, rug) in enumerate(zip(view.homes, view.rugs, strict=True)):
        ahead = (home - rug + half) % len(RUGS) - half
        rugs.append((rug + max(-doors, min(doors, ahead))) % len(RUGS))
        in_bed += [seat] if doors > abs(ahead) else []
    return rugs, in_bed
