"""Fetching and unpacking files, so that nothing damaged or half-done is ever left in place."""

import contextlib
import hashlib
import http.client
import os
import shutil
import ssl
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PureWindowsPath

import certifi
from filelock import FileLock, Timeout

from assistant.errors import UserError

Progress = Callable[[int], None]

TIMEOUT_SECONDS = 8.0
WAIT_FOR_OTHER_HOST_SECONDS = 900
# Well above the small Vosk model and the largest Piper voice.
MOST_BYTES = 500_000_000


class Unavailable(UserError):
    """A model is not on this computer and can't be fetched. Its text names the cause."""


def install(target: Path, what: str, build: Callable[[Path], Path]) -> None:
    """Makes the folder `target` exist. `build` makes it in a scratch folder, and returns it."""
    if target.is_dir():
        return
    if os.environ.get("SLEEPOVER_OFFLINE", "") not in ("", "0"):
        raise Unavailable(f"{what} is not here yet, and SLEEPOVER_OFFLINE forbids downloading it.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock", timeout=WAIT_FOR_OTHER_HOST_SECONDS):
            if not target.is_dir():
                with _scratch(Path(f"{target}.partial")) as scratch:
                    build(scratch).rename(target)
    except Timeout:
        raise Unavailable(f"{what} is still being downloaded by another Sleepover.") from None
    except (OSError, Unavailable) as error:
        raise Unavailable(f"{what} could not be downloaded: {_cause(error)}.") from None


def fetch(urls: Sequence[str], file: Path, sha256: str | None, progress: Progress) -> None:
    """Saves the first of the mirrors that gives the whole file, with that checksum if any."""
    causes = []
    for url in urls:
        try:
            digest = _save(url, file, progress)
        except (OSError, http.client.HTTPException, Unavailable) as error:
            causes.append(_cause(error))
            continue
        if sha256 in (None, digest):
            return
        causes.append("the file was damaged (wrong checksum)")
    raise Unavailable("; ".join(dict.fromkeys(causes)))


def unzip(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                # Read as on Windows, where both slashes divide and a drive is a way out too.
                path = PureWindowsPath(name)
                if path.anchor or ".." in path.parts:
                    raise Unavailable("the archive has a path that leaves its folder")
            if sum(member.file_size for member in zipped.infolist()) > MOST_BYTES:
                raise Unavailable("the archive is far too large")
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise Unavailable("the archive is damaged") from None


def _save(url: str, file: Path, progress: Progress) -> str:
    request = urllib.request.Request(url, headers={"User-Agent": "sleepover"})
    # Python from python.org has no certificates of its own on macOS.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    digest, size, told = hashlib.sha256(), 0, -1
    with (
        urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS, context=trust) as response,
        file.open("wb") as out,
    ):
        promised = response.length or 0
        while chunk := response.read(1 << 16):
            size += out.write(chunk)
            digest.update(chunk)
            if max(size, promised) > MOST_BYTES:
                raise Unavailable("the file is far too large")
            if promised and (percent := 100 * size // promised) > told:
                progress(told := percent)
        out.flush()
        os.fsync(out.fileno())
    if size < promised:
        raise Unavailable("the connection was cut off")
    return digest.hexdigest()


@contextlib.contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    shutil.rmtree(folder, ignore_errors=True)  # A host that was killed leaves one behind.
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _cause(error: BaseException) -> str:
    match error:
        case urllib.error.HTTPError():
            error.close()
            return f"the server answered {error.code}"
        case urllib.error.URLError(reason=ssl.SSLError()):
            return "the server's certificate could not be checked"
        case urllib.error.URLError():
            return "the server can't be reached"
        case TimeoutError():
            return "the server stopped answering"
        case http.client.HTTPException() | ConnectionError():
            return "the connection was cut off"
        case OSError(strerror=str(reason)):
            return reason.lower()
    return str(error)
