"""Switches a terminal between lines and single unechoed keys."""

import sys
from contextlib import suppress
from typing import Any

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

    def wait_for_key() -> None:
        """A read that is already waiting would keep the mode that it began in."""
        while sys.stdin.isatty() and not msvcrt.kbhit():
            time.sleep(0.01)

else:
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

    def wait_for_key() -> None:
        """Here a change of mode reaches a read that is already waiting."""


class TerminalMode:
    def __init__(self) -> None:
        self.keys = False
        self._usual: Any = None

    def single_keys(self, wanted: bool) -> None:
        """Does nothing to piped input."""
        if wanted == self.keys or not (sys.stdin and sys.stdin.isatty()):
            return
        self.keys = wanted
        with suppress(_FAILURE):  # The terminal has been closed.
            if wanted:
                self._usual = _get()
            _set(_for_keys(self._usual) if wanted else self._usual)
