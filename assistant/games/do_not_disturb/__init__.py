"""Do Not Disturb."""

from pathlib import Path

from assistant.engine.question import Delivery
from assistant.games.do_not_disturb import computers, record, sights
from assistant.games.do_not_disturb.presenter import HotelPresenter
from assistant.games.do_not_disturb.rules import DoNotDisturb
from assistant.games.do_not_disturb.settings import DoNotDisturbSettings
from assistant.presenting.game import Game

GAME = Game(
    Path(__file__).parent,
    DoNotDisturb,
    DoNotDisturbSettings,
    computers.play,
    HotelPresenter,
    least_age=6,
    choices={
        "secrets": "secrets",
        "deck": "deck",
        "real_box": "real_cards",
        "short_game": "short_game",
        "made_up": "made_up",
    },
    sample_questions={"choice": Delivery.WORDS},
    leaning=sights.leaning,
    record=record.answer,
)
