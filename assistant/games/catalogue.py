"""Every game, by name, with its computer player."""

from collections.abc import Callable
from typing import Any

from assistant.engine.rules import Chance, Game, Prompt
from assistant.games.computers import play_do_not_disturb, play_pyjamaparty
from assistant.games.do_not_disturb import DoNotDisturb
from assistant.games.pyjamaparty import Pyjamaparty

AnyGame = Game[Any, Any]

GAMES: dict[str, type[AnyGame]] = {DoNotDisturb.name: DoNotDisturb, Pyjamaparty.name: Pyjamaparty}
COMPUTERS: dict[str, Callable[[Any, Prompt, str, Chance], str]] = {
    DoNotDisturb.name: play_do_not_disturb,
    Pyjamaparty.name: play_pyjamaparty,
}
MOST_PLAYERS = max(game.most for game in GAMES.values())
