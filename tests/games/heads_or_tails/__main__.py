"""The command, with one more game in its registry."""

import sys

from assistant.cli import main
from assistant.games import GAMES
from assistant.presenting.game import Games
from tests.games.heads_or_tails import GAME

sys.exit(main(Games([*GAMES.values(), GAME])))
