"""The seats at the table: what each is called, how it is heard, and who fills empty ones."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from assistant.engine.match import Seat
from assistant.engine.question import Option
from assistant.engine.rules import seat_action
from assistant.engine.words import Name, Phrase
from assistant.errors import UserError
from assistant.language.language import Language
from assistant.presenting.narration import Character
from assistant.settings.values import MAX_NAME
from assistant.user_text import clean_text

# Those who are invited one after the other lie far apart. Any higher, and words are lost.
_PITCHES = (1.18, 0.86, 1.25, 1.1, 0.8, 0.92)


def checked_names(typed: Sequence[str], most: int) -> list[str]:
    """The names as they will be shown, or a UserError that says which is no good."""
    cleaned = [clean_text(name) for name in typed]
    if len(cleaned) > most:
        raise UserError(f"At most {most} can play, and there are {len(cleaned)} names.")
    for index, name in enumerate(cleaned):
        if not name:
            raise UserError(f"Player {index + 1}'s name is empty.")
        if len(name) > MAX_NAME:
            raise UserError(f"Player {index + 1}'s name is longer than {MAX_NAME} letters.")
        if is_taken(name, cleaned[:index]):
            raise UserError(f"The name {name} is there twice: give each player their own.")
    return cleaned


def is_taken(name: str, taken: Sequence[str]) -> bool:
    return name.casefold() in (other.casefold() for other in taken)


@dataclass(frozen=True)
class People:
    language: Language
    pronunciations: Mapping[str, str]
    seats: tuple[Seat, ...] = ()

    def joined_by(self, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats, seat))

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.computer]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seat_of(self, name: str | None) -> int | None:
        return self.names.index(name) if name in self.names else None

    def called(self, seat: int) -> str:
        return self.would_call(self.seats[seat])

    def would_call(self, seat: Seat) -> str:
        name, nickname, lines = seat.name, seat.nickname, self.language.lines
        return lines.text("nicknamed", name=name, nickname=nickname) if nickname else name

    def namesake(self, seat: Seat) -> Seat | None:
        """Whoever has its name or its nickname, as either."""

        def words(seat: Seat) -> set[str]:
            return {word.casefold() for word in (seat.name, seat.nickname) if word}

        return next((other for other in self.seats if words(other) & words(seat)), None)

    def character(self, seat: int) -> Character | None:
        """A computer player. One that only keeps a person's seat warm has no voice."""
        name, cast = self.seats[seat].name, list(self.language.cast["computers"])
        if not (self.seats[seat].temperament and name in cast):
            return None
        return Character(name, _PITCHES[cast.index(name) % len(_PITCHES)])

    def listed(self, seats: Sequence[int] | None = None, joiner: str = "and") -> str:
        chosen = range(len(self.seats)) if seats is None else seats
        return self.language.lines.listed([self.called(seat) for seat in chosen], joiner)

    def name(self, text: str) -> Name:
        return Name(text, self._said_like.get(text.casefold()))

    @cached_property
    def _said_like(self) -> dict[str, str]:
        return {name.casefold(): said for name, said in self.pronunciations.items()}

    def heard_as(self, seat: int) -> Name:
        return self.name(self.seats[seat].nickname or self.seats[seat].name)

    def spoken_names(self) -> dict[str, str]:
        return {name: self.language.names.speakable(self.name(name)) for name in self.names}

    def option(self, seat: int, topic: str = "player") -> Option:
        value, grammar = seat_action(seat), self.language.grammar
        ways = self._ways_to_name(seat)
        phrases = (p for name in ways for p in grammar.phrases_for(topic, "name", value, name))
        return Option(value, self.seats[seat].name, self.called(seat), tuple(phrases))

    def anyone_or_nobody(self) -> tuple[Option, ...]:
        return (*map(self.option, self.humans), self.language.option("starter", "nobody"))

    def _ways_to_name(self, seat: int) -> list[Name]:
        return list(dict.fromkeys((self.heard_as(seat), self.name(self.called(seat)))))

    def commands(self, topics: Sequence[str]) -> tuple[Phrase, ...]:
        return tuple(
            phrase
            for topic in topics
            for index, seat in enumerate(self.seats)
            # A bare name that sounds like another is safe here: the host says whom it took.
            for name in dict.fromkeys((*self._ways_to_name(index), self.name(seat.name)))
            for phrase in self.language.grammar.about(topic, seat.name, name)
        )

    def clash(self, name: str) -> str | None:
        """The name or command that a newcomer's name would be mistaken for."""
        others = [self.heard_as(seat) for seat in range(len(self.seats))]
        return self.language.names.clash(self.name(name), others)

    def _free(self, candidates: Iterable[str]) -> Iterator[str]:
        taken = [word for seat in self.seats for word in (seat.name, seat.nickname)]
        return (name for name in candidates if not is_taken(name, taken) and not self.clash(name))

    def nickname(self, other_than: str = "") -> str:
        return next(n for n in self._free(self.language.cast["nicknames"]) if n != other_than)

    def with_computers(self, count: int) -> Self:
        people, cast = self, self.language.cast["computers"]
        for _ in range(count):
            name = next(people._free(cast))
            people = people.joined_by(Seat(name, computer=True, temperament=cast[name]))
        return people
