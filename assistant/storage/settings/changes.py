"""Changes one setting in a user's file, and keeps its comments and order."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from assistant import folders
from assistant.errors import UserError
from assistant.storage.settings.file import MAX_BYTES, Sections, fold_key, settings_in
from assistant.storage.text_files import (
    LINE_END,
    TextFile,
    file_error,
    read_text_file,
    write_atomically,
)
from assistant.storage.yaml_files import tidied

# ruamel.yaml drops the comments beside these.
_DOCUMENT_MARK = re.compile(r"^(?:---|\.\.\.)(?:\n|$| +)", re.MULTILINE)


def change_setting(
    sections: Sections, path: Path | None, key: str, value: str | int | bool
) -> None:
    """`key` is like "voice.volume". With no `path`, the user's usual file is changed or made."""
    path = path or folders.settings_file()
    exists = os.path.lexists(path)
    file = read_text_file(path, MAX_BYTES) if exists else TextFile("")
    wanted, data = settings_in(sections, file.text, path).changed(key, value), None
    # Anchors can tie one value to another, so the edit is proved before it is kept.
    with suppress(UserError, YAMLError, ValueError):
        before = _DOCUMENT_MARK.sub("", LINE_END.sub("\n", tidied(file.text)))
        after = _edited(before, key, value)
        if settings_in(sections, after, path) == wanted and after.count("#") == before.count("#"):
            data = file.saved_alike(after)
    if data is None:
        raise file_error(path, f"can't change {key} without disturbing the rest. Edit it there.")
    if exists and not os.access(path, os.W_OK):
        raise file_error(path, f"can't save {key}, as the file is read-only.")
    try:
        write_atomically(path, data)
    except OSError as error:
        raise file_error(path, f"can't save {key} ({error.strerror}).") from None


def _edited(text: str, key: str, value: str | int | bool) -> str:
    yaml, out = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, MAX_BYTES
    root = yaml.load(text)
    if root is None:
        # There is no document for the comments to hang on.
        root = {}
        out.write(text.rstrip("\n") + "\n" if text else "")
    section, name = key.split(".")
    if _as_written(root, key) in root:
        root[_as_written(root, key)] = value
    else:
        group = root[_as_written(root, section)] = root.get(_as_written(root, section)) or {}
        group[_as_written(group, name)] = value
    yaml.dump(root, out)
    return out.getvalue()


def _as_written(group: Any, key: str) -> str:
    return next((written for written in group if fold_key(str(written)) == key), key)
