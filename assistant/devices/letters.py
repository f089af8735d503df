"""Standard input as letters that can be waited for, and looked at before they are taken."""

import codecs
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

_ESCAPE = "\x1b"
# A terminal sends all of an arrow key at once.
_ESCAPE_SECONDS = 0.05


class Letters:
    """Line ends of any kind come as one newline, and the end of input as an empty string."""

    def __init__(self, next_bytes: Callable[[], bytes]) -> None:
        self._next_bytes = next_bytes
        self._chunks: queue.Queue[str] = queue.Queue(maxsize=1)
        self._ahead: deque[str] = deque()
        self._ended = False

    def start(self) -> None:
        threading.Thread(target=self._read, name="stdin", daemon=True).start()

    def take(self) -> str:
        return self._ahead.popleft() if self.peek(None) else ""

    def peek(self, seconds: float | None) -> str:
        if not (self._ahead or self._ended):
            with suppress(queue.Empty):
                self._ahead += self._chunks.get(timeout=seconds)
                self._ended = not self._ahead
        return self._ahead[0] if self._ahead else ""

    def skip(self, key: str, seconds: float) -> bool:
        """Takes that key, if it is the next and comes in time."""
        if not self.peek(seconds) or "".join(islice(self._ahead, len(key))) != key:
            return False
        for _ in key:
            self._ahead.popleft()
        return True

    def with_the_rest_of_its_key(self, letter: str) -> str:
        """Arrows and function keys come as escape sequences, which may hold digits."""
        if letter != _ESCAPE or self.peek(_ESCAPE_SECONDS) not in ("[", "O"):
            return letter
        key = letter + self.take()
        while (len(key) == 2 or key[-1] < "@") and self.peek(_ESCAPE_SECONDS):
            key += self.take()
        return key

    def _read(self) -> None:
        if sys.stdin:
            decode = codecs.getincrementaldecoder(sys.stdin.encoding)("replace").decode
            last = ""
            while data := self._next_bytes():
                text = decode(data)
                fresh = text.removeprefix("\n") if last == "\r" else text
                if fresh:
                    self._chunks.put(fresh.replace("\r\n", "\n").replace("\r", "\n"))
                last = text[-1:]
        self._chunks.put("")
