"""On a real session bus, where a stand-in answers for GNOME."""

import subprocess
import threading
from contextlib import closing, suppress

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from assistant.devices import wake_lock
from testbed.processes import wait_until
from testbed.running import Running, typed_game

SUSPEND = 4


@pytest.fixture
def inhibitors(monkeypatch, tmp_path):
    """The flags of each inhibitor that is held."""
    command = ["dbus-daemon", "--session", "--print-address", "--address=unix:tmpdir=/tmp"]
    held = []

    def answer(connection):
        with suppress(OSError):
            while call := connection.receive():
                if call.header.message_type != MessageType.method_call:
                    continue
                if call.header.fields[HeaderFields.member] == "Inhibit":
                    held.append(call.body[-1])
                    connection.send(new_method_return(call, "u", (1,)))
                else:
                    held.clear()
                    connection.send(new_method_return(call))

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        connection = open_dbus_connection()
        connection.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
        threading.Thread(target=answer, args=[connection], daemon=True).start()
        yield held
        bus.terminate()


def test_the_computer_stays_awake_while_a_game_is_on(inhibitors):
    with Running(*typed_game()) as host:
        host.play(3)
        wait_until(lambda: inhibitors == [SUSPEND])
        assert host.finish() == 0
    assert inhibitors == []


def test_it_may_sleep_once_the_table_has_gone_and_not_when_it_is_back(inhibitors, monkeypatch):
    monkeypatch.setattr(wake_lock, "IDLE_SECONDS", 0.5)
    with closing(wake_lock.WakeLock()) as lock:
        wait_until(lambda: inhibitors)
        wait_until(lambda: not inhibitors)
        lock.renew()
        wait_until(lambda: inhibitors)
