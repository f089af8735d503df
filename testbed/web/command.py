"""Runs the real `sleepover play` with the page, in typed mode."""

import os
from contextlib import contextmanager

from testbed.running import Running


@contextmanager
def playing(folder, game, players, *options):
    """The host, with its home in `folder`. Nothing is typed, and input ends with the block."""
    arguments = ["play", game, "--text", "--players", ",".join(players), "--port", "0", *options]
    environment = os.environ | {"SLEEPOVER_HOME": str(folder / "home"), "SLEEPOVER_OFFLINE": "1"}
    with Running(*arguments, env=environment) as host:
        yield host
        assert host.finish() == 0
        assert "Traceback" not in host.output()
