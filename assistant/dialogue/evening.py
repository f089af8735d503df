"""What every part of the conversation shares for one evening."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.dialogue.effects import ChangeSetting, OpenPage, Remember
from assistant.dialogue.floor import Floor
from assistant.dialogue.inputs import PageOpened
from assistant.dialogue.memory import Memory
from assistant.dialogue.people import People
from assistant.dialogue.script import Script
from assistant.engine.match import Match, Seat
from assistant.settings.schema import Settings


@dataclass
class Evening:
    settings: Settings
    memory: Memory
    decks: Mapping[str, Sequence[str]]
    seed: int
    typed_only: bool
    can_hear: bool
    saving: bool = True
    matches: list[Match] = field(default_factory=list)
    # Players whose phones are connected.
    phones: set[str] = field(default_factory=set)
    page: PageOpened | None = None
    after_page: Callable[[], None] | None = None

    def __post_init__(self) -> None:
        self.script = Script(self.settings.host, self.seed)
        self.floor = Floor(self.script, typed_only=self.typed_only)
        self.people = People((), self.settings.pronunciations)

    def seat(self, seats: Sequence[Seat]) -> None:
        self.people = People(seats, self.settings.pronunciations)
        if not self.typed_only:
            self.script.pronounce(self.people.spoken_names())

    def remember(self, **changes: Any) -> None:
        memory = replace(self.memory, **changes)
        if memory != self.memory:
            self.memory = memory
            self.script.add(Remember(memory))

    def change(self, key: str, value: str | int | bool, *, keep: bool = True) -> None:
        """Changes a setting such as "voice.volume": for good, or just for this evening."""
        section, name = key.split(".")
        changed = replace(getattr(self.settings, section), **{name: value})
        self.settings = replace(self.settings, **{section: changed})
        self.script.manner = self.settings.host
        if keep:
            self.script.add(ChangeSetting(key, value, self.settings))

    def with_page(self, then: Callable[[], None], *, phones: bool) -> None:
        """Goes on once the page is open."""
        if self.page and (self.page.code or not phones):
            then()
        else:
            self.after_page = then
            self.floor.close()
            self.script.add(OpenPage(phones))

    def say_address(self) -> None:
        if not self.page:
            self.script.say("no-page")
        elif self.page.code:
            address = self.page.join_url.removeprefix("http://").rstrip("/")
            self.script.say("join-at", address=address, code=" ".join(self.page.code))
        else:
            self.script.say("table-view-at", address=self.page.url)

    def say_tally(self) -> None:
        wins: dict[str, int] = {}
        for match in self.matches:
            for name in (match.seats[seat].name for seat in match.winners):
                wins[name] = wins.get(name, 0) + 1
        ranked = sorted(wins.items(), key=lambda item: -item[1])
        entries = ", ".join(f"{name} {count}" for name, count in ranked)
        self.script.say("tally" if wins else "no-tally", wins=entries)
