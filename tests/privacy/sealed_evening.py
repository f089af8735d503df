"""Run inside a network namespace of its own: plays aloud, and prints what tried to get out."""

import fcntl
import json
import os
import socket
import socketserver
import struct
import threading
from pathlib import Path

from testbed.running import NAMES, Running

SIOCSIFFLAGS, IFF_UP = 0x8914, 1
requests = []


class RecordingProxy(socketserver.StreamRequestHandler):
    def handle(self):
        requests.append(self.rfile.readline().decode().strip())
        self.wfile.write(b"HTTP/1.1 403 Forbidden\r\n\r\n")


def attempts():
    """The kernel's count of connections and packets, which no library can get past."""
    lines = [line.split() for line in Path("/proc/net/snmp").read_text().splitlines()]
    counts = {
        f"{names[0]}{name}": value
        for names, values in zip(lines[::2], lines[1::2], strict=True)
        for name, value in zip(names, values, strict=True)
    }
    if (version_6 := Path("/proc/net/snmp6")).exists():
        counts |= dict(map(str.split, version_6.read_text().splitlines()))
    kinds = ("Ip:OutNoRoutes", "Ip6OutNoRoutes", "Tcp:ActiveOpens", "Udp:OutDatagrams")
    return sum(int(counts.get(kind, 0)) for kind in kinds)


def main():
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    proxy = socketserver.ThreadingTCPServer(("127.0.0.1", 0), RecordingProxy)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{proxy.server_address[1]}"
    env = os.environ | {f"{scheme}_proxy": address for scheme in ("http", "https", "all")}
    # Importing the testbed has set it, and the host must do so itself.
    env.pop("ORT_DISABLE_TELEMETRY", None)
    with Running("play", "pyjamaparty", "--players", NAMES, "--seed", "1", env=env) as host:
        host.play(2)
        host.type("quit")
        assert host.process.wait(60) == 0, host.output()
    print(json.dumps({"requests": requests, "attempts": attempts()}))


if __name__ == "__main__":
    main()
