"""Who gets in, and the limits."""

import gc
import http.client
import json
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from assistant.web import limits, network
from assistant.web.gate import Gate, Refused
from testbed.running import run
from tests.web.wire import PATIENCE, THIS_COMPUTER, dial, elsewhere

pytestmark = pytest.mark.quick


UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2xlZXBvdmVyIHRlc3RzIQ==",
}


def fetch(served, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(served.url).netloc, timeout=PATIENCE)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


def hung_up(line):
    with line:
        try:
            return line.recv(1) == b""
        except ConnectionResetError:
            return True


def listening_on(served):
    port = urlsplit(served.url).port
    return [
        found.laddr.ip
        for found in psutil.Process().net_connections()
        if found.status == "LISTEN" and found.laddr.port == port
    ]


def test_the_table_view_alone_is_on_loopback_and_has_no_seats(serve, monkeypatch):
    monkeypatch.setattr(network, "local_network_address", lambda: "192.168.1.5")
    served = serve(phones=False)
    assert (served.address.join_url, served.code) == (None, None)
    assert listening_on(served) == ["127.0.0.1"]
    watcher = served.wire(THIS_COMPUTER).sit("Zoe")
    assert (watcher.state["you"], watcher.state["seats"], served.delivered) == (None, [], [])


def test_with_no_network_phones_fall_back_to_loopback(served):
    assert listening_on(served) == ["127.0.0.1"]
    assert served.url == f"{served.address.join_url}/table"
    assert served.code.isdigit()


