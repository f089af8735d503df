"""A whole game that the package has never heard of: call the coin, and be first to three."""

from dataclasses import dataclass, replace
from pathlib import Path

from assistant.engine.question import Question, choice_of
from assistant.engine.rules import Won, changed, public
from assistant.engine.words import line
from assistant.presenting.game import Game
from assistant.presenting.narration import say
from assistant.presenting.presenter import Presenter
from assistant.settings.values import Switch

SIDES = ("heads", "tails")


@dataclass(frozen=True)
class CoinSettings:
    two_headed: Switch = False


@dataclass(frozen=True)
class Tossed:
    side: str


@dataclass(frozen=True)
class Coin:
    scores: tuple
    hidden: str
    caller: int = 0


@dataclass(frozen=True)
class CoinView:
    scores: tuple
    winners: tuple


@dataclass(frozen=True)
class HeadsOrTails:
    name, fewest, most, goal = "heads-or-tails", 2, 4, 3

    players: int
    two_headed: bool

    def start(self, chance):
        return Coin((0,) * self.players, self._toss(chance))

    def questions(self, coin):
        over = self.goal in coin.scores
        return () if over else (Question("call", coin.caller, choice_of(*SIDES)),)

    def apply(self, coin, question, action, chance):
        score = coin.scores[coin.caller] + (action == coin.hidden)
        scores, caller = changed(coin.scores, coin.caller, score), (coin.caller + 1) % self.players
        won = [Won((coin.caller,))] if score == self.goal else []
        return Coin(scores, self._toss(chance), caller), public(Tossed(coin.hidden), *won)

    def view(self, coin, seat):
        winners = (seat for seat, score in enumerate(coin.scores) if score == self.goal)
        return CoinView(coin.scores, tuple(winners))

    def _toss(self, chance):
        return chance.draw("coin", SIDES[:1] if self.two_headed else SIDES)


class CoinPresenter(Presenter):
    prefix = "coin"

    def tell(self, fact, view):
        yield say("it-shows", side=fact.side)

    def word(self, question, view):
        asking = line("call-it", name=self.people.called(question.seat))
        return replace(question, lines=(asking,), options=self.language.options("call"))

    def decorate(self, screen, view):
        return replace(screen, board={"points": sum(view.scores)})


def computer(view, question, outlook, chance):
    return chance.draw("call", question.values)


GAME = Game(Path(__file__).parent, HeadsOrTails, CoinSettings, computer, CoinPresenter)
