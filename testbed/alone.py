"""Whole games of one simulated person against computers, on the rules alone."""

import random
from collections import Counter

from assistant.engine.rules import seat_action, seat_of
from assistant.games import GAMES
from assistant.games.do_not_disturb.rules import CHOICES
from assistant.presenting.choices import TableChoices
from assistant.presenting.game import Outlook
from testbed.shipped import ENGLISH, settings

_TEMPERAMENTS = ["", *ENGLISH.cast["computers"].values()]
_FAVOURITE_SHARE = 0.5


class Luck(random.Random):
    def draw(self, stream, among):
        return self.choice(among)


def duellist(view, question, luck):
    """Duels whenever she can, and guesses at random."""
    duels = [option.value for option in question.every_option if seat_of(option.value) is not None]
    return luck.choice(duels or question.values)


def guesser(view, question, luck):
    """As the Owner she has a favourite choice. She guesses at random."""
    is_usual = view.choosing and view.owner == 0 and luck.random() < _FAVOURITE_SHARE
    return "shut" if is_usual else luck.choice(question.values)


def learner(view, question, luck):
    """She guesses what this Owner has done most."""
    made = Counter(room.choices[room.owner] for room in view.past if room.owner == view.owner)
    if view.owner == 0 or not (view.choosing and made):
        return guesser(view, question, luck)
    return max(CHOICES, key=made.__getitem__)


def share_won(name, person, level, games):
    """She is in the first seat, at the smallest table. A shared win counts."""
    game, luck = GAMES[name], Luck(1)
    rules = game.rules_for(game.rules.fewest, settings(), TableChoices())
    leanings = [game.leaning(scene, ENGLISH) for scene in ENGLISH.decks["family"]]
    wins = 0
    for _ in range(games):
        state = rules.start(luck)
        while questions := rules.questions(state):
            question = questions[0]
            view = rules.view(state, question.seat)
            if question.seat is None:
                action = question.default or seat_action(0)
            elif question.seat == 0:
                action = person(view, question, luck)
            else:
                outlook = Outlook(_TEMPERAMENTS[question.seat], luck.choice(leanings), level)
                action = game.computer(view, question, outlook, luck)
            state, _ = rules.apply(state, question, action, luck)
        wins += 0 in rules.view(state, None).winners
    return wins / games
