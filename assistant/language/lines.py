"""The host's sentences, from Fluent files."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Message

from assistant.engine.words import Line

# The wordings that have a meaning. grammars/en/lines/host.ftl describes them.
PLAIN = ""
FIRST = "first"
LONG = "long"
BRIEF = "brief"
REMINDER = "reminder"
# Its later lines are indented.
_MESSAGE = re.compile(r"^(?P<id>[a-z][\w-]*) *=.*(?:\n+ .*)*", re.MULTILINE)


class Lines:
    def __init__(self, locale: str, files: Iterable[Path]) -> None:
        self.files = tuple(files)
        self._bundle = FluentBundle([locale], use_isolating=False)
        # Parsing them all would hold up the first words, so each waits until it is said.
        texts = (file.read_text(encoding="utf-8") for file in self.files)
        self._sources = {
            found["id"]: found[0] for text in texts for found in _MESSAGE.finditer(text)
        }
        # Every step labels each seat's buttons again.
        self.text = lru_cache(maxsize=1024)(self._text)

    def __contains__(self, id: str) -> bool:
        return id in self._sources

    def forms(self, id: str) -> list[str]:
        """The wordings of a line: PLAIN, and the names of its attributes."""
        return [PLAIN, *self._message(id).attributes]

    def render(self, line: Line, form: str = PLAIN) -> str:
        message = self._message(line.id)
        pattern = message.attributes[form] if form else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(line.arguments))
        if errors:
            raise ValueError(f"the line {line.id} is broken: {errors[0]}")
        return " ".join(str(text).split())

    def _message(self, id: str) -> Message:
        if not self._bundle.has_message(id):
            self._bundle.add_resource(FluentResource(self._sources[id]))
        return self._bundle.get_message(id)

    def _text(self, id: str, /, **arguments: str | int) -> str:
        return self.render(Line(id, arguments))

    def every_form(self, line: Line) -> tuple[str, ...]:
        """Of a line whose attributes are the items of a list."""
        return tuple(self.render(line, form) for form in self.forms(line.id))

    def in_full(self, line: Line) -> str:
        return self.render(line, LONG if LONG in self.forms(line.id) else PLAIN)

    def listed(self, items: Sequence[str], joiner: str = "and") -> str:
        """Joins items as "Zoe, Leo and Priya", by the line "list-JOINER"."""
        if len(items) < 2:
            return "".join(items)
        return self.text(f"list-{joiner}", first=", ".join(items[:-1]), last=items[-1])
