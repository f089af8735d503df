"""What each vampire did in a game, for the titles at its end."""

from collections import Counter
from collections.abc import Iterable, Sequence

from assistant.games.pyjamaparty import facts
from assistant.games.pyjamaparty.bedroom import GARLIC, NOISES
from assistant.presenting.performance import Feat


def deeds(told: Sequence[object], feats: Sequence[Feat]) -> dict[str, Counter[int]]:
    duels = [fact for fact in told if isinstance(fact, facts.DuelJudged)]
    dads = [fact for fact in told if isinstance(fact, facts.GarlicRound)]
    noises = [fact for fact in told if isinstance(fact, facts.NoiseMade)]
    rolls = [fact for fact in told if isinstance(fact, facts.Rolled)]

    def performed(kind: str) -> Iterable[int]:
        seats = (feat.answer.seat for feat in feats if feat.kind == kind)
        return (seat for seat in seats if seat is not None)

    def favourite(noise: str) -> Counter[int]:
        made = Counter(each.seat for each in noises if each.noise == noise)
        return Counter({seat: times for seat, times in made.items() if times > 1})

    return {
        **{kind: Counter(performed(kind)) for kind in ("longest", "mighty", "tiny")},
        "duellist": Counter(seat for duel in duels for seat in duel.right),
        "swift": Counter(seat for dad in dads for seat in dad.rewarded),
        "night-owl": Counter(seat for dad in dads for seat in dad.caught),
        "smelly": Counter(roll.seat for roll in rolls if roll.face == GARLIC),
        **{noise: favourite(noise) for noise in NOISES},
    }
