"""Typing on a real terminal, and Ctrl-C."""

import os
import pty
import signal
import subprocess
import sys
import termios
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from testbed.processes import wait_until
from testbed.running import COMMAND, Running, typed_game

pytestmark = pytest.mark.quick


LEFT, UP, HOME, DELETE = b"\x1b[D", b"\x1b[A", b"\x01", b"\x1b[3~"


class Terminal:
    def __init__(self):
        self._outside, self.inside = pty.openpty()
        os.set_blocking(self._outside, False)
        self._shown = b""

    def type(self, keys):
        os.write(self._outside, keys)

    def shown(self):
        with suppress(BlockingIOError):
            while True:
                self._shown += os.read(self._outside, 4096)
        return self._shown.decode()

    def close(self):
        os.close(self._outside)
        os.close(self.inside)


@contextmanager
def on_a_terminal(*arguments):
    terminal = Terminal()
    usual, env = termios.tcgetattr(terminal.inside), os.environ | {"TERM": "xterm"}
    with Running(*arguments, stdin=terminal.inside, stdout=terminal.inside, env=env) as host:
        host.next("prompt")
        yield host, terminal
        terminal.type(b"\x04")
        assert host.process.wait(30) == 0
    assert termios.tcgetattr(terminal.inside) == usual
    terminal.close()


def test_a_line_can_be_edited_and_recalled():
    with on_a_terminal(*typed_game()) as (host, terminal):
        terminal.type(b"xPria" + LEFT + b"y" + HOME + DELETE + b"\r")
        assert host.next("heard")["value"] == "Priya"
        terminal.type(b"score\r" + UP + b"\r")
        assert [host.next("command")["name"] for _ in range(2)] == ["score", "score"]
        assert "^[" not in terminal.shown()


HALF_A_LINE = """
import signal, threading
from assistant.devices.terminal_mode import TerminalMode
mode = TerminalMode()
def secret_is_due(*_):
    mode.single_keys(True)
    print("due", flush=True)
signal.signal(signal.SIGUSR1, secret_is_due)
reader = threading.Thread(target=lambda: print(mode.read() == b"3", flush=True))
reader.start()
print("ready", flush=True)
reader.join()
"""


def test_a_secret_key_that_falls_due_in_mid_line_is_not_shown():
    with closing(Terminal()) as terminal:
        streams = dict.fromkeys(["stdin", "stdout"], terminal.inside)
        with subprocess.Popen([sys.executable, "-c", HALF_A_LINE], **streams) as host:
            wait_until(lambda: "ready" in terminal.shown())
            terminal.type(b"sco")
            wait_until(lambda: "sco" in terminal.shown())
            host.send_signal(signal.SIGUSR1)
            wait_until(lambda: "due" in terminal.shown())
            terminal.type(b"3")
        assert terminal.shown().endswith("due\r\nTrue\r\n")


def test_ctrl_c_while_it_starts_prints_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([COMMAND, *typed_game()], **pipes) as host:
        maps = psutil.Process(host.pid).memory_maps
        wait_until(lambda: any("pydantic_core" in region.path for region in maps()))
        host.send_signal(signal.SIGINT)
        time.sleep(0.01)
        host.send_signal(signal.SIGINT)
        assert (host.communicate(timeout=30)[1], host.returncode) == (b"", 0)
