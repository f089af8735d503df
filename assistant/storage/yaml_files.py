"""People's YAML, as a bounded tree of text that remembers where each part stood.

Nothing is given a type here, so a player called No stays a name and no tag can build an object.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from assistant.errors import UserError
from assistant.storage.text_files import LINE_END, file_error, line_at
from assistant.user_text import quoted

MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_VALUES = 50_000

# Editors indent with tabs and web pages with no-break spaces; YAML allows neither.
_ODD_SPACE = re.compile(r"[\t\xa0\x1a\ufeff]")
# The fence that comes along when YAML is copied from a Markdown page.
_FENCE = re.compile(r"(?<![^\r\n])```\w*")
_ITEM = re.compile(r"[\r\n][ \t\xa0]*-[ \t\xa0]")
_NULLS = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    start: int
    end: int
    # The tree's size with every alias written out.
    size: int = 1
    # A scalar without quotes.
    bare: bool = False
    # A collection in [brackets] or {braces}.
    inline: bool = False

    @property
    def is_null(self) -> bool:
        return self.bare and self.value in _NULLS


def tidied(text: str) -> str:
    """Each character that is dropped becomes one space, so that positions still hold."""
    return _FENCE.sub(lambda fence: " " * len(fence[0]), _ODD_SPACE.sub(" ", text))


def parse_yaml(text: str, path: Path) -> Node | None:
    """The file's one document, or None where there are only comments."""
    stream = YAML(typ="safe", pure=True).parse(tidied(text))
    try:
        return _TreeBuilder(stream, text, path).document()
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except ReaderError as error:
        line = line_at(text, error.position)
        raise file_error(path, "there is a control character here. Delete it.", line) from None
    except (AssertionError, ValueError, OverflowError):
        # How ruamel.yaml reports an unknown %YAML version or an impossible \U escape.
        raise file_error(path, "this isn't valid YAML.") from None


def _syntax_error(error: MarkedYAMLError, text: str, path: Path) -> UserError:
    context = error.context or ""
    # An unclosed quote or bracket is noticed long after the line that needs mending.
    unclosed = "scanning" in context or "flow" in context
    mark = (unclosed and error.context_mark) or error.problem_mark
    if not unclosed and (mixed := _tab_among_spaces(text, mark.line + 1, path)):
        return mixed
    if "double-quoted" in context:
        advice = "Close each quote, and put text that has backslashes in 'single quotes'."
    elif "quoted" in context or "flow" in context:
        advice = "Close each quote and bracket, and put commas between the items in brackets."
    else:
        advice = "Check the indentation and the space after each colon, and put odd text in quotes."
    kind = "JSON" if path.suffix.casefold() == ".json" else "YAML"
    return file_error(path, f"this isn't valid {kind}. {advice}", mark.line + 1)


def _tab_among_spaces(text: str, line: int, path: Path) -> UserError | None:
    """The parser stumbles on a later line than the tab's, so the section is searched upwards."""
    indents = {}
    for number, written in reversed(list(enumerate(LINE_END.split(text)[:line], 1))):
        if (content := written.lstrip()) and not content.startswith("#"):
            if content == written:
                break
            indents[number] = written.removesuffix(content)
    tabbed = [number for number, indent in indents.items() if "\t" in indent]
    if not tabbed or " " not in "".join(indents.values()):
        return None
    problem = "this line is indented with a tab, among lines that have spaces. Use spaces on all."
    return file_error(path, problem, tabbed[0])


class _TreeBuilder:
    def __init__(self, stream: Iterator[Any], text: str, path: Path) -> None:
        self._stream = stream
        self._text = text
        self._path = path
        self._anchors: dict[str, Node] = {}
        self._aliases = 0
        self._values = 0

    def document(self) -> Node | None:
        root = None
        for event in self._stream:
            if isinstance(event, events.NodeEvent) and not (node := self._node(event, 1)).is_null:
                if root:
                    raise self._error(event, "a second document begins. Remove the --- above it.")
                root = node
        return root

    def _node(self, event: Any, depth: int) -> Node:
        line, start, end = event.start_mark.line + 1, event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            return replace(self._aliased(event), line=line, start=start, end=end)
        if depth > MAX_DEPTH:
            raise self._error(event, f"this is nested too deeply. The limit is {MAX_DEPTH} levels.")
        before = self._values
        self._count(event, 1)
        if isinstance(event, events.ScalarEvent):
            # JSON writes an emoji as two \u escapes, which the parser leaves apart.
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            node = Node(text, line, start, end, bare=not event.style)
            self._check_no_item_within(node)
        else:
            children = []
            while not isinstance(last := next(self._stream), events.CollectionEndEvent):
                children.append(self._node(last, depth + 1))
            is_list = isinstance(event, events.SequenceStartEvent)
            inline = bool(event.flow_style)
            end = last.end_mark.index if inline else children[-1].end
            value = children if is_list else self._mapping(children)
            node = Node(value, line, start, end, size=self._values - before, inline=inline)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _check_no_item_within(self, node: Node) -> None:
        """YAML takes an item that is indented too far for the rest of the item above."""
        if node.bare and (item := _ITEM.search(self._text, node.start, node.end)):
            line = line_at(self._text, item.end())
            problem = "this item is indented more than the line above. Line them up."
            mixed = _tab_among_spaces(self._text, line, self._path)
            raise mixed or file_error(self._path, problem, line)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise file_error(self._path, "put text that has brackets in quotes.", key.line)
            if key.value == "<<" and isinstance(node.value, dict):
                merged |= node.value
            elif key.value in entries:
                problem = f"{quoted(key.value)} is also on line {entries[key.value].line}."
                raise file_error(self._path, f"{problem} Keep only one.", key.line)
            else:
                entries[key.value] = replace(node, line=key.line)
        return entries | {key: node for key, node in merged.items() if key not in entries}

    def _aliased(self, event: Any) -> Node:
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            raise self._error(event, f"there are too many aliases. The limit is {MAX_ALIASES}.")
        if event.anchor not in self._anchors:
            raise self._error(event, "* names an unknown alias. If it is text, put it in quotes.")
        node = self._anchors[event.anchor]
        self._count(event, node.size)
        return node

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            limit = f"The limit is {MAX_VALUES:,}, with aliases written out."
            raise self._error(event, f"there are too many values. {limit}")

    def _error(self, event: Any, problem: str) -> UserError:
        return file_error(self._path, problem, event.start_mark.line + 1)
