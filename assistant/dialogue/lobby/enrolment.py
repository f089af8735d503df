"""Players join by saying, spelling or typing their names, or by taking a nickname."""

from dataclasses import replace
from functools import partial
from typing import Any
from unicodedata import category

from assistant.dialogue.asking import floor
from assistant.dialogue.lobby.spelling import spell
from assistant.dialogue.state import Enrolling, Go, Pending, State, Step
from assistant.engine.match import Seat
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import Name, line
from assistant.errors import UserError
from assistant.language.introductions import names_in
from assistant.presenting.narration import Read, Tell, say
from assistant.presenting.people import checked_names, is_taken

_TRIES_BY_EAR = 2
_NAME = "name:"


def enrol(state: State, when_done: Go, name: str | None = None) -> Step:
    return _begin(state, Enrolling(when_done), name)


def enrol_one(state: State, when_done: Go, name: str | None) -> Step:
    return _begin(state.with_floor(correctable=None), Enrolling(when_done, latecomer=True), name)


def warnings(state: State, name: str) -> list[Tell]:
    """For a name that the host also uses for something in a game."""
    planned = state.play.game.name if state.playing else state.setup.plan.game
    return [
        say("name-in-game", name=name, game=game.title(state.language))
        for game in state.setup.games.values()
        if planned in (None, game.name) and is_taken(name, state.language.grammar.cast(game.name))
    ]


def _begin(state: State, enrolling: Enrolling, name: str | None) -> Step:
    state = replace(state, enrolling=enrolling)
    return _typed(state, name) if name else _ask_next(state)


def _progress(state: State) -> Enrolling:
    assert state.enrolling
    return state.enrolling


def _with_progress(state: State, **changes: Any) -> State:
    return replace(state, enrolling=replace(_progress(state), **changes))


def _finish(state: State) -> Step:
    return _progress(state).when_done(replace(state, enrolling=None))


def _ask_next(state: State) -> Step:
    most = state.play.game.rules.most if state.playing else state.setup.games.most_players
    if len(state.seats) >= most:
        return state.do(say("table-full")).then(_finish)
    if queued := _progress(state).queued:
        return _join(queued[0], _with_progress(state, queued=queued[1:]))
    done, *ways = state.language.options("enrol", "done", "nickname", "spell-it")
    asking = "next-name" if state.seats else "first-name"
    question = Question(
        "name",
        None,
        (done, *ways) if state.seats else tuple(ways),
        (*(() if state.seats else (done,)), *_names_to_listen_for(state)),
        delivery=Delivery.NEW_NAME,
        lines=(line("late-name" if _progress(state).latecomer else asking),),
        help=line("help-names"),
        on_a_phone=line("who-else" if state.seats else "who-first"),
    )
    return floor.ask(state, Pending(question, _answered, _typed, _confirm, missed=_failed))


def _names_to_listen_for(state: State) -> list[Option]:
    if not state.can_hear:
        return []
    people, grammar, refused = state.people, state.language.grammar, _progress(state).refused
    known = [*state.memory.taught, *state.settings.pronunciations, *state.language.first_names]
    names = {_NAME + text: people.name(text) for text in known if text not in refused}
    # No word: a typed name is taken as typed, and is not read back to be checked.
    return [
        Option(value, "", name.text, grammar.phrases_for("player", "name", value, name))
        for value, name in names.items()
    ]


def _answered(state: State, value: str) -> Step:
    if value == "done":
        return _finish(state) if state.seats else state.do(say("nobody-yet")).then(_ask_next)
    if value == "nickname":
        return _offer_nickname(state, "")
    if value == "spell-it":
        return spell(state, _spelt, _typed)
    return _confirm(state, value.removeprefix(_NAME))


def _spelt(state: State, name: str) -> Step:
    return _confirm(_with_progress(state, refused=()), name) if name else _ask_next(state)


