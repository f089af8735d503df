"""Changes one setting in a user's file, and not a character of the rest."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

from assistant import folders
from assistant.errors import UserError
from assistant.settings.values import fold_key
from assistant.storage.settings_file import MAX_BYTES, read_values
from assistant.storage.text_files import (
    LINE_END,
    TextFile,
    file_error,
    read_text_file,
    write_atomically,
)
from assistant.storage.yaml_files import Node, parse_yaml

_DOCUMENT_START = re.compile(r"(?<![^\r\n])---(?=\s|$)")
# A value that begins with | or > has its comment in its middle.
_BLOCK_COMMENT = re.compile(r"[|>]\S*([ \t]+#[^\r\n]*)")
_DOCUMENT_BREAK = re.compile(r"(?<![^\r\n])(?:\.\.\.|---)(?=\s|$)")


def change_setting(path: Path | None, key: str, value: str | int | bool) -> None:
    """`key` is like "voice.volume". With no `path`, the user's usual file is changed or made."""
    path = path or folders.settings_file()
    exists = os.path.lexists(path)
    file = read_text_file(path, MAX_BYTES) if exists else TextFile("")
    written = _as_yaml(value)
    wanted = read_values(file.text, path) | {key: read_values(f"{key}: {written}", path)[key]}
    text = _edited(file, parse_yaml(file.text, path), key, written)
    try:
        # Anchors can tie one value to another, so the edit is proved before it is kept.
        safe = read_values(text, path) == wanted
    except UserError:
        safe = False
    if not safe:
        raise file_error(path, f"can't change {key} without disturbing the rest. Edit it there.")
    if exists and not os.access(path, os.W_OK):
        raise file_error(path, f"can't save {key}, as the file is read-only.")
    try:
        write_atomically(path, replace(file, text=text).to_bytes())
    except OSError as error:
        raise file_error(path, f"can't save {key} ({error.strerror}).") from None


def _as_yaml(value: str | int | bool) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", value) and value.lower() != "null":
        return value
    # Escapes fit in a file of any encoding.
    return '"' + value.encode("unicode_escape").decode().replace('"', r"\"") + '"'


def _edited(file: TextFile, root: Node | None, key: str, written: str) -> str:
    text = file.text
    if root is None:
        opening = _DOCUMENT_START.search(text)
        return _appended(file, opening.end() if opening else 0, _block("", key, written))
    node, missing = _closest(root, key)
    if not missing:
        start, end = _span(text, node)
        if comment := _BLOCK_COMMENT.match(text, start, end):
            written += comment[1]
        return text[:start] + (written if start < end else f" {written}") + text[end:]
    if node.inline:
        brace = text.index("{", node.start) + 1
        return f"{text[:brace]}{missing}: {written}{', ' if node.value else ''}{text[brace:]}"
    if isinstance(node.value, dict):
        indent = _indent(text, next(iter(node.value.values())).key_start)
        lines = _block(indent, missing, written)
        if node is root:
            return _appended(file, root.end, lines)
        return _inserted(file, _span(text, list(node.value.values())[-1])[1], lines)
    # A section with nothing in it.
    start, end = _span(text, node)
    if root.inline:
        return f"{text[:start]} {{{missing}: {written}}}{text[end:]}"
    lines = _block(_indent(text, node.key_start) + "  ", missing, written)
    return _inserted(replace(file, text=text[:start] + text[end:]), start, lines)


def _closest(node: Node, key: str) -> tuple[Node, str]:
    """The deepest node on the way to the key, and the part of the key that is left."""
    entries = node.value if isinstance(node.value, dict) else {}
    children = {fold_key(name): child for name, child in entries.items()}
    section, _, rest = key.partition(".")
    if key in children:
        return children[key], ""
    return _closest(children[section], rest) if section in children else (node, key)


def _span(text: str, node: Node) -> tuple[int, int]:
    if node.start == node.end:
        # The parser puts a missing value wherever it noticed the gap.
        after_colon = text.find(":", node.key_start) + 1
        return after_colon, after_colon
    return node.start, node.start + len(text[node.start : node.end].rstrip())


def _indent(text: str, offset: int) -> str:
    before = text[:offset]
    return before[len(before.rstrip(" \t\xa0")) :]


def _block(indent: str, key: str, written: str) -> list[str]:
    section, _, name = key.rpartition(".")
    if section:
        return [f"{indent}{section}:", f"{indent}  {name}: {written}"]
    return [f"{indent}{name}: {written}"]


def _inserted(file: TextFile, offset: int, lines: list[str]) -> str:
    """Adds lines below the line that holds the offset."""
    found = LINE_END.search(file.text, offset)
    at = found.start() if found else len(file.text)
    return file.text[:at] + "".join(file.line_end + line for line in lines) + file.text[at:]


def _appended(file: TextFile, offset: int, lines: list[str]) -> str:
    """Adds lines at the end of the document that holds the offset."""
    found = _DOCUMENT_BREAK.search(file.text, offset)
    at = found.start() if found else len(file.text)
    before = file.text[:at]
    if before and not before.endswith(("\r", "\n")):
        before += file.line_end
    return before + "".join(line + file.line_end for line in lines) + file.text[at:]
