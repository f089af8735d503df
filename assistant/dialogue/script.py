"""Collects what the host says in reply to one input, and picks the wording."""

import copy
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from assistant.dialogue.effects import Cue, Effect, Say, SayKind
from assistant.engine.chance import number
from assistant.language import lines
from assistant.settings.schema import HostSettings

# A line's long form is used this many times, while the table learns it.
_LONG_WHILE_LEARNING = 2
_LONG, _BRIEF = "long", "brief"


@dataclass(frozen=True)
class Line:
    id: str
    arguments: lines.Arguments = field(default_factory=dict)


def line(id: str, /, **arguments: str | int) -> Line:
    return Line(id, arguments)


class Script:
    def __init__(self, manner: HostSettings, seed: int) -> None:
        self.manner = manner
        self.effects: list[Effect] = []
        # The rules that everyone at the table has had explained.
        self.taught: set[str] = set()
        # Everyone has played this before, so questions are short from the start.
        self.practised = False
        self._seed = seed
        self._spoken_names: Mapping[str, str] = {}
        self._uses: Counter[str] = Counter()
        self._last_form: dict[str, str] = {}

    def fork(self) -> "Script":
        """A copy to rehearse on, which words things just as this one would."""
        twin = copy.copy(self)
        twin.effects, twin.taught = [], set(self.taught)
        twin._uses, twin._last_form = Counter(self._uses), dict(self._last_form)
        return twin

    def pronounce(self, spoken_names: Mapping[str, str]) -> None:
        self._spoken_names = {**self._spoken_names, **spoken_names}

    def add(self, *effects: Effect) -> None:
        self.effects += effects

    def cue(self, name: str) -> None:
        self.add(Cue(name))

    def say(self, id: str, /, **arguments: str | int) -> None:
        self.read(self.word(Line(id, arguments)))

    def remark(self, id: str, /, **arguments: str | int) -> None:
        """Colour that a table which wants less talk can do without."""
        if self.manner.talk != "brief":
            self.say(id, **arguments)

    def aside(self, id: str) -> None:
        """A few words before a question that are not worth repeating."""
        self.ask([Line(id)])

    def teach(self, id: str, /, **arguments: str | int) -> None:
        if self.manner.teach and id not in self.taught:
            self.taught.add(id)
            self.read(self.word(Line(id, arguments)), "lesson")

    def ask(self, question: Iterable[Line], *, in_full: bool = False) -> str:
        texts = [self.word(part, in_full=in_full) for part in question]
        for text in texts:
            self.read(text, "question")
        return " ".join(texts)

    def read(self, text: str, kind: SayKind = "fact") -> None:
        self.add(Say(text, self.for_the_voice(text), kind))

    def for_the_voice(self, text: str) -> str:
        names = [name for name, spoken in self._spoken_names.items() if spoken != name]
        if not names:
            return text
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({either})(?!\w)", lambda m: self._spoken_names[m[0]], text)

    def word(self, what: Line, *, in_full: bool = False) -> str:
        form = self._form(what.id, in_full)
        self._uses[what.id] += 1
        self._last_form[what.id] = form
        return lines.render(what.id, what.arguments, form)

    def _form(self, id: str, in_full: bool) -> str:
        forms, talk = lines.forms(id), self.manner.talk
        if _BRIEF in forms and talk == "brief" and not in_full:
            return _BRIEF
        learning = not self.practised and self._uses[id] < _LONG_WHILE_LEARNING and talk != "brief"
        if _LONG in forms and (in_full or learning or talk == "chatty"):
            return _LONG
        plain = [form for form in forms if form not in (_LONG, _BRIEF)]
        if not self._uses[id]:
            return lines.PLAIN
        fresh = [form for form in plain if form != self._last_form[id]] or plain
        return fresh[number(self._seed, id, self._uses[id]) % len(fresh)]


def in_full(what: Line) -> str:
    """The fullest wording, for the page and for lists. It does not count as having been said."""
    form = _LONG if _LONG in lines.forms(what.id) else lines.PLAIN
    return lines.render(what.id, what.arguments, form)
