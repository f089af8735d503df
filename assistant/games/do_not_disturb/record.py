"""Who knows whom over the evening, counted against the chances that each player had."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeVar

from assistant.games.do_not_disturb.answering import label
from assistant.games.do_not_disturb.rules import Revealed
from assistant.language.sentence import words_of
from assistant.presenting.game import Played
from assistant.presenting.narration import Narration, say
from assistant.presenting.people import People
from assistant.presenting.presenter import Asked

_MOST_NAMED = 3
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class _Guess:
    guesser: int
    owner: int
    right: bool


@dataclass(frozen=True)
class _Record:
    right: int
    chances: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.chances)


def answer(asked: Asked, games: Sequence[Played], people: People) -> list[Narration]:
    rooms = [[*_rooms(game, people)] for game in games]
    past = [room for game in rooms for room in game]
    match asked.topic:
        case "knows-them" | "right-so-far" if len(named := _named(asked, people)) == 2:
            told = _pair(past, people, *named)
        case "knows-them" | "knows-them-least" if asked.seat is not None:
            told = _who_knows(past, asked.seat, people, least=asked.topic != "knows-them")
        case "knows-whom" if asked.seat is not None:
            told = _whom_they_know(past, asked.seat, people)
        case "hardest" | "easiest":
            told = _to_guess(past, people, hardest=asked.topic == "hardest")
        case "right-so-far":
            told = _times_right(past, asked.seat, people)
        case "habits":
            told = choices_made(past, asked.seat, people)
        case _:
            told = best_pairs(past, people)
    if not (answered := [*told]):
        return [say("too-early-to-say")]
    counted = sum(map(bool, rooms))
    return answered + [say("games-counted", n=counted)] * (counted > 1)


def _named(asked: Asked, people: People) -> list[int]:
    """In the order that the question has them."""
    text = f" {' '.join(words_of(asked.text))} "
    places = (text.find(f" {' '.join(words_of(name))} ") for name in people.names)
    return [seat for place, seat in sorted((at, n) for n, at in enumerate(places)) if place >= 0]


def _rooms(game: Played, people: People) -> Iterator[Revealed]:
    """As if it had been played in today's seats, by those who are still here."""
    # The host has been answering for whoever has left.
    here = (seat.name if seat.temperament or not seat.computer else "" for seat in people.seats)
    then = [game.names.index(name) if name in game.names else -1 for name in here]
    for room in game.facts:
        if isinstance(room, Revealed) and room.owner in then:
            yield replace(
                room,
                owner=then.index(room.owner),
                choices=tuple(dict(enumerate(room.choices)).get(was, "") for was in then),
                right=tuple(seat for seat, was in enumerate(then) if was in room.right),
            )


def _guesses(past: Sequence[Revealed]) -> list[_Guess]:
    return [_Guess(seat, room.owner, seat in room.right) for room in past for seat in room.guessers]


def _records(guesses: Iterable[_Guess], key: Callable[[_Guess], Key]) -> dict[Key, _Record]:
    records: dict[Key, _Record] = {}
    for guess in guesses:
        so_far = records.get(key(guess), _Record(0, 0))
        records[key(guess)] = _Record(so_far.right + guess.right, so_far.chances + 1)
    return records


def _by_pair(past: Sequence[Revealed]) -> dict[tuple[int, int], _Record]:
    return _records(_guesses(past), lambda guess: (guess.guesser, guess.owner))


def _at_the_top(records: dict[Key, _Record], sign: int = 1) -> tuple[list[Key], _Record]:
    """By share, and of equal shares by the most chances. With a `sign` of -1, at the bottom."""
    best = max(records.values(), key=lambda record: (sign * record.share, record.chances))
    return [key for key, record in records.items() if record == best], best


def best_pairs(
    past: Sequence[Revealed], people: People, *, unasked: bool = False
) -> Iterator[Narration]:
    """Told `unasked`, it is about one game, and one lucky guess isn't worth telling."""
    least, scope = (2, "game") if unasked else (1, "evening")
    records = _by_pair(past)
    if not (records := {pair: each for pair, each in records.items() if each.right >= least}):
        return
    pairs, best = _at_the_top(records)
    (name, owner), *tied = (map(people.called, pair) for pair in pairs[:_MOST_NAMED])
    yield say("knows-best", scope=scope, name=name, owner=owner, **vars(best))
    if pairs[_MOST_NAMED:]:
        yield say("knows-as-well")
    else:
        yield from (say("knows-equally", name=name, owner=owner) for name, owner in tied)


def _who_knows(
    past: Sequence[Revealed], owner: int, people: People, *, least: bool
) -> Iterator[Narration]:
    about_them = (guess for guess in _guesses(past) if guess.owner == owner)
    records, name = _records(about_them, lambda guess: guess.guesser), people.called(owner)
    if not any(record.right for record in records.values()):
        yield say("known-by-nobody" if records else "no-room-yet", name=name)
        return
    seats, record = _at_the_top(records, -1 if least else 1)
    id = "known-least" if least else "known-best"
    yield say(id, who=people.listed(seats), n=len(seats), name=name, **vars(record))


def _whom_they_know(past: Sequence[Revealed], seat: int, people: People) -> Iterator[Narration]:
    theirs = (guess for guess in _guesses(past) if guess.guesser == seat)
    records = _records(theirs, lambda guess: guess.owner)
    if any(record.right for record in records.values()):
        owners, best = _at_the_top(records)
        yield say("knows-whom", name=people.called(seat), who=people.listed(owners), **vars(best))


def _pair(past: Sequence[Revealed], people: People, *pair: int) -> Iterator[Narration]:
    if record := _by_pair(past).get((pair[0], pair[1])):
        name, owner = map(people.called, pair)
        yield say("pair-record", name=name, owner=owner, **vars(record))


def _to_guess(past: Sequence[Revealed], people: People, *, hardest: bool) -> Iterator[Narration]:
    if records := _records(_guesses(past), lambda guess: guess.owner):
        seats, record = _at_the_top(records, -1 if hardest else 1)
        id = "hardest-to-guess" if hardest else "easiest-to-guess"
        yield say(id, who=people.listed(seats), n=len(seats), **vars(record))


def _times_right(
    past: Sequence[Revealed], first: int | None, people: People
) -> Iterator[Narration]:
    records = _records(_guesses(past), lambda guess: guess.guesser)
    for seat in sorted(records, key=lambda seat: (seat != first, -records[seat].share)):
        yield say("times-right", name=people.called(seat), **vars(records[seat]))


def choices_made(past: Sequence[Revealed], seat: int | None, people: People) -> Iterator[Narration]:
    """With no seat, what each Owner so far has chosen."""
    lines = people.language.lines
    for owner in sorted({room.owner for room in past}) if seat is None else [seat]:
        made = Counter(room.choices[owner] for room in past if room.owner == owner)
        counts = [
            lines.text("times-chosen", choice=label(choice, people), n=times)
            for choice, times in made.most_common()
        ]
        id = "has-chosen" if made else "no-room-yet"
        yield say(id, name=people.called(owner), choices=lines.listed(counts))
