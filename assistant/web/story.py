"""The captions and screens so far, in order, so that a page can play them at a reader's pace."""

import json
from collections import deque
from dataclasses import asdict, dataclass
from typing import Literal

from assistant.presenting.narration import SayKind
from assistant.presenting.screen import Screen
from assistant.web import limits

CaptionKind = SayKind | Literal["unspoken"]


@dataclass
class Bookmark:
    """How much a page has been sent."""

    captions: int = 0
    # None for a page that has just come, and wants only the latest.
    screens: int | None = None


class Story:
    def __init__(self) -> None:
        # Numbered from 1, and each turned into JSON once for all the pages.
        self._captions: deque[tuple[int, str]] = deque(maxlen=limits.CAPTIONS)
        self._screens: deque[tuple[int, str]] = deque(maxlen=limits.SCREENS)
        self.show(Screen())

    def caption(self, text: str, kind: CaptionKind) -> None:
        number = _count(self._captions) + 1
        self._captions.append((number, json.dumps([number, text, kind])))

    def show(self, screen: Screen) -> None:
        shown = json.dumps(asdict(screen) | {"after": _count(self._captions)})
        if not self._screens or shown != self._screens[-1][1]:
            self._screens.append((_count(self._screens) + 1, shown))

    def news(self, read: Bookmark) -> dict[str, str]:
        """The parts of a message, as JSON. It moves the bookmark on."""
        since = _count(self._screens) - 1 if read.screens is None else read.screens
        captions = [text for number, text in self._captions if number > read.captions]
        screens = [text for number, text in self._screens if number > since]
        read.captions, read.screens = _count(self._captions), _count(self._screens)
        parts = {"captions": f"[{','.join(captions)}]"} if captions else {}
        if screens:
            parts |= {"earlier": f"[{','.join(screens[:-1])}]", "screen": screens[-1]}
        return parts


def _count(numbered: deque[tuple[int, str]]) -> int:
    return numbered[-1][0] if numbered else 0
