"""Computer players. They count the tokens, and know no more than people do."""

from assistant.engine.question import Question
from assistant.engine.rules import Chance, seat_of
from assistant.games.pyjamaparty.bedroom import GLASS, SPIDER, BedroomView, collision
from assistant.presenting.game import Outlook


def play(view: BedroomView, question: Question, outlook: Outlook, chance: Chance) -> str:
    if question.needs_a_person or view.phase == "colours":
        return chance.draw("hunch", question.values)
    if view.duel:
        counts = {SPIDER: view.spiders, GLASS: view.glasses}
        likeliest = [token for token in counts if counts[token] == max(counts.values())]
        return collision(view.duel.face_up, chance.draw("hunch", likeliest))
    if view.phase == "roll":
        return "roll"
    actions = (option.value for option in question.every_option)
    return max(actions, key=lambda action: _appeal(view, action))


def _appeal(view: BedroomView, action: str) -> float:
    opponent = seat_of(action)
    rug = view.destination(action) if opponent is None else view.rugs[opponent]
    safety = -view.rugs_from_bed(view.mover, rug)
    if opponent is None or view.scores[view.mover] >= view.goal:
        return safety
    # A duel pays both sides, so it is best held with someone who is behind.
    return 3 + safety / 2 - view.scores[opponent] / 4
