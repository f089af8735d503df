"""Reads the shipped config.yaml, and the user's own on top of it."""

import os
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from assistant import folders
from assistant.settings.schema import MIN_TOKENS, Settings
from assistant.settings.values import BadValue, fold_key, read_value
from assistant.storage.text_files import file_error, read_text_file
from assistant.storage.yaml_files import Node, parse_yaml
from assistant.user_text import did_you_mean, quoted

MAX_BYTES = 100_000

_TOKENS = ("pyjamaparty.spiders", "pyjamaparty.glasses")
# These hold a path, or else the name of something that is shipped or downloaded.
_NAMES_OR_PATHS = ("do_not_disturb.deck", "voice.piper_voice")


def _kinds(group: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for field in fields(group):
        yield prefix + field.name, field.type
        if is_dataclass(field.type):
            yield from _kinds(field.type, f"{prefix}{field.name}.")


_KINDS = dict(_kinds(Settings))


def load_settings(path: Path | None = None) -> Settings:
    """The defaults under the file named, or else under the user's usual file if there is one."""
    file = path or folders.settings_file()
    text = read_text_file(file, MAX_BYTES).text if path or os.path.lexists(file) else ""
    settings: Settings = _build(Settings, read_values(text, file))
    return settings


def read_values(text: str, path: Path) -> dict[str, Any]:
    """Every setting by its dotted key, as a user's file with this text leaves it."""
    given, lines = _given(text, path)
    values = _defaults() | given
    if (tokens := sum(values[key] for key in _TOKENS)) < MIN_TOKENS:
        problem = f"spiders and glasses must be at least {MIN_TOKENS} in all, not {tokens}."
        raise file_error(path, problem, max(lines.get(key, 0) for key in _TOKENS))
    return values


@cache
def _defaults() -> dict[str, Any]:
    path = folders.DATA / "config.yaml"
    return _given(path.read_text(encoding="utf-8"), path)[0]


def _given(text: str, path: Path) -> tuple[dict[str, Any], dict[str, int]]:
    """The values that a file sets, and the line of each."""
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    root = parse_yaml(text, path)
    for key, node in _settings_in(root, "", path) if root else ():
        if key in lines:
            raise file_error(path, f"{key} is also on line {lines[key]}. Keep only one.", node.line)
        try:
            values[key] = _anchored(key, read_value(key, _KINDS[key], node), path)
        except BadValue as problem:
            raise file_error(path, f"{key} {problem}", problem.line) from None
        lines[key] = node.line
    return values, lines


def _settings_in(group: Node, prefix: str, path: Path) -> Iterator[tuple[str, Node]]:
    if not isinstance(group.value, dict):
        place = f"{prefix[:-1]} holds" if prefix else "the file holds"
        problem = f'{place} lines like "key: value", with a space after the colon.'
        raise file_error(path, f"{problem} The keys are {_keys_under(prefix)}.", group.line)
    for written, node in group.value.items():
        key = prefix + fold_key(written)
        if key not in _KINDS:
            problem = f"there is no setting {quoted(prefix + written)}."
            raise file_error(path, problem + _hint(fold_key(written), prefix), node.line)
        if node.is_null:
            continue
        if is_dataclass(_KINDS[key]):
            yield from _settings_in(node, f"{key}.", path)
        else:
            yield key, node


def _keys_under(prefix: str) -> str:
    names = (key.removeprefix(prefix) for key in _KINDS if key.startswith(prefix))
    return ", ".join(name for name in names if "." not in name)


def _hint(name: str, prefix: str) -> str:
    """The right key in the wrong place is as common as a misspelt one."""
    misplaced = [key for key in _KINDS if key.rpartition(".")[2] == name]
    if misplaced:
        return f" Did you mean {' or '.join(misplaced)}? Check the indentation."
    keys = _keys_under(prefix)
    return (
        did_you_mean(name, keys.split(", "))
        or did_you_mean(name, _KINDS)
        or f" The keys here are {keys}."
    )


def _anchored(key: str, value: object, path: Path) -> object:
    """A path is taken from the settings file's folder, wherever the game is started."""
    if not isinstance(value, str) or not value:
        return value
    is_path = key == "hearing.model" or (
        key in _NAMES_OR_PATHS
        and (any(sign in value for sign in "./\\") or os.path.isfile(path.parent / value))  # noqa: PTH113
    )
    # Unlike pathlib's, these two don't raise on an over-long name or an unknown ~user.
    return str(path.absolute().parent / os.path.expanduser(value)) if is_path else value  # noqa: PTH111


def _build(group: type[Any], values: dict[str, Any], prefix: str = "") -> Any:
    def part(name: str) -> Any:
        key = prefix + name
        return _build(_KINDS[key], values, f"{key}.") if is_dataclass(_KINDS[key]) else values[key]

    return group(**{field.name: part(field.name) for field in fields(group)})
