"""The page as the host sees it: a server on a thread of its own."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from assistant.dialogue.effects import ToPhones
from assistant.dialogue.inputs import PageInput
from assistant.presenting.screen import Screen, SeatScreen
from assistant.web import network
from assistant.web.gate import Gate
from assistant.web.site import Site
from assistant.web.story import CaptionKind
from assistant.web.visitors import Visitors

_LONGEST_STOP_SECONDS = 0.25
# The host has stopped, or has closed the page to phones. Empty if another page follows.
Farewell = Literal["stopped", "closed", ""]


@dataclass(frozen=True)
class Address:
    # The table view, for this computer.
    url: str
    # What a phone types, and then the code. None without phones.
    join_url: str | None = None
    code: str | None = None


class Page:
    """Any thread may call any method. `deliver` is called on the page's own thread."""

    def __init__(
        self,
        deliver: Callable[[PageInput], None],
        game_folders: Mapping[str, Path],
        *,
        phones: bool,
        port: int,
    ) -> None:
        self._port, self._game_folders = port, game_folders
        self._gate = Gate() if phones else None
        self._visitors = Visitors(deliver, self._gate)
        self._loop = asyncio.new_event_loop()
        self._stopped = asyncio.Event()
        self._thread: threading.Thread | None = None

    def start(self, for_phones: str = "") -> Address:
        lan = (for_phones or network.local_network_address()) if self._gate else None
        reachable = lan not in (None, network.LOOPBACK)
        listener = network.listen(
            network.EVERY_INTERFACE if reachable else network.LOOPBACK, self._port
        )
        port = listener.getsockname()[1]
        join_url = code = None
        if self._gate:
            join_url, code = f"http://{lan or network.LOOPBACK}:{port}", self._gate.code
            self._post(self._visitors.invite, join_url, code)
        self._thread = threading.Thread(target=self._run, args=[listener], name="page", daemon=True)
        self._thread.start()
        return Address(f"http://{network.LOOPBACK}:{port}/table", join_url, code)

    def show(
        self, screen: Screen, seats: Mapping[str, SeatScreen], guest: SeatScreen | None = None
    ) -> None:
        """`seats` are the people, by name: the seats that a phone can take."""
        self._post(self._visitors.show, screen, dict(seats), guest or SeatScreen())

    def caption(self, text: str, kind: CaptionKind = "fact") -> None:
        self._post(self._visitors.caption, text, kind)

    def to_phones(self, effect: ToPhones) -> None:
        self._post(self._visitors.to_phones, effect)

    @property
    def is_behind(self) -> bool:
        """A table view has yet to show all that the host has said."""
        return self._visitors.is_behind

    def stop(self, why: Farewell = "") -> None:
        """Waits only the moment that it takes to send the last screen and free the port."""
        self._post(self._visitors.say_farewell, why)
        self._post(self._stopped.set)
        if self._thread and self._thread is not threading.current_thread():
            self._thread.join(_LONGEST_STOP_SECONDS)

    def _post(self, action: Callable[..., None], *arguments: object) -> None:
        with contextlib.suppress(RuntimeError):  # The page has stopped, and its loop is closed.
            self._loop.call_soon_threadsafe(action, *arguments)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        site = Site(self._visitors, self._game_folders)
        server = await self._loop.create_server(site.doorman, sock=listener)
        await self._stopped.wait()
        server.close()
        await asyncio.sleep(0)  # The writers get one turn, to send the last screen.
        site.hang_up()
