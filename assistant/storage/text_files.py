"""People's own text files: reading them however they were saved, and writing them safely."""

import os
import re
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import UserError
from assistant.user_text import clean_text

LINE_END = re.compile(r"\r\n|\r|\n")
# What an earlier program saved in place of a letter that it couldn't read.
LOST_LETTER = "\ufffd"
# A short file is guessed badly unless the choice is narrow: Unicode, and what Windows saves.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
]
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, a document or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}


@dataclass(frozen=True)
class TextFile:
    """A file's text, and what it takes to write it back the same way."""

    text: str
    encoding: str = "utf-8"

    def saved_alike(self, text: str) -> bytes:
        line_end = found[0] if (found := LINE_END.search(self.text)) else os.linesep
        return text.replace("\n", line_end).encode(self.encoding)


def file_error(path: Path, problem: str, line: int | None = None) -> UserError:
    place = f"{path}, line {line}" if line else path
    return UserError(clean_text(f"{place}: {problem}"))


def line_at(text: str, offset: int) -> int:
    return len(LINE_END.findall(text, 0, offset)) + 1


def read_bytes(path: Path, max_bytes: int) -> bytes:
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
    if len(data) > max_bytes:
        raise file_error(path, f"the file is too big. The limit is {max_bytes // 1000:,} kB.")
    return data


def read_text_file(path: Path, max_bytes: int) -> TextFile:
    data = read_bytes(path, max_bytes)
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise file_error(path, f"this is {kind}. Save it as plain text or CSV.")
    # Imported here because it is slow, and most evenings read no file of the user's.
    import chardet

    guess = chardet.detect(data, max_bytes=max_bytes, include_encodings=_ENCODINGS)
    encoding = guess["encoding"] or "utf-8"
    try:
        return TextFile(data.decode(encoding), encoding)
    except UnicodeError:
        problem = "this isn't a text file, or it is damaged. Save it as plain text in UTF-8."
        raise file_error(path, problem) from None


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
