"""Has pydantic check one setting, and puts its complaint in a user's terms."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from assistant.storage.text_files import file_error
from assistant.storage.yaml_files import Node
from assistant.user_text import did_you_mean, quoted

_adapter = cache(TypeAdapter[Any])


def checked(key: str, kind: Any, node: Node, path: Path) -> object:
    try:
        return _adapter(kind).validate_python(_plain(node), context=path.absolute().parent)
    except ValidationError as errors:
        error = errors.errors()[0]
    place: list[int] = []
    if error["type"] == "value_error":
        problem, *place = error["ctx"]["error"].args
    else:
        schema = _adapter(kind).json_schema()
        inner = schema.get("items") or schema.get("additionalProperties") or schema
        problem = _must_be(inner if error["loc"] else schema, error["input"])
    raise file_error(path, f"{key} {problem}", _at(node, *[*error["loc"], *place][:1]).line)


def _filled(items: list[Node]) -> list[Node]:
    return [item for item in items if item.value != "" or not item.bare]


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return list(map(_plain, _filled(node.value))) if isinstance(node.value, list) else node.value


def _at(node: Node, place: int | str | None = None) -> Node:
    if isinstance(node.value, list) and isinstance(place, int):
        return _filled(node.value)[place]
    return node.value.get(str(place), node) if isinstance(node.value, dict) else node


def _must_be(schema: Mapping[str, Any], value: object) -> str:
    hint = did_you_mean(str(value), schema.get("enum", ()))
    match schema:
        case {"enum": [*some, last]}:
            allowed = f"{', '.join(some)} or {last}"
        case {"type": kind, "minimum": low, "maximum": high}:
            allowed = (
                f"{'a whole number' if kind == 'integer' else 'a number'} from {low} to {high}"
            )
        case {"maxLength": most}:
            allowed = f"at most {most:,} characters"
        case _:
            allowed = "true or false" if schema["type"] == "boolean" else "a list"
    group = "a list" if isinstance(value, list) else "a group of keys"
    found = group if isinstance(value, list | dict) else quoted(str(value))
    return f"must be {allowed}, not {found}.{hint}"
