"""Players join by saying, spelling or typing their names, or by taking a nickname."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from assistant.dialogue.evening import Evening
from assistant.dialogue.people import checked_names, is_taken
from assistant.dialogue.query import Option, Query, option, yes_or_no
from assistant.dialogue.script import line
from assistant.engine.match import Seat
from assistant.errors import UserError
from assistant.folders import ENGLISH
from assistant.games.catalogue import MOST_PLAYERS
from assistant.language import grammar
from assistant.settings.schema import MAX_NAME

_TRIES_BY_EAR = 2
_NAME = "name:"


@cache
def _first_names() -> list[str]:
    text = (ENGLISH / "first-names.txt").read_text(encoding="utf-8")
    return [name for name in text.splitlines() if name and not name.startswith("#")]


class Enrolment:
    def __init__(self, evening: Evening, when_done: Callable[[], None]) -> None:
        self._evening, self._script, self._floor = evening, evening.script, evening.floor
        self._when_done = when_done
        self._failures = 0
        # Names typed in one line that have yet to join.
        self._queued: list[str] = []

    def ask_next(self) -> None:
        seats = self._evening.people.seats
        if len(seats) >= MOST_PLAYERS:
            self._script.say("table-full")
            self._when_done()
        elif self._queued:
            self._join(self._queued.pop(0))
        else:
            done = option("enrol", "done")
            offered = [option("enrol", "nickname"), option("enrol", "spell-it")]
            query = Query(
                "name",
                None,
                [line("next-name" if seats else "first-name")],
                [done, *offered] if seats else offered,
                [*([] if seats else [done]), *self._names_to_listen_for()],
                on_answer=self._answered,
                on_text=self._typed,
                on_miss=self._failed,
                help=line("help-names"),
            )
            self._floor.ask(query)

    def _names_to_listen_for(self) -> list[Option]:
        evening = self._evening
        if not evening.can_hear:
            return []
        known = [*evening.memory.taught, *evening.settings.pronunciations, *_first_names()]
        names = {_NAME + text: evening.people.name(text) for text in known}
        # No word: a typed name is taken as typed, and is not read back to be checked.
        return [
            Option(value, "", name.text, tuple(grammar.phrases_for("player", "name", value, name)))
            for value, name in names.items()
        ]

    def _answered(self, value: str) -> None:
        if value == "done" and self._evening.people.seats:
            self._when_done()
        elif value == "done":
            self._script.say("nobody-yet")
            self.ask_next()
        elif value == "nickname":
            self._offer_nickname("offer-nickname", "", self._evening.people.nicknames())
        elif value == "spell-it":
            self._spell("")
        else:
            self._confirm(value.removeprefix(_NAME))

    def _typed(self, text: str) -> None:
        try:
            self._queued = checked_names(re.split(r",? (?:and|&) |,", text.rstrip(",.") or text))
        except UserError as error:
            self._script.read(str(error))
        self.ask_next()

    def _confirm(self, name: str) -> None:
        self._script.pronounce(self._evening.people.joined_by(Seat(name)).spoken_names())
        asking = line("is-that-right", name=name)
        self._floor.ask(yes_or_no(asking, partial(self._join, name), self._failed))

    def _failed(self) -> None:
        self._failures += 1
        if self._failures < _TRIES_BY_EAR:
            self._script.say("name-again")
            self.ask_next()
            return
        self._failures = 0
        offered = [option("enrol", "spell-it"), option("enrol", "nickname")]
        asking = [line("spell-or-nickname")]
        self._floor.ask(Query("enrol", None, asking, offered, (), self._answered, self._typed))

    def _spell(self, letters: str) -> None:
        def answered(value: str) -> None:
            if value == "done" and letters:
                self._confirm(letters.capitalize())
            elif value == "done":
                self.ask_next()
            elif value == "delete":
                self._spell(letters[:-1])
            else:
                self._spell((letters + value)[:MAX_NAME])

        def typed_or_run(text: str) -> None:
            if not (text.islower() or all(len(letter) == 1 for letter in text.split())):
                self._typed(text)
                return
            run = "".join(filter(str.isalpha, text.lower()))
            spelt = (letters + run.removesuffix("done"))[:MAX_NAME]
            if run.endswith("done") and spelt:
                self._confirm(spelt.capitalize())
            else:
                self._spell(spelt)

        asking = line("spelt", letters=", ".join(letters.upper())) if letters else line("spell")
        offered = [option("spelling", "done"), option("spelling", "delete")]
        query = Query("spelling", None, [asking], offered, _letters(), answered, typed_or_run)
        query.on_miss, query.lenient = partial(self._floor.ask_again, in_full=True), True
        self._floor.ask(query)

    def _join(self, name: str) -> None:
        people = self._evening.people
        self._failures = 0
        if is_taken(name, people.names):
            self._script.say("name-taken", name=name)
            self._offer_nickname("offer-nickname", "", people.nicknames())
        elif other := people.clash(name):
            self._script.say("name-clashes", name=name, other=other)
            self._offer_nickname("offer-nickname", name, people.nicknames())
        else:
            self._seat(Seat(name))

    def _offer_nickname(self, question: str, name: str, nicknames: Iterator[str]) -> None:
        nickname = next(nicknames)
        seat = Seat(name, nickname=nickname) if name else Seat(nickname)

        def refused() -> None:
            if question == "offer-nickname":
                self._offer_nickname("offer-another", name, nicknames)
            elif name:
                self._seat(Seat(name))
            else:
                self.ask_next()

        called = self._evening.people.joined_by(seat).called(-1)
        self._floor.ask(yes_or_no(line(question, name=called), partial(self._seat, seat), refused))

    def _seat(self, seat: Seat) -> None:
        self._evening.seat((*self._evening.people.seats, seat))
        self._script.say("joined", name=self._evening.people.called(-1))
        self.ask_next()


def _letters() -> Sequence[Option]:
    return [
        Option(letter, letter, letter, tuple(grammar.phrases_for("letter", letter)))
        for letter in grammar.templates()["letter"]
    ]
