"""Everything public that isn't sound: the terminal, the events file and the page."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.dialogue.effects import Ask, Show
from assistant.dialogue.inputs import Input, Notice, PageOpened
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.web.server import Page


def print_line(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError:
        # Nobody is reading any more, but the table may still be listening.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Audience:
    def __init__(self, events: Path | None, post: Callable[[Input], None]) -> None:
        self._post = post
        self.page: Page | None = None
        self.lists_options = True
        self._question_printed = False
        try:
            self._events = events.open("wb", buffering=0) if events else None
        except OSError as error:
            raise UserError(f"I can't write the events file {events}: {error.strerror}.") from None

    def said(self, text: str) -> None:
        print_line(text)
        self._question_printed = True
        self.publish({"type": "say", "text": text})
        if self.page:
            self.page.caption(text)

    def asked(self, ask: Ask) -> None:
        if self.lists_options and self._question_printed:
            print_line(", ".join(f"{n}: {label}" for n, label in enumerate(ask.labels, start=1)))
        self._question_printed = False
        self.publish(
            {"type": "prompt", "kind": ask.kind, "player": ask.player, "options": ask.options}
        )

    def show(self, show: Show) -> None:
        if self.page:
            self.page.show(show.screen, show.seats)

    def publish(self, event: Mapping[str, Any]) -> None:
        if not self._events:
            return
        try:
            self._events.write(json.dumps(event).encode() + b"\n")
        except OSError as error:
            self._events = None
            self._post(Notice("no-events", error.strerror or ""))

    def open_page(self, port: int, *, phones: bool) -> PageOpened:
        # Imported here because it is slow, and most evenings have no page.
        from assistant.web.server import Page

        if self.page:
            self.page.stop()
        try:
            self.page = Page(self._post, phones=phones, port=port)
            address = self.page.start()
        except OSError as error:
            self.page = None
            self._post(Notice("no-page", error.strerror or ""))
            return PageOpened("")
        self.publish({"type": "page", **vars(address)})
        return PageOpened(address.url, address.join_url or "", address.code or "")

    def close(self) -> None:
        if self.page:
            self.page.stop()
        if self._events:
            self._events.close()
