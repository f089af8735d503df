"""Finds the scenes in a YAML deck."""

import re
from pathlib import Path

from assistant.storage.decks.lists import Entry, is_scene_heading
from assistant.storage.decks.sheets import holds_the_scenes, scene_columns, text_column
from assistant.storage.text_files import file_error
from assistant.storage.yaml_files import Node, parse_yaml

# YAML takes "Room #5 is flooded" for "Room" and a comment.
_NUMBER_SIGN = re.compile(r" +#\d[^\r\n]*")


def scenes_in_yaml(text: str, path: Path) -> list[Entry]:
    root = parse_yaml(text, path)
    if root is None:
        return []
    items = _scene_list(root, path)
    return [Entry(item.line, _scene(item, text, path)) for item in items if not item.is_null]


def _scene_list(node: Node, path: Path) -> list[Node]:
    if isinstance(node.value, list):
        return node.value
    if isinstance(node.value, dict):
        if all(key.isdigit() for key in node.value):
            return list(node.value.values())
        named = [child for key, child in node.value.items() if is_scene_heading(key)]
        lists = named or [part for part in node.value.values() if not isinstance(part.value, str)]
        if len(lists) == 1:
            return [] if lists[0].is_null else _scene_list(lists[0], path)
        if lists:
            raise file_error(path, 'there are several lists. Call the right one "scenes".')
    raise file_error(path, 'a YAML deck is a list: begin each scene with "- ".', node.line)


def _scene(item: Node, text: str, path: Path) -> str:
    if isinstance(item.value, str):
        rest = _NUMBER_SIGN.match(text, item.end) if item.bare else None
        return item.value + (rest[0] if rest else "")
    source = text[item.start : item.end].strip()
    if isinstance(item.value, dict):
        parts = list(item.value.values())
        for column in scene_columns(item.value)[:1]:
            other = text_column(item.value)
            named, beside = (
                "" if part.is_null else _scene(part, text, path)
                for part in (parts[column], parts[column if other is None else other])
            )
            return named if holds_the_scenes([named], [beside]) else beside
        # YAML takes a sentence with a colon in it for a key and its value.
        if len(parts) == 1 and (isinstance(parts[0].value, str) or parts[0].inline):
            return source
    elif item.inline and len(item.value) == 1:
        return source
    raise file_error(path, 'this isn\'t a scene. Write it as text, or under "scene".', item.line)
