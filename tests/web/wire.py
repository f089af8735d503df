"""A page without a browser: what goes over the WebSocket, on loopback."""

import json
import socket
from urllib.parse import urlsplit

from websockets.sync.client import connect

PATIENCE = 20
THIS_COMPUTER = "127.0.0.1"


def elsewhere(number=0):
    """Another loopback address, which the server takes for a phone on the network."""
    return f"127.0.0.{2 + number}"


def dial(url, source=THIS_COMPUTER):
    return socket.create_connection((THIS_COMPUTER, urlsplit(url).port), PATIENCE, (source, 0))


class Wire:
    def __init__(self, url, source=THIS_COMPUTER, **hello):
        host = f"{THIS_COMPUTER}:{urlsplit(url).port}"
        line = dial(url, source)
        line.settimeout(None)
        self.socket = connect(
            f"ws://{host}/socket", sock=line, origin=f"http://{host}", proxy=None
        ).__enter__()
        self.frames = []
        self.state = {}
        self.send(**hello)
        self.receive()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.frames.append(self.socket.recv(PATIENCE))
        self.state.update(json.loads(self.frames[-1]))

    def until(self, condition):
        while not condition(self.state):
            self.receive()
        return self

    def sync(self):
        """Returns once the server has dealt with all that was sent, and has sent all it had."""
        for _ in range(2):
            self.send(type="ping")
            self.receive()
            while self.frames[-1] != "{}":
                self.receive()
            self.frames.pop()
        return self

    def sit(self, name):
        self.send(type="sit", name=name)
        return self.sync()

    def tap(self, question_id, value):
        self.send(type="tap", id=question_id, value=value)
        return self.sync()

    def close(self):
        self.socket.close()