def _typed(state: State, text: str) -> Step:
    parts = [part for part in names_in(text, state.language) if not _is_punctuation(part)]
    if not parts:
        return state.do(say("not-a-name")).then(_ask_next)
    try:
        names = checked_names(parts, state.setup.games.most_players)
    except UserError as error:
        return state.do(Read(str(error))).then(_ask_next)
    state = _with_progress(state, queued=tuple(names))
    # A seat in a running game can't be taken back, so anything odd is read back first.
    if state.playing and not (names[0].istitle() or is_taken(names[0], state.language.first_names)):
        return _confirm(_with_progress(state, queued=tuple(names[1:])), names[0])
    return _ask_next(state)


def _is_punctuation(text: str) -> bool:
    """A picture, such as an emoji, will do for a name."""
    return bool(text.strip()) and not any(c.isalnum() or category(c) == "So" for c in text)


def _confirm(state: State, name: str, or_else: str | None = None) -> Step:
    def no(state: State) -> Step:
        progress = _progress(state)
        state = _with_progress(state, refused=(*progress.refused, name))
        if or_else:
            return _confirm(_with_progress(state, failures=progress.failures + 1), or_else)
        return _failed(state)

    if name in _progress(state).refused:
        return no(state)
    asking = floor.yes_or_no(state, line("is-that-right", name=name), partial(_join, name), no)
    return floor.ask(state.pronouncing(state.people.joined_by(Seat(name))), asking)


def _failed(state: State) -> Step:
    failures = _progress(state).failures + 1
    if failures < _TRIES_BY_EAR:
        return _with_progress(state, failures=failures).do(say("name-again")).then(_ask_next)
    return _nickname_or_spelling(_with_progress(state, failures=0))


def _nickname_or_spelling(state: State) -> Step:
    nickname, grammar = state.people.nickname(), state.language.grammar
    spelling, taking = state.language.options("enrol", "spell-it", "nickname")
    yes = grammar.phrases_for("yes-no", "yes", taking.value)
    by_name = grammar.phrases_for("player", "name", taking.value, Name(nickname))
    no = grammar.phrases_for("yes-no", "no", spelling.value)
    offered = (
        replace(spelling, phrases=spelling.phrases + no),
        replace(taking, phrases=taking.phrases + yes + by_name),
    )

    def answered(state: State, value: str) -> Step:
        return _seat(Seat(nickname), state) if value == taking.value else _answered(state, value)

    question = Question("enrol", None, offered, lines=(line("nickname-or-spell", name=nickname),))
    return floor.ask(state, Pending(question, answered, _typed))


def _join(name: str, state: State) -> Step:
    state, people = _with_progress(state, failures=0, refused=()), state.people
    if seated := next((other for other in people.names if is_taken(name, [other])), None):
        return state.do(say("name-taken", name=seated)).then(_offer_nickname, "")
    if other := people.clash(name):
        return state.do(say("name-clashes", name=name, other=other)).then(_offer_nickname, name)
    return _seat(Seat(name), state)


def _offer_nickname(state: State, name: str, refused: str = "") -> Step:
    """Beside the name, or with none in its place. A second refusal is final."""
    nickname = state.people.nickname(other_than=refused)
    seat = Seat(name, nickname=nickname) if name else Seat(nickname)

    def no(state: State) -> Step:
        if not refused:
            return _offer_nickname(state, name, nickname)
        return _seat(Seat(name), state) if name else _ask_next(state)

    called = state.people.joined_by(seat).called(-1)
    asking = line("offer-another" if refused else "offer-nickname", name=called)
    return floor.ask(state, floor.yes_or_no(state, asking, partial(_seat, seat), no))


def _seat(seat: Seat, state: State) -> Step:
    state = state.with_seats((*state.seats, seat))
    joined = state.do(say("joined", name=state.people.called(-1)), *warnings(state, seat.name))
    return joined.then(
        _finish if _progress(state).latecomer and not _progress(state).queued else _ask_next
    )
