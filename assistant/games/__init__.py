"""The registry: the only list of games. Each lives in a folder of its own."""

from assistant.games import do_not_disturb, pyjamaparty
from assistant.presenting.game import Games

GAMES = Games([do_not_disturb.GAME, pyjamaparty.GAME])
