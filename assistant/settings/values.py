"""What each setting may hold, read from the words that people write."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args, get_origin

from assistant.settings.schema import MAX_NAME, Between
from assistant.storage.yaml_files import Node
from assistant.user_text import clean_text, did_you_mean, quoted

MAX_TEXT = 1000
MAX_FACES = 100

_SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
_SWITCHES |= {"false": False, "no": False, "off": False, "0": False}
_FACES = ("1", "2", "3", "garlic")
# At most two decimals, since 1,000 and 1.000 mean different things in different countries.
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{1,2})?")


class BadValue(Exception):
    """Its text goes on from the setting's name: "must be true or false"."""

    def __init__(self, problem: str, node: Node) -> None:
        super().__init__(problem)
        self.line = node.line


def fold_key(key: str) -> str:
    """Letter case, spaces and hyphens don't matter in a key."""
    return re.sub(r"[ -]", "_", clean_text(key).casefold())


def read_value(key: str, kind: Any, node: Node) -> object:
    if key in _READERS:
        return _READERS[key](node)
    if get_origin(kind) is Annotated:
        return _number(node, *get_args(kind))
    if get_origin(kind) is Literal:
        return _choice(node, get_args(kind))
    return _switch(node) if kind is bool else _text(node)


def _must_be(allowed: str, node: Node, hint: str = "") -> BadValue:
    if isinstance(node.value, str):
        found = quoted(node.value)
    else:
        found = "a list" if isinstance(node.value, list) else "a group of keys"
    return BadValue(f"must be {allowed}, not {found}.{hint}", node)


def _word(node: Node) -> str:
    # Word processors curl the quotes, and YAML then takes them as part of the value.
    text = node.value if isinstance(node.value, str) else ""
    return clean_text(text).strip("\u201c\u201d\u2018\u2019").casefold()


def _switch(node: Node) -> bool:
    if _word(node) not in _SWITCHES:
        raise _must_be("true or false", node)
    return _SWITCHES[_word(node)]


def _choice(node: Node, choices: tuple[str, ...]) -> str:
    if _word(node) not in choices:
        allowed = f"{', '.join(choices[:-1])} or {choices[-1]}"
        raise _must_be(allowed, node, did_you_mean(_word(node), choices))
    return _word(node)


def _number(node: Node, kind: type[float], limits: Between) -> float:
    if _NUMBER.fullmatch(_word(node)):
        number = float(_word(node).replace(",", "."))
        if limits.low <= number <= limits.high and kind(number) == number:
            return kind(number)
    noun = "a whole number" if kind is int else "a number"
    raise _must_be(f"{noun} from {limits.low} to {limits.high}", node)


def _text(node: Node) -> str:
    """Kept letter for letter, since it may be a path."""
    if not isinstance(node.value, str):
        raise _must_be("text", node, " If it has brackets or a colon, put it in quotes.")
    text = node.value.strip()
    if len(text) > MAX_TEXT:
        raise _must_be(f"at most {MAX_TEXT:,} characters", node)
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise _must_be("plain text", node, " Put text that has backslashes in 'single quotes'.")
    return re.sub("^[\u201c\u2018](.*)[\u201d\u2019]$", r"\1", text)


def _name(node: Node) -> str:
    name = clean_text(_text(node))
    if not 0 < len(name) <= MAX_NAME:
        raise BadValue(f"needs names of 1 to {MAX_NAME} characters, not {quoted(name)}.", node)
    return name


def _part(text: str, node: Node) -> Node:
    return Node(text, node.line, node.start, node.end)


def _items(node: Node) -> list[Node]:
    """A list, with or without its brackets."""
    if isinstance(node.value, dict):
        raise _must_be("a list", node)
    if isinstance(node.value, list):
        return [item for item in node.value if item.value != "" or not item.bare]
    if re.match(r"-\S|[*\u2022\u2013]", node.value):
        raise _must_be("a list", node, " Begin each line with a hyphen and a space.")
    return [_part(text, node) for text in re.split("[,;]", node.value) if text.strip()]


def _players(node: Node) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for item in _items(node):
        name = _name(item)
        if name.casefold() in names:
            raise BadValue(f"has {quoted(name)} twice. Give one of them a nickname.", item)
        names[name.casefold()] = name
    return tuple(names.values())


def _pronunciations(node: Node) -> dict[str, str]:
    sounds = {}
    for group in node.value if isinstance(node.value, list) else [node]:
        if not isinstance(group.value, dict):
            raise _must_be('lines like "Niamh: neev"', group)
        for name, sound in group.value.items():
            if not (said := clean_text(_text(sound))):
                raise BadValue(f"doesn't give a way to say {quoted(name)}.", sound)
            sounds[_name(_part(name, sound))] = said
    return sounds


def _die(node: Node) -> tuple[str, ...]:
    faces = tuple(_choice(item, _FACES) for item in _items(node))
    if not 0 < faces.count("garlic") < len(faces):
        raise BadValue("needs at least one number and one garlic.", node)
    if len(faces) > MAX_FACES:
        raise BadValue(f"has too many faces. The limit is {MAX_FACES}.", node)
    return faces


_READERS: dict[str, Callable[[Node], object]] = {
    "players": _players,
    "pronunciations": _pronunciations,
    "pyjamaparty.die": _die,
}
