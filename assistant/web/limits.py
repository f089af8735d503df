"""Every limit of the page. docs/page.md states them."""

import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    times: int
    seconds: float


CODE_DIGITS = 5
WRONG_CODES_EACH = Rate(5, 60)
WRONG_CODES_IN_ALL = Rate(30, 300)
CLAIMS_EACH = Rate(3, 60)
MESSAGES_EACH = Rate(40, 2)
MESSAGE_BYTES = 4096
NAME_LENGTH = 120
# Room for the longest scene, after "scene:".
COMMAND_LENGTH = 520
CONNECTIONS_EACH = 16
CONNECTIONS_IN_ALL = 128
# Pages without a seat. Fewer than the connections, so that a seat always gets back in.
WATCHERS = 48
TOKENS = 256
# A connection that hasn't been admitted by then is closed.
ADMISSION_SECONDS = 10.0
# A page that misses a ping by half of this again has dropped.
HEARTBEAT_SECONDS = 6.0
# What is kept for a page that is behind: far more than the longest reply.
CAPTIONS = SCREENS = 200


class Limiter:
    """Counts what each address has done lately."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def spent(self, address: str = "") -> bool:
        while self._recent and self._recent[0][0] <= self._clock() - self._rate.seconds:
            self._recent.popleft()
        return sum(who == address for _, who in self._recent) >= self._rate.times

    def count(self, address: str = "") -> None:
        self._recent.append((self._clock(), address))
