"""Players join by saying, spelling or typing their names, or by taking a nickname."""

from dataclasses import replace
from functools import partial
from typing import Any

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import GiveSeat
from assistant.dialogue.lobby import ways
from assistant.dialogue.lobby.spelling import spell
from assistant.dialogue.state import Enrolling, Go, Pending, State, Step
from assistant.engine.match import Seat
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import Name, line
from assistant.errors import UserError
from assistant.language.introductions import is_hosting, looks_like_a_name, names_in
from assistant.presenting.narration import Read, Tell, say
from assistant.presenting.people import checked_names, is_taken

_TRIES_BY_EAR = 2
_NAME = "name:"


def enrol(state: State, when_done: Go, name: str | None = None) -> Step:
    return _begin(state, Enrolling(when_done), name)


def enrol_one(state: State, when_done: Go, name: str | None) -> Step:
    return _begin(state.with_floor(correctable=None), Enrolling(when_done, latecomer=True), name)


def enrol_in_place(state: State, place: int, when_done: Go, name: str | None) -> Step:
    """Renames whoever sits there."""
    others = state.with_seats(state.seats[:place] + state.seats[place + 1 :])
    renaming = Enrolling(when_done, latecomer=True, replacing=(place, state.seats[place]))
    return _begin(others, renaming, name)


def seat_one(state: State, when_done: Go, seat: Seat) -> Step:
    """Someone whose name is settled."""
    enrolling = Enrolling(when_done, latecomer=True)
    return _seat(seat, replace(state.with_floor(correctable=None), enrolling=enrolling))


def is_open_to_all(state: State) -> bool:
    """The host isn't about to finish with one particular person."""
    progress = _progress(state)
    return not progress.replacing and (wants_a_name(state) or not progress.latecomer)


def seat_meanwhile(state: State, seat: Seat) -> Step:
    """A question about somebody else's name stays open."""
    if wants_a_name(state):
        return _seat(seat, state)
    return _greet(seat, state).then(floor.ask_again)


def wants_a_name(state: State) -> bool:
    return state.floor.stack[0].question.delivery is Delivery.NEW_NAME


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
    if replacing := _progress(state).replacing:
        state = _seated(state, replacing[1])
    return _progress(state).when_done(replace(state, enrolling=None))


def _is_full(state: State) -> bool:
    most = state.play.game.rules.most if state.playing else state.setup.games.most_players
    return len(state.seats) >= most


def _ask_next(state: State) -> Step:
    if _is_full(state):
        return state.do(say("table-full")).then(_finish)
    if queued := _progress(state).queued:
        return _join_if_a_name(queued[0], _with_progress(state, queued=queued[1:]))
    done, *by_voice = state.language.options("enrol", "done", "nickname", "spell-it")
    other_ways = [replace(way, tapping="never") for way in by_voice]
    progress, asking = _progress(state), line("next-name" if state.seats else "first-name")
    if progress.latecomer:
        old = progress.replacing
        asking = line("new-name", name=old[1].name) if old else line("late-name")
    state = state if state.playing else ways.listen_for_commands(state)
    question = Question(
        "name",
        None,
        (done, *other_ways) if state.seats else tuple(other_ways),
        (*(() if state.seats else (done,)), *_requests(state), *_names_to_listen_for(state)),
        delivery=Delivery.NEW_NAME,
        lines=(asking,),
        help=line("help-names"),
        on_a_phone=line("who-else" if state.seats else "who-first"),
    )
    return floor.ask(state, Pending(question, _answered, _typed, _confirm, missed=_failed))


def _requests(state: State) -> tuple[Option, ...]:
    """What people say in place of a name."""
    if _progress(state).latecomer:
        return ()
    # By their titles alone, since a player may be named after something in a game.
    games = (
        replace(game, phrases=tuple(replace(phrase, entry=None) for phrase in game.phrases))
        for game in state.language.options("game", *state.setup.games)
    )
    return (*state.language.options("not-playing"), *games, *ways.options(state))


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
        anyone = state.seats or _progress(state).replacing
        return _finish(state) if anyone else state.do(say("nobody-yet")).then(_ask_next)
    if value == "nickname":
        return _offer_nickname(state, "")
    if value == "spell-it":
        return spell(state, _spelt, _typed)
    if value.startswith(_NAME):
        return _confirm(state, value.removeprefix(_NAME))
    return _requested(state, value)


def _requested(state: State, value: str) -> Step:
    if value == "hosting":
        return state.do(say("only-hosting", n=len(state.seats))).then(_ask_next)
    if value == "new-players":
        return state.with_seats(()).do(say("fresh-table")).then(_ask_next)
    if value == "add-a-player":
        return _ask_next(state)
    if game := state.setup.games.get(value):
        wanted = replace(state, wanted_game=value)
        return wanted.do(say("game-noted", game=game.title(state.language))).then(_ask_next)
    return ways.take(state, value, _ask_next)


def _spelt(state: State, name: str) -> Step:
    return _confirm(_with_progress(state, refused=()), name) if name else _ask_next(state)


def _typed(state: State, text: str) -> Step:
    parts = names_in(text, state.language)
    if not parts and is_hosting(text, state.language):
        return _requested(state, "hosting")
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


def _join_if_a_name(name: str, state: State) -> Step:
    """A script that doesn't expect the check goes on as if it had said yes."""
    if name in state.memory.taught or looks_like_a_name(name, state.language):
        return _join(name, state)
    join = partial(_join, name)
    check = floor.yes_or_no(state, line("is-that-a-name", name=name), join, _ask_next)
    return floor.ask(state, replace(check, gives_way=join))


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

    called = state.people.would_call(seat)
    asking = line("offer-another" if refused else "offer-nickname", name=called)
    return floor.ask(state, floor.yes_or_no(state, asking, partial(_seat, seat), no))


def _seated(state: State, seat: Seat) -> State:
    place, _ = _progress(state).replacing or (len(state.seats), None)
    seats = (*state.seats[:place], seat, *state.seats[place:])
    return _with_progress(state.with_seats(seats), replacing=None)


def _seat(seat: Seat, state: State) -> Step:
    # A phone may have taken the last seat, or the name, while this one was being settled.
    if _is_full(state):
        return _ask_next(state)
    if is_taken(seat.name, state.people.names):
        return _join(seat.name, state)
    is_the_last = _progress(state).latecomer and not _progress(state).queued
    return _greet(seat, state).then(_finish if is_the_last else _ask_next)


def _greet(seat: Seat, state: State) -> Step:
    name, old = state.people.would_call(seat), _progress(state).replacing
    told = say("renamed", old=old[1].name, name=name) if old else say("joined", name=name)
    state = _seated(state, seat)
    moved = [GiveSeat(old[1].name, seat.name)] if old else []
    return state.do(*moved, told, *warnings(state, seat.name))
