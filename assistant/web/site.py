"""HTTP: which connections and requests are taken, the static files, and the WebSocket."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import Any, cast

from aiohttp import web

from assistant.web import limits
from assistant.web.network import LOOPBACK
from assistant.web.visitors import Visitors

STATIC = Path(__file__).parent / "static"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_EVENING_SECONDS = 6 * 3600

# A stranger's malformed request must not print a traceback in the middle of the game.
LOG = logging.getLogger(__name__)
LOG.addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Connection:
    transport: asyncio.Transport
    address: str
    deadline: asyncio.TimerHandle


class _Doorman(asyncio.Protocol):
    """Meets a connection before aiohttp does, whose handler fails if it is hung up on at once."""

    def __init__(self, let_in: Callable[[asyncio.Transport], None]) -> None:
        self._let_in = let_in

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._let_in(cast("asyncio.Transport", transport))


class Site(web.Server):
    def __init__(self, visitors: Visitors, game_folders: Mapping[str, Path]) -> None:
        super().__init__(self._answer, access_log=None, logger=LOG)
        self._visitors = visitors
        self._open: dict[object, Connection] = {}
        self._files = {f"/{file.name}": file for file in STATIC.iterdir() if file.suffix in TYPES}
        self._files["/"] = self._files["/table"] = STATIC / "index.html"
        for game, folder in game_folders.items():
            boards = (file for file in folder.glob("board.*") if file.suffix in TYPES)
            self._files |= {f"/{game}/{file.name}": file for file in boards}

    def doorman(self) -> asyncio.Protocol:
        return _Doorman(self._let_in)

    def _let_in(self, transport: asyncio.Transport) -> None:
        peer = transport.get_extra_info("peername")
        if peer is None or not self._has_room_for(peer[0]):
            transport.abort()
            return
        handler = self()
        deadline = asyncio.get_running_loop().call_later(limits.ADMISSION_SECONDS, transport.abort)
        self._open[handler] = Connection(transport, peer[0], deadline)
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        if connection := self._open.pop(handler, None):
            connection.deadline.cancel()

    def hang_up(self) -> None:
        for connection in list(self._open.values()):
            connection.transport.abort()

    def _has_room_for(self, address: str) -> bool:
        if ip_address(address).is_global or len(self._open) >= limits.CONNECTIONS_IN_ALL:
            return False
        theirs = sum(connection.address == address for connection in self._open.values())
        return address == LOOPBACK or theirs < limits.CONNECTIONS_EACH

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = self._open.get(request.protocol)
        if connection is None or not _meant_for_us(request, connection):
            return _plain(403, "Open the address that the host gave.")
        if request.method not in ("GET", "HEAD"):
            return _plain(405, "Only GET is served.")
        if request.path == "/socket":
            return await self._upgrade(request, connection)
        # Phones like to capitalise what is typed.
        file = self._files.get(request.path.lower().removesuffix("/") or "/")
        if file is None:
            return _plain(404, "There is no such page.")
        headers = HEADERS | {"Content-Security-Policy": POLICY.format(host=request.host)}
        if file.suffix == ".svg":
            # A browser asks again for each new picture, even after the host has stopped.
            headers["Cache-Control"] = f"max-age={_EVENING_SECONDS}"
        response = web.Response(
            body=file.read_bytes(),
            content_type=TYPES[file.suffix],
            charset="utf-8",
            headers=headers,
        )
        response.force_close()
        return response

    async def _upgrade(
        self, request: web.BaseRequest, connection: Connection
    ) -> web.StreamResponse:
        if "Origin" not in request.headers:
            return _plain(403, "The request has no Origin.")
        socket = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS, max_msg_size=limits.MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await self._visitors.receive(socket, connection.address, connection.deadline.cancel)
        return socket


def _meant_for_us(request: web.BaseRequest, connection: Connection) -> bool:
    """Another site's page, or its name pointed at this computer, gets nothing."""
    address, port = connection.transport.get_extra_info("sockname")
    names = [address, "localhost"] if address == LOOPBACK else [address]
    hosts = [name if port == 80 else f"{name}:{port}" for name in names]
    host = request.headers.get("Host")
    return host in hosts and request.headers.get("Origin") in (None, f"http://{host}")


def _plain(status: int, text: str) -> web.Response:
    response = web.Response(status=status, text=text, headers=HEADERS)
    response.force_close()
    return response