def test_a_taken_port_gives_another(serve):
    with socket.create_server((THIS_COMPUTER, 0)) as taken:
        served = serve(port=taken.getsockname()[1])
        assert urlsplit(served.url).port != taken.getsockname()[1]
    assert fetch(served, "/").status == 200


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"vboxnet0": "192.168.56.1", "en0": "172.20.10.2", "utun3": "10.8.0.2"}, "172.20.10.2"),
        ({"eth0": "10.1.1.1", "wlan0": "192.168.1.5"}, "192.168.1.5"),
        ({"corp0": "192.168.200.9/32", "wlp3s0": "10.0.0.7"}, "10.0.0.7"),
        ({"mynet": "192.168.49.1", "eth0": "10.0.0.7"}, "10.0.0.7"),
        ({"Cisco AnyConnect": "192.168.7.20", "Intel(R) Wi-Fi 6": "10.0.0.7"}, "10.0.0.7"),
        ({"ppp0": "192.168.3.8", "br0": "10.0.0.7", "lxdbr0": "10.9.0.1"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "en1": ("fe80::1", 0, 2)}, None),
    ],
)
def test_the_address_for_phones_is_on_the_home_network(monkeypatch, interfaces, chosen):
    def entry(given):
        ip, _, prefix = given.partition("/") if isinstance(given, str) else (given, "", "")
        return SimpleNamespace(ip=ip, network_prefix=int(prefix or 24))

    adapters = [SimpleNamespace(nice_name=name, ips=[entry(ip)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.local_network_address() == chosen


def test_stopping_hangs_up_and_later_calls_do_nothing(served):
    phone = served.phone("Zoe")
    served.page.caption("Good night.")
    served.page.stop()
    with pytest.raises(ConnectionClosed):
        phone.until(lambda state: False)
    assert phone.state["captions"] == [[1, "Good night.", "fact"]]
    served.page.caption("Too late.")
    served.page.stop()
    assert listening_on(served) == []


def test_files_come_with_a_strict_policy_and_nothing_else_is_served(served):
    assert "default-src 'none'" in fetch(served, "/").headers["Content-Security-Policy"]
    assert fetch(served, "/Table/").status == 200
    for path in ("/../server.py", "/%2e%2e/server.py", "/static", "/main.js/x"):
        assert fetch(served, path).status == 404
    assert fetch(served, "/", "POST").status == 405


def test_host_and_origin_are_checked(served):
    host, port = urlsplit(served.url).netloc, urlsplit(served.url).port
    assert fetch(served, "/", Host=f"localhost:{port}").status == 200
    assert fetch(served, "/", Host=f"other.invalid:{port}").status == 403
    assert fetch(served, "/socket", **UPGRADE, Origin=f"http://{host}").status == 101
    assert fetch(served, "/socket", **UPGRADE).status == 403
    for origin in ("http://other.invalid", "null", f"http://{host}0"):
        assert fetch(served, "/socket", **UPGRADE, Origin=origin).status == 403


def test_only_this_computer_watches_without_the_code_and_no_seat_is_had_without_it(served):
    assert "screen" in served.wire(THIS_COMPUTER, watch=True).state
    assert served.wire(THIS_COMPUTER).state == {"refused": "code"}
    assert served.wire(watch=True).state == {"refused": "code"}
    assert served.wire(token="made up").state == {"refused": "code"}
    assert served.wire(code="é").state == {"refused": "wrong"}
    assert "screen" in served.wire(watch=True, code=served.code).state


def test_a_guesser_must_wait_but_others_get_in(served):
    for _ in range(limits.WRONG_CODES_EACH.times):
        assert served.wire(elsewhere(), code="1").state == {"refused": "wrong"}
    assert served.wire(elsewhere(), code=served.code).state == {"refused": "wait"}
    assert served.phone("Zoe").state["you"]["name"] == "Zoe"


def test_guesses_from_many_addresses_stop_codes_for_a_while_but_never_tokens():
    now = 0
    gate = Gate(lambda: now)
    token = gate.admit("phone", "", gate.code, ())
    for number in range(limits.WRONG_CODES_IN_ALL.times):
        with pytest.raises(Refused, match="wrong"):
            gate.admit(f"guesser {number}", "", "1", ())
    with pytest.raises(Refused, match="wait"):
        gate.admit("latecomer", "", gate.code, ())
    assert gate.admit("phone", token, "", ()) == token
    now = limits.WRONG_CODES_IN_ALL.seconds
    assert gate.admit("latecomer", "", gate.code, ()) != token


def test_old_tokens_are_forgotten_but_not_those_with_seats():
    gate = Gate()
    seated, idle = (gate.admit("phone", "", gate.code, ()) for _ in range(2))
    for _ in range(limits.TOKENS):
        gate.admit("phone", "", gate.code, {seated})
    assert gate.admit("phone", seated, "", ()) == seated
    with pytest.raises(Refused):
        gate.admit("phone", idle, "", ())


def test_a_full_room_still_lets_a_seat_back_in(served, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 2)
    token = served.phone("Zoe").state["token"]
    watchers = [served.wire(watch=True, code=served.code) for _ in range(3)]
    assert [watcher.state.get("refused") for watcher in watchers] == [None, None, "full"]
    assert served.wire(token=token).state["you"]["name"] == "Zoe"


def test_an_address_that_is_not_this_computers_is_refused():
    done = run("--text", "--phones", "--address", "192.0.2.77")
    assert done.returncode == 2
    assert "192.0.2.77" in done.stderr
    assert "this computer has 127.0.0.1" in done.stderr


def test_one_address_cannot_take_every_connection(served, caplog):
    lines = [dial(served.url, elsewhere(9)) for _ in range(limits.CONNECTIONS_EACH)]
    extra = dial(served.url, elsewhere(9))
    extra.sendall(b"GET / HTTP/1.1\r\n\r\n")
    assert hung_up(extra)
    assert served.phone("Zoe").state["you"]["name"] == "Zoe"
    for line in lines:
        line.close()
    gc.collect()
    assert caplog.records == []


def test_a_silent_connection_is_closed_but_an_admitted_one_stays(served, monkeypatch):
    monkeypatch.setattr(limits, "ADMISSION_SECONDS", 1)
    phone = served.phone("Zoe")
    assert hung_up(dial(served.url))
    assert phone.sync().state["you"]["name"] == "Zoe"


@pytest.mark.parametrize("frames", [["x" * (limits.MESSAGE_BYTES + 1)], ["[]"] * 200])
def test_a_long_message_or_a_flood_closes_only_that_page(served, frames):
    zoe, leo = served.phone("Zoe"), served.phone("Leo")
    with pytest.raises(ConnectionClosed):
        for frame in frames:
            zoe.socket.send(frame)
        zoe.until(lambda state: False)
    leo.until(lambda state: not state["seats"][0]["connected"])


def test_nonsense_is_ignored_in_silence(served, caplog):
    phone = served.phone("Zoe")
    served.delivered.clear()
    odd = [{"type": "sit", "name": ["Leo"]}, {"type": {}}, {"type": "command", "command": None}]
    for frame in ["", "{", "[" * 2000, "null", b"\xff", *map(json.dumps, odd)]:
        phone.socket.send(frame)
    assert phone.sync().state["you"]["name"] == "Zoe"
    assert served.wire(code=[1], token=7).state == {"refused": "code"}
    assert (served.delivered, caplog.records) == ([], [])


def test_a_phone_that_stops_answering_is_reported_gone(served, monkeypatch):
    watcher = served.wire(THIS_COMPUTER, watch=True)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 1.5)
    phone = served.phone("Zoe")
    watcher.until(lambda state: state["seats"][0]["connected"])
    # Like a phone asleep: the socket stays open, and no pong comes.
    with phone.socket.protocol_mutex:
        watcher.until(lambda state: not state["seats"][0]["connected"])
    assert watcher.state["seats"][0]["taken"]
