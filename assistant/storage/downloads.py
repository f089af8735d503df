"""Fetching and unpacking files, so that nothing damaged or half-done is ever left in place."""

import hashlib
import logging
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, Self, cast

from filelock import FileLock, Timeout

from assistant.errors import UserError

Progress = Callable[[int], None]

_CHUNK_BYTES, _PAST_THE_END = 1 << 16, 416
WAIT_FOR_OTHER_HOST_SECONDS = 900
# Well above the small Vosk model and the largest Piper voice.
MOST_BYTES = 500_000_000


class Unavailable(UserError):
    """A model is not on this computer and can't be fetched. Its text names the cause."""


def forbidden() -> bool:
    return os.environ.get("SLEEPOVER_OFFLINE", "") not in ("", "0")


def install(target: Path, what: str, build: Callable[[Path], Path]) -> None:
    """Makes the folder `target` exist. `build` makes it in a scratch folder, and returns it.

    What has arrived stays in that folder for the next try.
    """
    if target.is_dir():
        return
    if forbidden():
        raise Unavailable(f"{what} is not here yet, and SLEEPOVER_OFFLINE forbids downloading it.")
    scratch = Path(f"{target}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock", timeout=WAIT_FOR_OTHER_HOST_SECONDS):
            if not target.is_dir():
                scratch.mkdir(exist_ok=True)
                build(scratch).rename(target)
                shutil.rmtree(scratch, ignore_errors=True)
    except Timeout:
        raise Unavailable(f"{what} is still being downloaded by another Sleepover.") from None
    except (OSError, Unavailable) as error:
        raise Unavailable(f"{what} could not be downloaded: {_cause(error)}.") from None


def fetch(urls: Sequence[str], file: Path, sha256: str | None, progress: Progress) -> None:
    """Saves the first of the mirrors that gives the whole file, with that checksum if any."""
    import httpx2

    part, causes = Path(f"{file}.part"), []
    for url in () if file.exists() else urls:
        try:
            _save(url, part, progress)
        except (OSError, httpx2.HTTPError, Unavailable) as error:
            causes.append(_cause(error))
            if _status(error) == _PAST_THE_END:
                part.unlink()
            continue
        with part.open("rb") as saved:
            digest = hashlib.file_digest(saved, "sha256").hexdigest()
        if sha256 in (None, digest):
            part.replace(file)
            return
        part.unlink()
        causes.append("the file was damaged (wrong checksum)")
    if causes:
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


def _save(url: str, file: Path, progress: Progress) -> None:
    """`hf_hub_download` throws away what a broken run had fetched, so this goes one step lower."""
    from huggingface_hub import constants
    from huggingface_hub.file_download import http_get

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    # Its own ten megabytes would be minutes of silence on a slow line, all lost at a break.
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK_BYTES

    class Meter:
        """Stands in for a progress bar."""

        def __init__(self, *, total: int | None, initial: int, **_: object) -> None:
            self._total, self._done, self._told = total or 0, initial, -1

        def __enter__(self) -> Self:
            return self

        def __exit__(self, *_: object) -> None:
            pass

        def update(self, count: int) -> None:
            self._done += count
            if max(self._done, self._total) > MOST_BYTES:
                raise Unavailable("the file is far too large")
            if self._total and (percent := 100 * self._done // self._total) > self._told:
                self._told = percent
                progress(percent)

    with file.open("ab") as out:
        http_get(url, out, resume_size=out.tell(), tqdm_class=cast("Any", Meter))
        out.flush()
        os.fsync(out.fileno())


def _status(error: BaseException) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _cause(error: BaseException) -> str:
    import httpx2

    match error:
        case _ if _status(error):
            return f"the server answered {_status(error)}"
        case httpx2.ConnectError() if "CERTIFICATE" in str(error).upper():
            return "the server's certificate could not be checked"
        case httpx2.ConnectError() | httpx2.ConnectTimeout() | httpx2.ProxyError():
            return "the server can't be reached"
        case httpx2.TimeoutException():
            return "the server stopped answering"
        case httpx2.TransportError():
            return "the connection was cut off"
        case OSError(strerror=str(reason)):
            return reason.lower()
    return str(error).partition("\n")[0]
