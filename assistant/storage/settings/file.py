"""Reads the shipped config.yaml, and the user's own on top of it."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from assistant import folders
from assistant.settings.schema import Settings
from assistant.storage.settings.values import checked
from assistant.storage.text_files import LINE_END, LOST_LETTER, file_error, read_text_file
from assistant.storage.yaml_files import Node, parse_yaml
from assistant.user_text import clean_text, did_you_mean, quoted

MAX_BYTES = 100_000

# The games' own dataclasses, by the names of their sections.
Sections = Mapping[str, type[Any]]
# Each value that a file sets, and its line, by its dotted key.
_Given = dict[str, tuple[object, int]]


def load_settings(sections: Sections, path: Path | None = None) -> Settings:
    """The defaults under the file named, or else under the user's usual file if there is one."""
    file = path or folders.settings_file()
    text = read_text_file(file, MAX_BYTES).text if path or os.path.lexists(file) else ""
    return settings_in(sections, text, file)


def settings_in(sections: Sections, text: str, path: Path) -> Settings:
    top: dict[str, Any] = {
        field.name: field.type for field in fields(Settings) if field.name != "games"
    }
    top |= sections
    given = _defaults(tuple(top.items())) | _given(_kinds(top), text, path)
    parts = {name: _part(name, kind, given, path) for name, kind in top.items()}
    games = {name: parts.pop(name) for name in sections}
    return Settings(**parts, games=games)


def fold_key(key: str) -> str:
    """Letter case, spaces and hyphens don't matter in a key."""
    return re.sub(r"[ -]", "_", clean_text(key).casefold())


def _kinds(top: Mapping[str, Any]) -> dict[str, Any]:
    sections = ((name, kind) for name, kind in top.items() if is_dataclass(kind))
    return {**top, **{f"{name}.{f.name}": f.type for name, kind in sections for f in fields(kind)}}


@cache
def _defaults(top: tuple[tuple[str, Any], ...]) -> _Given:
    path = folders.DATA / "config.yaml"
    shipped = _given(_kinds(dict(top)), path.read_text(encoding="utf-8"), path)
    return {key: (value, 0) for key, (value, _) in shipped.items()}


def _given(kinds: Mapping[str, Any], text: str, path: Path) -> _Given:
    lines = enumerate(LINE_END.split(text), 1)
    if damaged := [str(n) for n, line in lines if LOST_LETTER in line.partition("#")[0]]:
        place = f"line{'s' * (len(damaged) > 1)} {', '.join(damaged)}"
        problem = f"letters on {place} were lost before the file was saved."
        raise file_error(path, f"{problem} Type them again, in place of each {LOST_LETTER}.")
    given: _Given = {}
    root = parse_yaml(text, path)
    for key, node in _leaves(kinds, root, "", path) if root else ():
        if key in given:
            problem = f"{key} is also on line {given[key][1]}. Keep only one."
            raise file_error(path, problem, node.line)
        given[key] = checked(key, kinds[key], node, path), node.line
    return given


def _leaves(
    kinds: Mapping[str, Any], group: Node, prefix: str, path: Path
) -> Iterator[tuple[str, Node]]:
    if not isinstance(group.value, dict):
        place = f"{prefix[:-1]} holds" if prefix else "the file holds"
        problem = f'{place} lines like "key: value", with a space after the colon.'
        keys = ", ".join(_keys_under(prefix, kinds))
        raise file_error(path, f"{problem} The keys are {keys}.", group.line)
    for written, node in group.value.items():
        key = prefix + fold_key(written)
        if key not in kinds:
            problem = f"there is no setting {quoted(prefix + written)}."
            raise file_error(path, problem + _hint(fold_key(written), prefix, kinds), node.line)
        if node.is_null:
            continue
        if is_dataclass(kinds[key]):
            yield from _leaves(kinds, node, f"{key}.", path)
        else:
            yield key, node


def _keys_under(prefix: str, keys: Collection[str]) -> list[str]:
    names = (key.removeprefix(prefix) for key in keys if key.startswith(prefix))
    return [name for name in names if "." not in name]


def _hint(name: str, prefix: str, keys: Collection[str]) -> str:
    """The right key in the wrong place is as common as a misspelt one."""
    if misplaced := [key for key in keys if key.rpartition(".")[2] == name]:
        return f" Did you mean {' or '.join(misplaced)}? Check the indentation."
    here = _keys_under(prefix, keys)
    hint = did_you_mean(name, here) or did_you_mean(name, keys)
    return hint or f" The keys here are {', '.join(here)}."


def _part(name: str, kind: Any, given: _Given, path: Path) -> Any:
    if name in given:
        return given[name][0]
    own = {key.partition(".")[2]: given[key] for key in given if key.startswith(f"{name}.")}
    try:
        return kind(**{key: value for key, (value, _) in own.items()})
    except ValueError as problem:  # Values that don't go together.
        raise file_error(path, str(problem), max(line for _, line in own.values())) from None
