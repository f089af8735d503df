"""Finding worker processes, and waiting for what they do."""

import contextlib
import time

import psutil


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def workers(name, host=None):
    """The host's live children that run that module, oldest first."""
    found = []
    for child in psutil.Process(host).children():
        with contextlib.suppress(psutil.Error):
            if child.cmdline()[-1:] and child.cmdline()[-1].endswith(name):
                found.append(child)
    return sorted(found, key=psutil.Process.create_time)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
