"""Builds what the page shows, from views and the open questions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from assistant.dialogue.earbuds import CodeWords
from assistant.dialogue.effects import Show
from assistant.dialogue.evening import Evening
from assistant.dialogue.presenters.base import Presenter
from assistant.dialogue.query import Query
from assistant.dialogue.screen import Button, PlayerCard, Screen, SeatQuestion, SeatScreen
from assistant.dialogue.script import in_full
from assistant.engine.match import Match


class Display:
    def __init__(self, evening: Evening, match: Match, presenter: Callable[[], Presenter]) -> None:
        self._evening, self._match, self._presenter = evening, match, presenter
        self.secrets: str = getattr(match.game, "secrets", "tell")
        self.code_words = CodeWords()

    def show(self, queries: Sequence[Query]) -> Show:
        view = self._match.view()
        screen = self._presenter().screen(view, [query.player for query in queries])
        whispers = {}
        if self.secrets == "earbuds" and view.owner is not None and not view.winners:
            humans = self._evening.people.humans
            # Not before the first question, or the earbuds would talk over the scene.
            if queries or any(seat in view.answered for seat in humans):
                whispers = {seat: self._whisper(seat) for seat in humans}
        return _with_questions(self._evening, screen, queries, whispers)

    def _whisper(self, seat: int) -> str:
        chosen = self._match.view(seat).choices[seat]
        return self.code_words.whisper(self._match.seats[seat].name, chosen)


def lobby_screen(evening: Evening) -> Show:
    cards = tuple(PlayerCard(seat.name, computer=seat.computer) for seat in evening.people.seats)
    return _with_questions(evening, Screen(players=cards), evening.floor.open_queries, {})


def _with_questions(
    evening: Evening, screen: Screen, queries: Sequence[Query], whispers: Mapping[int, str]
) -> Show:
    seats = {}
    for seat in evening.people.humans:
        name = evening.people.names[seat]
        own = next((query for query in queries if query.player in (name, None)), None)
        seats[name] = SeatScreen(_seat_question(own) if own else None, whispers.get(seat, ""))
    return Show(replace(screen, question=_text(queries[0]) if queries else ""), seats)


def _text(query: Query) -> str:
    return " ".join(map(in_full, query.question))


def _seat_question(query: Query) -> SeatQuestion:
    buttons = tuple(Button(o.value, o.label[:1].upper() + o.label[1:]) for o in query.options)
    return SeatQuestion(query.id, query.on_a_phone or _text(query), buttons, query.sealed)
