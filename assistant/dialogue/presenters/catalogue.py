"""The presenter of each game."""

from assistant.dialogue.presenters.base import Presenter
from assistant.dialogue.presenters.do_not_disturb import HotelPresenter
from assistant.dialogue.presenters.pyjamaparty import BedroomPresenter
from assistant.games.do_not_disturb import DoNotDisturb
from assistant.games.pyjamaparty import Pyjamaparty

PRESENTERS: dict[str, type[Presenter]] = {
    DoNotDisturb.name: HotelPresenter,
    Pyjamaparty.name: BedroomPresenter,
}
