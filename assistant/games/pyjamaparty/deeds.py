"""What each vampire did in a game, for the titles at its end."""

from collections import Counter
from collections.abc import Iterable, Sequence

from assistant.games.pyjamaparty import facts
from assistant.games.pyjamaparty.bedroom import GARLIC, NOISES
from assistant.presenting.performance import Feat
from assistant.presenting.titles import notable

_OFTEN = 3


def deeds(told: Sequence[object], feats: Sequence[Feat]) -> dict[str, Counter[int]]:
    duels = [fact for fact in told if isinstance(fact, facts.DuelJudged)]
    dads = [fact for fact in told if isinstance(fact, facts.GarlicRound)]
    noises = [fact for fact in told if isinstance(fact, facts.NoiseMade)]
    rolls = [fact for fact in told if isinstance(fact, facts.Rolled)]

    def performed(kind: str) -> Iterable[int]:
        seats = (feat.answer.seat for feat in feats if feat.kind == kind)
        return (seat for seat in seats if seat is not None)

    def favourite(noise: str) -> Counter[int]:
        return notable(Counter(each.seat for each in noises if each.noise == noise), _OFTEN + 2)

    return {
        **{kind: Counter(performed(kind)) for kind in ("longest", "mighty", "tiny")},
        "duellist": notable(Counter(seat for duel in duels for seat in duel.right), _OFTEN),
        "swift": notable(Counter(seat for dad in dads for seat in dad.rewarded), _OFTEN),
        "night-owl": notable(Counter(seat for dad in dads for seat in dad.caught), _OFTEN),
        "smelly": notable(Counter(roll.seat for roll in rolls if roll.face == GARLIC), _OFTEN),
        **{noise: favourite(noise) for noise in NOISES},
    }
