"""Pyjamaparty."""

from pathlib import Path

from assistant.engine.question import Delivery
from assistant.games.pyjamaparty import computers
from assistant.games.pyjamaparty.presenter import BedroomPresenter
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.games.pyjamaparty.settings import PyjamapartySettings
from assistant.presenting.choices import TableChoices
from assistant.presenting.game import Game

GAME = Game(
    Path(__file__).parent,
    Pyjamaparty,
    PyjamapartySettings,
    computers.play,
    BedroomPresenter,
    least_age=5,
    choices={
        "real_box": "real_die",
        "whole_box": "whole_box",
        "short_game": "short_game",
        "host_rolls": "host_rolls",
        "rug_order": "rug_order",
    },
    sample_questions={
        "noise": Delivery.WORDS,
        "noises-glass": Delivery.DUET,
        "noises-spider": Delivery.DUET,
        "garlic": Delivery.SCREAM,
        "direction": Delivery.WORDS,
        "die": Delivery.WORDS,
    },
    alone=TableChoices(host_rolls=True),
)
