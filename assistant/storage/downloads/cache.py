"""Fetching and unpacking files, so that nothing damaged or half-done is ever left in place."""

import hashlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath

from filelock import FileLock, Timeout

from assistant.errors import Unavailable

Progress = Callable[[int], None]

WAIT_FOR_OTHER_HOST_SECONDS = 900
# Well above the small Vosk model and the largest Piper voice.
MOST_BYTES = 500_000_000


def forbidden() -> bool:
    return os.environ.get("SLEEPOVER_OFFLINE", "") not in ("", "0")


def install(
    target: Path,
    what: str,
    build: Callable[[Path], Path],
    is_ready: Callable[[Path], bool] = Path.is_dir,
) -> None:
    """Makes the folder `target` ready. `build` makes it in a scratch folder, and returns it.

    What has arrived stays in that folder for the next try.
    """
    if is_ready(target):
        return
    if forbidden():
        raise Unavailable(f"{what} is not here yet, and SLEEPOVER_OFFLINE forbids downloading it.")
    scratch = Path(f"{target}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock", timeout=WAIT_FOR_OTHER_HOST_SECONDS):
            if not is_ready(target):
                scratch.mkdir(exist_ok=True)
                built = build(scratch)
                shutil.rmtree(target, ignore_errors=True)
                built.rename(target)
                shutil.rmtree(scratch, ignore_errors=True)
    except Timeout:
        raise Unavailable(f"{what} is still being downloaded by another Sleepover.") from None
    except (OSError, Unavailable) as error:
        raise Unavailable(f"{what} could not be downloaded: {_cause(error)}.") from None


def fetch(urls: Sequence[str], file: Path, sha256: str | None, progress: Progress) -> None:
    """Saves the first of the mirrors that gives the whole file, with that checksum if any."""
    # Imported here because it is slow, and most evenings download nothing.
    from assistant.storage.downloads.transfers import transfer

    part, causes = Path(f"{file}.part"), []
    for url in () if file.exists() else urls:
        try:
            transfer(url, part, progress, MOST_BYTES)
        except (OSError, Unavailable) as error:
            causes.append(_cause(error))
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


def _cause(error: Exception) -> str:
    return (error.strerror or "").lower() if isinstance(error, OSError) else str(error)
