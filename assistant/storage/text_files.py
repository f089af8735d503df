"""People's own text files: reading them however they were saved, and writing them safely."""

import codecs
import os
import re
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import UserError
from assistant.user_text import clean_text

LINE_END = re.compile(r"\r\n|\r|\n")
# The little-endian UTF-32 mark begins with the UTF-16 one, so it goes first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, a document or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_BINARY = re.compile(r"[\x01-\x06\x0e-\x19]")


@dataclass(frozen=True)
class TextFile:
    """A file's text, and what it takes to write it back the same way."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    @property
    def line_end(self) -> str:
        found = LINE_END.search(self.text)
        return found[0] if found else os.linesep

    def to_bytes(self) -> bytes:
        return self.mark + self.text.encode(self.encoding)


def file_error(path: Path, problem: str, line: int | None = None) -> UserError:
    place = f"{path}, line {line}" if line else path
    return UserError(clean_text(f"{place}: {problem}"))


def line_at(text: str, offset: int) -> int:
    return len(LINE_END.findall(text, 0, offset)) + 1


def read_text_file(path: Path, max_bytes: int) -> TextFile:
    try:
        if path.is_dir():
            raise file_error(path, "this is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise file_error(path, "there is no such file.") from None
    except OSError as error:
        raise file_error(path, f"can't read it ({error.strerror}).") from None
    except ValueError:
        raise file_error(path, "no file can have this name.") from None
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise file_error(path, f"this is {kind}. Save it as plain text or CSV.")
    if len(data) > max_bytes:
        raise file_error(path, f"the file is too big. The limit is {max_bytes // 1000:,} kB.")
    try:
        decoded = _decode(data)
    except UnicodeDecodeError:
        raise file_error(path, "its text encoding is damaged or mixed. Save it as UTF-8.") from None
    if _BINARY.search(decoded.text):
        raise file_error(path, "this isn't a text file. Save it as plain text in UTF-8.")
    return decoded


def _decode(data: bytes) -> TextFile:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return TextFile(data[len(mark) :].decode(encoding), encoding, mark)
    # In UTF-16 with no mark, spaces and Latin letters put their zeros all on one side.
    lopsided = data[::2].count(0) - data[1::2].count(0)
    if abs(lopsided) > max(1, len(data) / 40):
        encoding = "utf-16-be" if lopsided > 0 else "utf-16-le"
        return TextFile(data.decode(encoding), encoding)
    try:
        return TextFile(data.decode("utf-8"))
    except UnicodeDecodeError:
        # Windows-1252 almost never holds valid UTF-8 sequences, so more of those than of stray
        # bytes means damaged UTF-8, which Windows-1252 would silently garble.
        lenient = data.decode("utf-8", "replace")
        stray = lenient.count("\ufffd")
        if sum(not letter.isascii() for letter in lenient) >= 2 * stray:
            raise
        return TextFile(data.decode("cp1252"), "cp1252")


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, never a part. Makes the folder; raises OSError."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # A new file, or a disk that keeps no permissions.
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
