"""Everything public that isn't sound goes to the terminal, the events file and the page."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.devices.terminal import Terminal
from assistant.dialogue import effects as do
from assistant.dialogue.inputs import Input, Notice, PageOpened
from assistant.presenting.narration import SayKind
from assistant.storage.event_log import EventLog

if TYPE_CHECKING:
    from assistant.web.server import Farewell, Page


class Transcript:
    def __init__(
        self,
        terminal: Terminal,
        events: Path | None,
        game_folders: Mapping[str, Path],
        post: Callable[[Input], None],
        *,
        continues: bool = False,
    ) -> None:
        self._terminal, self._game_folders, self._post = terminal, game_folders, post
        self._events = EventLog(events, post, continues=continues)
        self.page: Page | None = None

    def said(self, text: str, kind: SayKind = "fact") -> None:
        self._terminal.said(text)
        self._events.write({"type": "say", "text": text})
        if self.page:
            self.page.caption(text, kind)

    def add(self, effect: do.Effect) -> None:
        match effect:
            case do.Say(text, _, kind):
                self.said(text, kind)
            case do.Caption(text) if self.page:
                self.page.caption(text, "unspoken")
            case do.Ask(asked):
                self._terminal.asked(effect)
                prompt = {"kind": asked.kind, "player": asked.player, "options": asked.words}
                self._events.write({"type": "prompt", **prompt})
            case do.Publish(event):
                self._events.write(event)
            case do.Show(screen, seats, guest) if self.page:
                self.page.show(screen, seats, guest)

    def open_page(self, wanted: do.OpenPage) -> PageOpened:
        # Imported here because it is slow, and most evenings have no page.
        from assistant.web.server import Page

        self.close_page("")
        page = Page(self._post, self._game_folders, phones=wanted.phones, port=wanted.port)
        try:
            address = page.start(wanted.address)
        except OSError as error:
            self._post(Notice("no-page", error.strerror or ""))
            return PageOpened("")
        self.page = page
        self._events.write({"type": "page", **vars(address)})
        return PageOpened(address.url, address.join_url or "", address.code or "")

    def close_page(self, why: "Farewell") -> None:
        if self.page:
            self.page.stop(why)
            self.page = None

    def close(self) -> None:
        self.close_page("stopped")
        self._events.close()
