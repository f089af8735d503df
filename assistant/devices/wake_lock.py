"""Keeps the computer awake while people play. To the system, talking is no activity."""

import queue
import sys
import threading
from contextlib import suppress

from assistant import faults

# A table that has done nothing for this long has gone to bed, and the computer may too.
IDLE_SECONDS = 3600.0
_CLOSING_SECONDS = 1


class WakeLock:
    """On a thread of its own, as the desktop may be slow to answer."""

    def __init__(self) -> None:
        self._playing: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="wake lock", daemon=True)
        self._thread.start()
        self.renew()

    def renew(self) -> None:
        self._playing.put(True)

    def close(self) -> None:
        self._playing.put(False)
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        try:
            self._hold_while_playing()
        except Exception as error:  # The game goes on without it.
            faults.record("the wake lock", error)

    def _hold_while_playing(self) -> None:
        from wakepy import keep

        # A Windows laptop with Modern Standby suspends programs once its screen is off.
        mode = keep.presenting if sys.platform == "win32" else keep.running
        while self._playing.get():
            with mode(on_fail="pass"), suppress(queue.Empty):
                while self._playing.get(timeout=IDLE_SECONDS):
                    pass
                return
