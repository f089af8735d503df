"""Standard input: whole lines, or single unechoed keys while a secret is due."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from assistant.devices.letters import Letters
from assistant.devices.terminal_mode import TerminalMode
from assistant.dialogue.inputs import EndOfInput, Input, Key, Notice, Typed
from assistant.user_text import clean_text

MAX_LINE = 1000
# The arrows are the easiest three keys to find by touch: left, down, right.
_ARROWS = {
    f"\x1b{lead}{arrow}": number for lead in "[O" for number, arrow in enumerate("DBC", start=1)
}
_DIGITS = {str(number): number for number in range(1, 10)}
_END_OF_INPUT = "\x04"
_RUB_OUT = ("\x08", "\x7f")
# A press is over once its key has been quiet this long, so a double tap is one press.
_PRESS_SECONDS = 0.2
# A key that is held down starts to repeat within this time.
_REPEAT_DELAY = 1.2
# Letters typed unseen and then left were a stray finger, and must not swallow a secret key.
_STRAY_SECONDS = 5
_NO_QUESTION = 0


@dataclass(frozen=True)
class _Press:
    key: str = ""
    question_id: int = _NO_QUESTION
    ended: float = 0


class Keyboard:
    def __init__(self, post: Callable[[Input], None]) -> None:
        self._post = post
        # A line may be typed ahead of its question. A key before then is a stray finger.
        self.question_id, self.armed = _NO_QUESTION, True
        self._mode = TerminalMode()
        self._letters = Letters(self._mode.read)
        self._handled = threading.Semaphore(0)
        self._last_press, self._last_letter = _Press(), 0.0

    def start(self) -> None:
        self._letters.start()
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def expect_secret(self, secret: bool) -> None:
        self._mode.single_keys(secret)

    def handled(self) -> None:
        """Lets the next line through, so that piped input meets the question it is meant for."""
        self._handled.release()

    def close(self) -> None:
        self._mode.close()

    def _read(self) -> None:
        line = ""
        while letter := self._letters.take():
            if letter == "\n":
                self._send_line(line)
                line = ""
            elif not self._mode.keys:
                line += letter * (len(line) <= MAX_LINE)
            elif letter == _END_OF_INPUT:
                break
            else:
                line = self._unseen(line, letter)
        if line.strip():
            self._send_line(line)
        self._post(EndOfInput())

    def _unseen(self, line: str, letter: str) -> str:
        """Anything but a secret key adds to a command."""
        if time.monotonic() - self._last_letter > _STRAY_SECONDS:
            line = ""
        key = self._letters.with_the_rest_of_its_key(letter)
        if key in _ARROWS or (key in _DIGITS and not line.strip()):
            return self._press(key)
        if key not in _DIGITS:
            self._last_letter = time.monotonic()
        if key in _RUB_OUT:
            return line[:-1]
        return (line + key)[-MAX_LINE:] if key.isprintable() else line

    def _press(self, key: str) -> str:
        """Returns the start of a command, if that is what the key turns out to be."""
        question_id = self.question_id if self.armed else _NO_QUESTION
        last, repeats = self._last_press, 0
        may_be_held = key == last.key and time.monotonic() - last.ended < _REPEAT_DELAY
        while self._letters.skip(key, _PRESS_SECONDS):
            repeats += 1
        if may_be_held and repeats:
            question_id = last.question_id
        self._last_press = _Press(key, question_id, time.monotonic())
        follows = self._letters.peek(0)
        if key in _DIGITS and not repeats and (follows.isalpha() or follows == " "):
            self._last_letter = time.monotonic()
            return key
        self._send(Key(question_id, (_ARROWS | _DIGITS)[key]))
        return ""

    def _send_line(self, line: str) -> None:
        if len(line) > MAX_LINE:
            self._send(Notice("line-too-long", str(MAX_LINE)))
        else:
            self._send(Typed(self.question_id, clean_text(line)))

    def _send(self, happened: Input) -> None:
        self._post(happened)
        self._handled.acquire()
