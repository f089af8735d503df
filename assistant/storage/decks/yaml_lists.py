"""Finds the scenes in a YAML or JSON deck."""

import re
from pathlib import Path

from assistant.storage.decks.lists import SCENE_HEADING
from assistant.storage.decks.passages import Passage, ends_sentence
from assistant.storage.decks.tables import names_scenes, scene_column
from assistant.storage.text_files import file_error
from assistant.storage.yaml_files import Node, parse_yaml

_COMMENT = re.compile(r" +#.*?(?= # \D|$)", re.MULTILINE)
# An anchor, a tag or the head of a block, which are no part of a scalar's text.
_PREAMBLE = re.compile(r"(?:[&!]\S*\s+)*(?:[|>].*)?")


def read_yaml(lines: list[str], path: Path) -> list[Passage]:
    text = "\n".join(lines)
    root = parse_yaml(text, path)
    scenes, rest = [], list(text)
    for item in _scene_list(root, path) if root else ():
        scene = _scene(item, text, path)
        scenes.append(Passage(item.line, "" if scene.is_null else str(scene.value)))
        rest[scene.start : scene.end] = re.sub(".", " ", text[scene.start : scene.end])
    for number, line in enumerate("".join(rest).split("\n"), 1):
        keys, _, comment = line.partition("#")
        scenes += [Passage(number, keys, "keys"), Passage(number, comment, "comment")]
    return scenes


def _scene_list(node: Node, path: Path) -> list[Node]:
    if isinstance(node.value, list):
        return node.value
    if isinstance(node.value, dict):
        if all(key.isdigit() for key in node.value):
            return list(node.value.values())
        named = [child for key, child in node.value.items() if SCENE_HEADING.fullmatch(key)]
        lists = named or [part for part in node.value.values() if not isinstance(part.value, str)]
        if len(lists) == 1:
            return [] if lists[0].is_null else _scene_list(lists[0], path)
        if lists:
            raise file_error(path, 'there are several lists. Call the right one "scenes".')
    raise file_error(path, 'a YAML deck is a list: begin each scene with "- ".', node.line)


def _scene(item: Node, text: str, path: Path) -> Node:
    """The item's scene, as a scalar."""
    value, end, source = item.value, item.end, text[item.start : item.end]
    if isinstance(value, dict) and any(names_scenes(key) for key in value):
        header = [Passage(0, key, column=n) for n, key in enumerate(value, 1) if names_scenes(key)]
        parts = {c.column: _scene(value[c.text], text, path) for c in header}
        columns = {n: [Passage(0, str(part.value), column=n)] for n, part in parts.items()}
        return parts[scene_column(header, columns, path)[0].column]
    if not isinstance(value, str):
        # YAML takes a sentence with a colon for a key and its value, and "[this]" for a list.
        inner = list(value.values()) if isinstance(value, dict) else value
        if len(inner) != 1 or not (item.inline or inner[0].inline or inner[0].size == 1):
            problem = 'this isn\'t a scene. Write it as text, or under "scene".'
            raise file_error(path, problem, item.line)
    start = item.start
    if not isinstance(value, str) or (item.bare and source.startswith("!")):
        value = source
    elif preamble := _PREAMBLE.match(source):
        start += preamble.end()
    # It also takes "room # 4 is flooded." for "room" and a comment.
    if not source.endswith(('"', "'", "\n")) and (comment := _COMMENT.match(text, end)):
        goes_on = re.match(r" +# \d", comment[0]) or ends_sentence(comment[0])
        if re.match(r" +#\d", comment[0]) or (value and goes_on and not ends_sentence(value)):
            value, end = value + comment[0], comment.end()
    return Node(value, item.line, start, end, bare=item.bare)
