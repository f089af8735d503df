"""The host's sentences, from Fluent files."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from assistant.engine.words import Line

PLAIN, LONG, BRIEF = "", "long", "brief"


class Lines:
    def __init__(self, locale: str, files: Iterable[Path]) -> None:
        self.files = tuple(files)
        self._bundle = FluentBundle([locale], use_isolating=False)
        for file in self.files:
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Every step labels each seat's buttons again.
        self.text = lru_cache(maxsize=1024)(self._text)

    def forms(self, id: str) -> list[str]:
        """The wordings of a line: PLAIN, and the names of its attributes."""
        return [PLAIN, *self._bundle.get_message(id).attributes]

    def render(self, line: Line, form: str = PLAIN) -> str:
        message = self._bundle.get_message(line.id)
        pattern = message.attributes[form] if form else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(line.arguments))
        if errors:
            raise ValueError(f"the line {line.id} is broken: {errors[0]}")
        return " ".join(str(text).split())

    def _text(self, id: str, /, **arguments: str | int) -> str:
        return self.render(Line(id, arguments))

    def in_full(self, line: Line) -> str:
        return self.render(line, LONG if LONG in self.forms(line.id) else PLAIN)

    def listed(self, items: Sequence[str], joiner: str = "and") -> str:
        """Joins items as "Zoe, Leo and Priya", by the line "list-JOINER"."""
        if len(items) < 2:
            return "".join(items)
        return self.text(f"list-{joiner}", first=", ".join(items[:-1]), last=items[-1])
