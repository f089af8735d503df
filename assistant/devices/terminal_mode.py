"""Reads a terminal as edited lines, or as single unechoed keys."""

import signal
import sys
from contextlib import suppress
from typing import Any

from assistant.devices import line_editor

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    _LINES_AND_ECHO, _ARROWS_AS_TEXT = 0x0006, 0x0200
    _FAILURE = OSError

    def _console() -> ctypes.c_void_p:
        return ctypes.c_void_p(msvcrt.get_osfhandle(0))

    def _get() -> Any:
        mode = ctypes.c_ulong()
        ctypes.windll.kernel32.GetConsoleMode(_console(), ctypes.byref(mode))
        return mode.value

    def _set(mode: Any) -> None:
        ctypes.windll.kernel32.SetConsoleMode(_console(), mode)

    def _for_keys(mode: Any) -> Any:
        return mode & ~_LINES_AND_ECHO | _ARROWS_AS_TEXT

    def _wait_for_key() -> None:
        """A read that is already waiting would keep the mode that it began in."""
        while sys.stdin.isatty() and not msvcrt.kbhit():
            time.sleep(0.01)

else:
    import select
    import termios

    _FAILURE = termios.error

    def _get() -> Any:
        return termios.tcgetattr(0)

    def _set(mode: Any) -> None:
        termios.tcsetattr(0, termios.TCSANOW, mode)

    def _for_keys(mode: Any) -> Any:
        *flags, local, in_speed, out_speed, controls = mode
        controls = list(controls)
        controls[termios.VMIN], controls[termios.VTIME] = 1, 0
        return [*flags, local & ~(termios.ECHO | termios.ICANON), in_speed, out_speed, controls]

    def _wait_for_key() -> None:
        select.select([sys.stdin], [], [])


class TerminalMode:
    """Piped input is read as it is."""

    def __init__(self) -> None:
        self.keys = False
        self._usual: Any = None
        self._editor = line_editor.LineEditor() if line_editor.is_available() else None
        self._apply()
        if sys.platform != "win32" and self._editor:
            # After Ctrl-Z and `fg`, the terminal is as the shell left it.
            signal.signal(signal.SIGCONT, lambda *_: self._apply())

    def read(self) -> bytes:
        """Whatever is typed next, or nothing at the end of input."""
        with suppress(OSError):
            _wait_for_key()
            while self._editor and not self.keys:
                if (line := self._editor.read()) is not None:
                    return line
                _wait_for_key()
            # Unbuffered, because a buffer's lock would be held here when the program ends.
            return sys.stdin.buffer.raw.read(4096) or b""  # type: ignore[union-attr]
        return b""

    def single_keys(self, wanted: bool) -> None:
        if wanted != self.keys and sys.stdin and sys.stdin.isatty():
            self.keys = wanted
            if self._editor:
                self._editor.enable(not wanted)
            self._apply()

    def close(self) -> None:
        editor, self._editor, self.keys = self._editor, None, False
        if editor:
            editor.enable(False)
        self._apply()

    def _apply(self) -> None:
        """The editor is started by a line's first key, so it too needs single keys."""
        with suppress(_FAILURE):  # The terminal has been closed.
            if self.keys or self._editor:
                self._usual = _get() if self._usual is None else self._usual
                _set(_for_keys(self._usual))
            elif self._usual is not None:
                _set(self._usual)
