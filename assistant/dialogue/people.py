"""The seats at the table: what each is called, how it is heard, and who fills empty ones."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from assistant.dialogue.query import Option
from assistant.engine.match import Seat
from assistant.engine.rules import seat_action
from assistant.errors import UserError
from assistant.folders import ENGLISH
from assistant.games.catalogue import MOST_PLAYERS
from assistant.language import grammar, lines, names
from assistant.language.phrases import Name, Phrase
from assistant.settings.schema import MAX_NAME
from assistant.user_text import clean_text


@cache
def _cast() -> Mapping[str, Mapping[str, str]]:
    cast: Mapping[str, Mapping[str, str]] = grammar.read_data(ENGLISH / "cast.yaml")
    return cast


def checked_names(typed: Sequence[str]) -> list[str]:
    """The names as they will be shown, or a UserError that says which is no good."""
    cleaned = [clean_text(name) for name in typed]
    if len(cleaned) > MOST_PLAYERS:
        raise UserError(f"At most {MOST_PLAYERS} can play, and there are {len(cleaned)} names.")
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


class People:
    def __init__(self, seats: Sequence[Seat], pronunciations: Mapping[str, str]) -> None:
        self.seats = tuple(seats)
        self._pronunciations = {name.casefold(): said for name, said in pronunciations.items()}

    def joined_by(self, seat: Seat) -> "People":
        return People((*self.seats, seat), self._pronunciations)

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.computer]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def called(self, seat: int) -> str:
        name, nickname = self.seats[seat].name, self.seats[seat].nickname
        return lines.render("nicknamed", {"name": name, "nickname": nickname}) if nickname else name

    def listed(self, seats: Sequence[int] | None = None, joiner: str = "and") -> str:
        chosen = range(len(self.seats)) if seats is None else seats
        return lines.listed([self.called(seat) for seat in chosen], joiner)

    def name(self, text: str) -> Name:
        return Name(text, self._pronunciations.get(text.casefold()))

    def heard_as(self, seat: int) -> Name:
        return self.name(self.seats[seat].nickname or self.seats[seat].name)

    def spoken_names(self) -> dict[str, str]:
        return {name: names.speakable(self.name(name)) for name in self.names}

    def option(self, seat: int, topic: str = "player") -> Option:
        value = seat_action(seat)
        ways = self._ways_to_name(seat)
        phrases = (p for name in ways for p in grammar.phrases_for(topic, "name", value, name))
        return Option(value, self.seats[seat].name, self.called(seat), tuple(phrases))

    def _ways_to_name(self, seat: int) -> list[Name]:
        return list(dict.fromkeys((self.heard_as(seat), self.name(self.called(seat)))))

    def commands(self, topics: Sequence[str]) -> list[Phrase]:
        return [
            phrase
            for topic in topics
            for index, seat in enumerate(self.seats)
            # A bare name that sounds like another is safe here: the host says whom it took.
            for name in dict.fromkeys((*self._ways_to_name(index), self.name(seat.name)))
            for phrase in grammar.about(topic, seat.name, name)
        ]

    def clash(self, name: str) -> str | None:
        """The name or command that a newcomer's name would be mistaken for."""
        return names.clash(self.name(name), [self.heard_as(s) for s in range(len(self.seats))])

    def _free(self, candidates: Sequence[str]) -> Iterator[str]:
        taken = [word for seat in self.seats for word in (seat.name, seat.nickname)]
        return (name for name in candidates if not is_taken(name, taken) and not self.clash(name))

    def nicknames(self) -> Iterator[str]:
        return self._free(list(_cast()["nicknames"]))

    def with_computers(self, count: int) -> "People":
        people, cast = self, _cast()["computers"]
        for _ in range(count):
            name = next(people._free(list(cast)))
            people = people.joined_by(Seat(name, computer=True, temperament=cast[name]))
        return people
