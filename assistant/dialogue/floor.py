"""Who has the floor: the open question, and the host's own questions on top of it."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.dialogue.effects import Ask, Continue, Listen, Publish, Say
from assistant.dialogue.query import Option, Query
from assistant.dialogue.script import Script
from assistant.language import grammar
from assistant.language.phrases import Phrase, Question

PAUSED = "paused"
# Typing, above all with a screen reader, takes longer than speaking.
_TYPED_PATIENCE = 3
_LAPSE_SECONDS = 8


@dataclass(frozen=True)
class Correctable:
    """The last answer, which "no, splash" replaces."""

    query: Query
    value: str
    replace: Callable[[str], None]


class Floor:
    def __init__(self, script: Script, *, typed_only: bool) -> None:
        self._script = script
        self._typed_only = typed_only
        self._ids = itertools.count(1)
        self._stack: list[Query] = []
        self._beside: Sequence[Query] = ()
        # The open question is to be put before the host falls silent.
        self.due = False
        self._in_full = self._skipping = False
        # Commands that only make sense at this table: "Leo is leaving".
        self.table_commands: Sequence[Phrase] = ()
        self.correctable: Correctable | None = None
        self.misses = 0
        self.reminded = False
        # The host has finished asking.
        self.waiting = False

    @property
    def current(self) -> Query | None:
        return self._stack[-1] if self._stack else None

    @property
    def main(self) -> Query | None:
        """The question that play is waiting on, under any of the host's own."""
        return self._stack[0] if self._stack else None

    @property
    def interrupted(self) -> bool:
        return len(self._stack) > 1

    @property
    def paused(self) -> bool:
        return any(query.kind == PAUSED for query in self._stack)

    @property
    def open_queries(self) -> list[Query]:
        """Everything that can be answered now: on phones, several people choose at once."""
        return self._stack[-1:] if self.interrupted else [*self._stack, *self._beside]

    def ask(self, query: Query, beside: Sequence[Query] = ()) -> None:
        self._stack, self._beside = [query], beside
        self.misses = 0
        self.reminded = self._in_full = False
        self.ask_again()

    def ask_beside(self, beside: Sequence[Query]) -> None:
        self._beside = beside
        self._number()

    def _number(self) -> None:
        for query in self.open_queries:
            query.id = query.id or next(self._ids)

    def interrupt(self, query: Query, *, lapses: bool = False) -> None:
        """Puts a question of the host's own. Its answer brings back the one beneath.

        One that table talk may have caused `lapses` in silence, since nobody will own up to it.
        """
        if lapses:
            query.on_silence, query.patience = self.drop_interruption, _LAPSE_SECONDS
        self._stack.append(query)
        self.ask_again()

    def drop_interruption(self) -> None:
        self._stack.pop()
        # New ids, so that nothing said or tapped meanwhile can land on these.
        for query in self.open_queries:
            query.id = 0
        self.ask_again(in_full=True)

    def close(self) -> None:
        self._stack, self._beside, self.due = [], (), False

    def ask_again(self, *, in_full: bool = False, skipping_lessons: bool = False) -> None:
        self.due = True
        self._in_full |= in_full
        self._skipping |= skipping_lessons

    def give_context(self) -> None:
        """For someone who has lost the thread: what the question is about, and then all of it."""
        said = [effect.text for effect in self._script.effects if isinstance(effect, Say)]
        for text in self.current.context if self.current else ():
            if text not in said:
                self._script.read(text)
        self.ask_again(in_full=True)

    def accept(self, query: Query, option: Option) -> None:
        self.publish_heard(query, option)
        if self.interrupted and query is self.current:
            self.drop_interruption()
        query.on_answer(option.value)

    def publish_heard(self, query: Query, option: Option) -> None:
        if not option.provisional:
            value = None if query.sealed else option.word or option.label
            self._script.add(Publish({"type": "heard", "player": query.player, "value": value}))

    def background(self) -> list[Phrase]:
        """What is heard besides the answers, and also while the host narrates."""
        last = self.correctable.query.phrases if self.correctable and not self.paused else ()
        return [*grammar.corrections(last), *grammar.commands(), *self.table_commands]

    def put_question(self) -> tuple[Listen, Ask] | None:
        """Words the open question if it is due.

        Returns what to listen for during the narration before it, and the wait after it.
        """
        query = self.current
        if not (self.due and query):
            return None
        self._number()
        if not self.interrupted:
            self._script.add(Continue(self._skipping))
        background = self.background()
        early = Listen(Question(query.id, "commands", tuple(background)))
        heard_as = "code" if query.sealed else query.kind
        kind = heard_as if query.phrases else "commands"
        self._script.add(Listen(Question(query.id, kind, (*query.phrases, *background))))
        if self._in_full or not query.unspoken:
            self._script.ask(query.question, in_full=self._in_full)
        self.due = self._in_full = self._skipping = self.waiting = False
        words = tuple(option.word for option in query.options)
        labels = tuple(option.label for option in query.options)
        keys, patience = self._stack[0].sealed, self._patience(query)
        return early, Ask(query.id, query.kind, query.player, words, labels, keys, patience)

    def _patience(self, query: Query) -> float | None:
        if self.paused or (self.reminded and not query.on_silence):
            return None
        seconds = query.patience or self._script.manner.reminder_seconds
        return seconds * (_TYPED_PATIENCE if self._typed_only else 1)
