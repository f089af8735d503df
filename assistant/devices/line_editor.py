"""Line editing on a terminal, by readline.

A call to readline can't be cancelled, and it would echo a secret key that falls due in mid-line.
So each line is read by a small process, which can be killed.
"""

import json
import os
import subprocess
import sys
import threading
from collections import deque
from importlib.util import find_spec

_HISTORY_LINES = 50
_LONGEST_IN_HISTORY = 200
_READ_A_LINE = """
import json, os, readline, signal, sys, termios
signal.signal(signal.SIGINT, signal.SIG_DFL)
for line in json.loads(os.environ["EARLIER_LINES"]):
    readline.add_history(line)
sys.stdin.reconfigure(errors="replace")
# readline shows what is typed only on a terminal that it finds echoing.
unseen, seen = termios.tcgetattr(0), termios.tcgetattr(0)
seen[3] |= termios.ECHO
termios.tcsetattr(0, termios.TCSANOW, seen)
try:
    os.write(2, (input() + "\\n").encode(sys.stdin.encoding, "replace"))
except EOFError:
    pass
finally:
    termios.tcsetattr(0, termios.TCSANOW, unseen)
"""


def is_available() -> bool:
    """Windows has no readline, and its console edits lines itself."""
    on_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return on_a_terminal and sys.platform != "win32" and find_spec("readline") is not None


class LineEditor:
    def __init__(self) -> None:
        self._history: deque[str] = deque(maxlen=_HISTORY_LINES)
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._enabled = True

    def read(self) -> bytes | None:
        """A line, nothing at the end of input, or None if editing is or gets disabled."""
        with self._lock:
            if not self._enabled:
                return None
            process = self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", _READ_A_LINE],
                env=os.environ | {"EARLIER_LINES": json.dumps(list(self._history))},
                stderr=subprocess.PIPE,
            )
        _, line = process.communicate()
        if process.returncode:
            return None
        if 1 < len(line) <= _LONGEST_IN_HISTORY:
            self._history.append(line[:-1].decode(sys.stdin.encoding, "replace"))
        return line

    def enable(self, enabled: bool) -> None:
        """Disabling it drops a half-typed line."""
        with self._lock:
            self._enabled = enabled
            if not enabled and self._process and self._process.poll() is None:
                self._process.kill()
                self._process.wait()
