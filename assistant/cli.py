"""The entry point. It imports next to nothing until Ctrl-C can be handled."""

import gc
import os
import signal
import sys
from types import FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from assistant.presenting.game import Games


def main(games: "Games | None" = None) -> int:
    interrupted = False

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    # Nothing is open yet, and an exception inside an import can be swallowed or printed.
    _on_stop_signals(lambda *_: os._exit(0))
    # NumPy's helper threads spin after each small product, on a core that the speech models need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from assistant import faults
    from assistant.commands.dispatch import dispatch
    from assistant.games import GAMES

    try:
        _on_stop_signals(interrupt)
        return dispatch(sys.argv[1:], games or GAMES)
    except (KeyboardInterrupt, Exception) as error:
        # A library may turn the interrupt into an error of its own.
        if interrupted:
            return 0
        faults.record("the host", error)
        raise
    finally:
        _on_stop_signals(lambda *_: os._exit(0))
        # All is closed. Python would spend a sixth of a short run on freeing it.
        gc.freeze()


def _on_stop_signals(handler: "signal._HANDLER") -> None:
    # SIGINT is named too, as a script that starts a background job leaves it ignored.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handler)
