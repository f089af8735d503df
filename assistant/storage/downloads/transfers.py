"""One file over HTTP, resumed where it broke off. A request tells nothing about this computer."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import httpx2

from assistant.errors import Unavailable

CONNECT_SECONDS = 10.0
# A mirror may fetch the whole file before it answers.
STALL_SECONDS = 60.0
RETRY_SECONDS = 2.0
_MOST_RETRIES_IN_A_ROW = 5
# Byte ranges count in the file as it is stored, so it must not be compressed on the way.
_HEADERS = {"User-Agent": "sleepover", "Accept-Encoding": "identity"}


def transfer(url: str, file: Path, progress: Callable[[int], None], most_bytes: int) -> None:
    """Completes `file`, which may hold the start already. Raises Unavailable with the cause."""
    file.touch()
    # With no network at all, nothing arrives and nothing is retried.
    retries = 0
    with _client() as client:
        while True:
            before = file.stat().st_size
            try:
                _fetch_the_rest(client, url, file, progress, most_bytes)
                return
            except (OSError, Unavailable):
                raise
            except Exception as error:  # The SOCKS library's errors share no base with httpx's.
                if file.stat().st_size > before:
                    retries = _MOST_RETRIES_IN_A_ROW
                if not retries:
                    raise Unavailable(_cause(error)) from None
            retries -= 1
            time.sleep(RETRY_SECONDS)


def _client() -> httpx2.Client:
    timeout = httpx2.Timeout(STALL_SECONDS, connect=CONNECT_SECONDS)
    try:
        return httpx2.Client(headers=_HEADERS, timeout=timeout, follow_redirects=True)
    except (ValueError, httpx2.InvalidURL):
        # The address is not quoted, as it may hold a password.
        raise Unavailable("the proxy setting is no http, https or socks5 address") from None


def _fetch_the_rest(
    client: httpx2.Client, url: str, file: Path, progress: Callable[[int], None], most_bytes: int
) -> None:
    have = file.stat().st_size
    with client.stream("GET", url, headers={"Range": f"bytes={have}-"} if have else {}) as reply:
        if have and reply.status_code == httpx2.codes.RANGE_NOT_SATISFIABLE:
            file.write_bytes(b"")
            _fetch_the_rest(client, url, file, progress, most_bytes)
            return
        reply.raise_for_status()
        resumed = reply.status_code == httpx2.codes.PARTIAL_CONTENT
        with file.open("ab" if resumed else "wb") as out:
            length, told = int(reply.headers.get("Content-Length", 0)), -1
            total = length and out.tell() + length
            for chunk in reply.iter_bytes():
                out.write(chunk)
                if max(out.tell(), total) > most_bytes:
                    raise Unavailable("the file is far too large")
                if total and (percent := 100 * out.tell() // total) > told:
                    progress(told := percent)
            out.flush()
            os.fsync(out.fileno())


def _cause(error: Exception) -> str:
    match error:
        case httpx2.HTTPStatusError():
            return f"the server answered {error.response.status_code}"
        case httpx2.InvalidURL() | httpx2.UnsupportedProtocol():
            return "the server's address is no web address"
        case httpx2.ConnectError() if "CERTIFICATE" in str(error).upper():
            return "the server's certificate could not be checked"
        case httpx2.ConnectError() | httpx2.ConnectTimeout():
            return "the server can't be reached"
        case httpx2.ProxyError():
            return "the proxy refused the connection"
        case httpx2.TimeoutException():
            return "the server stopped answering"
    return "the connection was cut off"
