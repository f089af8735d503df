"""The host's sentences, from the Fluent files in grammars/en/lines."""

from collections.abc import Mapping, Sequence
from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from assistant.folders import ENGLISH

Arguments = Mapping[str, str | int]
PLAIN = ""


@cache
def _bundle() -> FluentBundle:
    bundle = FluentBundle(["en"], use_isolating=False)
    for file in sorted((ENGLISH / "lines").glob("*.ftl")):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


def forms(line: str) -> list[str]:
    """The wordings of a line: PLAIN, and the names of its attributes."""
    return [PLAIN, *_bundle().get_message(line).attributes]


def render(line: str, arguments: Arguments | None = None, form: str = PLAIN) -> str:
    message = _bundle().get_message(line)
    pattern = message.attributes[form] if form else message.value
    assert pattern is not None
    text, errors = _bundle().format_pattern(pattern, dict(arguments or {}))
    if errors:
        raise ValueError(f"the line {line} is broken: {errors[0]}")
    return " ".join(str(text).split())


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Joins items as "Zoe, Leo and Priya"; `joiner` is "and" or "or"."""
    if len(items) < 2:
        return "".join(items)
    return render(f"list-{joiner}", {"first": ", ".join(items[:-1]), "last": items[-1]})
