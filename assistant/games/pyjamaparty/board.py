"""What board.js draws."""

from collections.abc import Sequence

from assistant.games.pyjamaparty.bedroom import DAD, RUGS, TRAP_DOOR, BedroomView


def ring(view: BedroomView) -> dict[str, object]:
    duel = view.duel
    board: dict[str, object] = {
        "colours": view.colours,
        "beds": view.homes,
        "rugs": view.rugs,
        "die": view.face,
        "duel": bool(duel),
        "faceUp": duel.face_up if duel else "",
    }
    return board if view.doors is None else board | running(view.homes, view.rugs, view.doors)


def running(
    homes: Sequence[int], rugs: Sequence[int], doors: int, *, dad: bool = False
) -> dict[str, object]:
    """A garlic round, after so many trap doors."""
    places, in_bed = [], []
    for seat, (home, rug) in enumerate(zip(homes, rugs, strict=True)):
        half = len(RUGS) // 2
        ahead = (home - rug + half) % len(RUGS) - half
        places.append((rug + max(-doors, min(doors, ahead))) % len(RUGS))
        in_bed += [seat] if doors > abs(ahead) else []
    return {"rugs": places, "inBed": in_bed, "cards": [TRAP_DOOR] * doors + [DAD] * dad}
