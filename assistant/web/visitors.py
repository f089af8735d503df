"""The pages that are open: reads what each sends, and keeps each up to date."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import segno
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from assistant.dialogue.effects import ToPhones
from assistant.dialogue.inputs import PageInput
from assistant.presenting.screen import Screen, SeatScreen
from assistant.web import limits
from assistant.web.gate import Gate, Refused
from assistant.web.limits import Limiter
from assistant.web.network import LOOPBACK
from assistant.web.seating import Seating
from assistant.web.story import Bookmark, CaptionKind, Story


@dataclass(eq=False)
class Visitor:
    socket: web.WebSocketResponse
    address: str
    # None for a table view, which never has a seat.
    token: str | None
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    # It has captions that it has yet to show.
    is_reading: bool = False


class Visitors:
    """Everything here runs on the page's event loop."""

    def __init__(self, deliver: Callable[[PageInput], None], gate: Gate | None) -> None:
        self._gate = gate
        self._seating = Seating(deliver)
        self._present: set[Visitor] = set()
        self._story = Story()
        self.is_behind = False
        # The public parts of a message, each turned into JSON once for all the pages. By "host", a
        # page that was left open knows that these are another evening's.
        self._public = {"host": json.dumps(secrets.token_hex(4)), "seats": "[]"}

    def invite(self, url: str, code: str) -> None:
        # After the "#", the code stays out of requests.
        rows = segno.make_qr(f"{url}/#{code}", error="m").matrix
        modules = ["".join(map(str, row)) for row in rows]
        self._public["invitation"] = json.dumps({"url": url, "code": code, "qr": modules})

    def show(self, screen: Screen, seats: Mapping[str, SeatScreen], guest: SeatScreen) -> None:
        self._story.show(screen)
        self._seating.show(seats if self._gate else {}, guest)
        self._refresh()

    def caption(self, text: str, kind: CaptionKind) -> None:
        self._story.caption(text, kind)
        self._refresh()

    def to_phones(self, effect: ToPhones) -> None:
        self._seating.carry_out(effect)
        self._refresh()

    def say_farewell(self, why: str) -> None:
        self._public["farewell"] = json.dumps(why)
        self._refresh()

    async def receive(
        self, socket: web.WebSocketResponse, address: str, on_admission: Callable[[], None]
    ) -> None:
        """Serves one page until it goes."""
        try:
            visitor, token = self._admit(socket, address, _parse(await socket.receive()))
        except Refused as refusal:
            await socket.send_json({"refused": str(refusal)})
            return
        on_admission()
        self._present.add(visitor)
        writer = asyncio.create_task(self._write(visitor, token))
        try:
            self._refresh()
            await self._read(visitor)
        finally:
            writer.cancel()
            self._present.remove(visitor)
            self._refresh()

    def _admit(
        self, socket: web.WebSocketResponse, address: str, hello: dict[str, Any]
    ) -> tuple[Visitor, str | None]:
        watching = self._gate is None or hello.get("watch") is True
        seated = self._seating.tokens
        token = None
        if self._gate and not (watching and address == LOOPBACK):
            token = self._gate.admit(address, _text(hello, "token"), _text(hello, "code"), seated)
        visitor = Visitor(socket, address, None if watching else token)
        watchers = sum(other.token not in seated for other in self._present)
        if visitor.token not in seated and watchers >= limits.WATCHERS:
            raise Refused("full")
        return visitor, token

    async def _read(self, visitor: Visitor) -> None:
        limiter = Limiter(limits.MESSAGES_EACH)
        async for frame in visitor.socket:
            if limiter.spent():
                await visitor.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            limiter.count()
            message = _parse(frame)
            if message.get("type") == "ping":
                # A browser can't see the protocol's own pings, so it asks for itself.
                await visitor.socket.send_str("{}")
            elif message.get("type") == "reading":
                visitor.is_reading = message.get("behind") is True and not visitor.token
                self._refresh()
            elif visitor.token:
                self._obey(visitor.token, visitor.address, message)
                self._refresh()

    def _obey(self, token: str, address: str, message: dict[str, Any]) -> None:
        match message:
            case {"type": "sit", "name": str(name)}:
                self._seating.sit(token, address, name)
            case {"type": "stand"}:
                self._seating.stand(token)
            case {"type": "tap", "id": question, "value": str(value)} if type(question) is int:
                self._seating.tap(token, question, value, written=message.get("written") is True)
            case {"type": "join", "name": str(name)}:
                self._seating.join(token, address, name)
            case {"type": "command", "command": str(command)}:
                self._seating.command(token, command, offered=message.get("offered") is True)

    def _refresh(self) -> None:
        self._seating.take_attendance({visitor.token for visitor in self._present})
        self._public["seats"] = json.dumps(self._seating.public_view())
        self.is_behind = any(visitor.is_reading for visitor in self._present)
        for visitor in self._present:
            visitor.has_news.set()

    async def _write(self, visitor: Visitor, token: str | None) -> None:
        """Sends the parts that have changed. A slow page holds up no other."""
        sent: dict[str, str] = {}
        read = Bookmark()
        with contextlib.suppress(ConnectionError):
            while await visitor.has_news.wait():
                visitor.has_news.clear()
                seat = self._seating.private_view(visitor.token) if visitor.token else None
                parts = self._public | {"token": json.dumps(token), "you": json.dumps(seat)}
                changed = {key: part for key, part in parts.items() if sent.get(key) != part}
                news = [
                    f'"{key}":{part}' for key, part in (changed | self._story.news(read)).items()
                ]
                sent = parts
                if news:
                    await visitor.socket.send_str("{" + ",".join(news) + "}")


def _parse(frame: WSMessage) -> dict[str, Any]:
    """The frame's JSON object; anything else is an empty one."""
    if frame.type is WSMsgType.TEXT:
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(frame.data), dict):
                return message
    return {}


def _text(message: dict[str, Any], key: str) -> str:
    value = message.get(key)
    return value if isinstance(value, str) else ""
