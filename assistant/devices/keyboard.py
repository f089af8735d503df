"""Standard input: whole lines, or single unechoed keys while a secret is due."""

import codecs
import sys
import threading
from collections.abc import Callable, Iterator

from assistant.devices.terminal_mode import TerminalMode, wait_for_key
from assistant.dialogue.inputs import EndOfInput, Input, Notice, Typed
from assistant.user_text import clean_text

MAX_LINE = 1000
# The arrows are the easiest three keys to find by touch: left, down, right.
_KEYS = {"1": "1", "2": "2", "3": "3"} | {
    f"\x1b{lead}{arrow}": key for lead in "[O" for arrow, key in zip("DBC", "123", strict=True)
}
_END_OF_INPUT, _RUB_OUT = "\x04", "\x08\x7f"


class Keyboard:
    def __init__(self, post: Callable[[Input], None]) -> None:
        self._post = post
        # Until the question starts, a secret key is a stray finger and not the next player.
        self.armed = True
        self._mode = TerminalMode()
        self._handled = threading.Semaphore(0)

    def start(self) -> None:
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def expect_secret(self, secret: bool) -> None:
        self._mode.single_keys(secret)

    def handled(self) -> None:
        """Lets the next line through, so that piped input meets the question it is meant for."""
        self._handled.release()

    def close(self) -> None:
        self._mode.single_keys(False)

    def _read(self) -> None:
        line = ""
        for letter in _letters():
            if letter == "\n":
                self._send(line)
                line = ""
            elif not self._mode.keys:
                line += letter * (len(line) <= MAX_LINE)
            elif letter == _END_OF_INPUT:
                break
            else:
                line = self._pressed(line, letter)
        if line.strip():
            self._send(line)
        self._post(EndOfInput())

    def _pressed(self, line: str, letter: str) -> str:
        """Anything but a secret key adds to a command, typed unseen."""
        line = line[:-1] if letter in _RUB_OUT else (line + letter)[-MAX_LINE:]
        # Stray letters before a secret key must not swallow it.
        key = next((key for keys, key in _KEYS.items() if line.endswith(keys)), None)
        if key is None or len(line.split()) > 2:  # "Leo has 3"
            return line
        if self.armed:
            self._send(key)
        return ""

    def _send(self, line: str) -> None:
        if len(line) > MAX_LINE:
            self._post(Notice("line-too-long", str(MAX_LINE)))
        else:
            self._post(Typed(clean_text(line)))
        self._handled.acquire()


def _letters() -> Iterator[str]:
    """Line ends of any kind come as one newline."""
    if sys.stdin is None:
        return
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("replace").decode
    # Unbuffered, because a buffer's lock would be held here when the program ends.
    raw, last = sys.stdin.buffer.raw, ""  # type: ignore[union-attr]
    while True:
        try:
            wait_for_key()
            data = raw.read(4096)
        except OSError:
            return
        if not data:
            return
        for letter in decode(data):
            if (last, letter) != ("\r", "\n"):
                yield "\n" if letter == "\r" else letter
            last = letter
