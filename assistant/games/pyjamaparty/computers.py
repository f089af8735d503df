"""Computer players. They count the tokens, and know no more than people do."""

from assistant.engine.question import Question
from assistant.engine.rules import Chance, seat_of
from assistant.games.pyjamaparty.bedroom import GLASS, SPIDER, BedroomView, DuelView, collision
from assistant.presenting.game import Outlook


def play(view: BedroomView, question: Question, outlook: Outlook, chance: Chance) -> str:
    if question.needs_a_person or view.phase == "colours":
        return chance.draw("hunch", question.values)
    if view.duel:
        return _noise(view, view.duel, outlook.level, chance)
    if view.phase == "roll":
        return "roll"
    appeal = _careless_appeal if outlook.level == "easy" else _appeal
    actions = (option.value for option in question.every_option)
    return max(actions, key=lambda action: appeal(view, action))


def _noise(view: BedroomView, duel: DuelView, level: str, chance: Chance) -> str:
    counts = {SPIDER: view.spiders, GLASS: view.glasses}
    noises = {collision(duel.face_up, token) for token in counts}
    if level == "hard" and duel.mover_noise in noises:
        # Whoever is right alone wins both tokens, which outweighs the count.
        return (noises - {duel.mover_noise}).pop()
    backed = (min if level == "easy" else max)(counts.values())
    hunch = chance.draw("hunch", [token for token in counts if counts[token] == backed])
    return collision(duel.face_up, hunch)


def _safety(view: BedroomView, action: str) -> int:
    opponent = seat_of(action)
    rug = view.destination(action) if opponent is None else view.rugs[opponent]
    return -view.rugs_from_bed(view.mover, rug)


def _appeal(view: BedroomView, action: str) -> float:
    opponent, safety = seat_of(action), _safety(view, action)
    if opponent is None or view.scores[view.mover] >= view.goal:
        return safety
    # A duel pays both sides, so it is best held with someone who is behind.
    return 3 + safety / 2 - view.scores[opponent] / 4


def _careless_appeal(view: BedroomView, action: str) -> float:
    """It strays far from bed, where Dad catches it."""
    return (seat_of(action) is not None) / 2 - _safety(view, action)
