"""Between games: what to play next and how, or good night."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue import display
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Exit, Hush, Save
from assistant.dialogue.lobby import own_decks, shelf, starting, ways
from assistant.dialogue.lobby.enrolment import enrol, enrol_in_place, enrol_one
from assistant.dialogue.playing import turns
from assistant.dialogue.state import Go, Pending, Shelved, State, Step
from assistant.engine.match import Match
from assistant.engine.question import Option, Question
from assistant.engine.words import line
from assistant.presenting.narration import say


def choose_game(state: State) -> Step:
    if state.wanted_game:
        return begin_game(state, state.wanted_game)
    language = state.language
    games = language.options("game", *state.setup.games)
    titles = language.lines.listed([game.label for game in games], "or-else")
    asking, how = (line("which-game", games=titles),), ways.options(state)
    question = Question("game", None, games, more=how, lines=asking, help=line("help-table"))
    told = own_decks.mention(ways.listen_for_commands(state))
    return told.then(floor.ask, Pending(question, _chosen))


def _chosen(state: State, value: str) -> Step:
    if value in state.setup.games:
        return begin_game(state, value)
    if value == "add-a-player":
        return enrol(state, choose_game)
    if value == "new-players":
        return new_table(state, choose_game)
    return ways.take(state, value, choose_game)


def begin_game(state: State, name: str) -> Step:
    game, state = state.setup.games[name], replace(state, wanted_game="")
    if len(state.seats) > game.rules.most:
        too_many = say("too-many", game=game.title(state.language), n=game.rules.most)
        return state.do(too_many).then(choose_game)
    return starting.begin(state, game, ask_what_next)


def ask_what_next(state: State) -> Step:
    language = state.language
    # "No" is only typed: spoken, it may be the start of "no, splash".
    no, how = (Option("finish", "no", "no"),), ways.options(state)
    asking, offered = (line("play-again"),), ways.with_a_check(language.options("again"))
    question = Question("again", None, offered, no, how, lines=asking, help=line("help-table"))
    in_the_lobby = ways.listen_for_commands(state).floor.table_commands
    commands = dict.fromkeys((*starting.commands_of_the_game(state), *in_the_lobby))
    state = state.with_floor(table_commands=tuple(commands))
    tallied = say_tally(state) if any(state.results) else Step(state)
    return tallied.then(floor.ask, Pending(question, _after_game))


def _after_game(state: State, value: str) -> Step:
    if value == "finish":
        return leave(state)
    if value == "switch-games":
        return switch(state)
    if value == "play-again":
        return play_again(state)
    return _chosen(_out_of_the_game(state, state.people.humans), value)


def play_again(state: State) -> Step:
    """A game that is under way is thrown away."""
    saved = turns.save(state).then(shelf.throw_away if state.under_way else Step)
    return saved.then(get_up).then(begin_game, state.play.game.name)


def switch(state: State) -> Step:
    """An unfinished game is set aside, and switching back takes it up again."""
    game, humans = state.play.game, state.people.humans
    others = [other for other in state.setup.games.values() if other is not game]
    if state.under_way and all(len(humans) > other.rules.most for other in others):
        title, most = others[0].title(state.language), others[0].rules.most
        return state.do(say("too-many", game=title, n=most))
    left = Step(state)
    if state.under_way:
        left = shelf.put_by(state).do(say("set-aside", game=game.title(state.language)))
    left = left.then(get_up)
    if len(others) != 1:
        return left.then(choose_game)
    if earlier := shelf.switched_from(state).get(others[0].name):
        return left.then(starting.take_up, earlier, ask_what_next)
    return left.then(begin_game, others[0].name)


def go_back_to(state: State, chosen: Shelved) -> Step:
    """Leaves whatever is going on for one of the unfinished games."""
    left = state.do(Hush(hold=False)).then(shelf.put_by if state.under_way else Step).then(get_up)
    if chosen.by_this_table:
        return left.then(starting.take_up, chosen.match, ask_what_next)
    return left.then(resume, chosen.match)


def resume(state: State, match: Match) -> Step:
    """With its own players and choices, whoever was at the table before."""
    state = replace(shelf.for_the_table_of(state, match), choices=state.setup.plan.choices)
    return starting.resume(state, match, ask_what_next)


def add_player(state: State, name: str | None, later: Go) -> Step:
    """`later` asks again, if it must wait."""
    if state.enrolling:
        return enrol(state, state.enrolling.when_done, name)
    if state.floor.stack[0].settles_the_table:
        return replace(state, put_off=(*state.put_off, later)).do(say("answer-first"))
    return enrol_one(_out_of_the_game(state, state.people.humans), choose_game, name)


def new_table(state: State, when_done: Go) -> Step:
    """What the old table switched away from stays among the unfinished games."""
    state = shelf.passed_over(_out_of_the_game(state, []), *state.setup.games)
    state = replace(state, computers=state.setup.plan.computers)
    return enrol(state.with_wording(practised=False), when_done)


def unseat(state: State, seat: int) -> Step:
    people = state.people
    enrolling = state.enrolling
    state = _out_of_the_game(state, [other for other in people.humans if other != seat])
    unseated = shelf.note_who_is_present(state).do(say("unseated", name=people.called(seat)))
    if enrolling:
        return unseated.then(enrol, enrolling.when_done)
    return unseated.then(choose_game) if state.seats else unseated.then(enrol, choose_game)


def rename(state: State, seat: int, name: str | None) -> Step:
    enrolling = state.enrolling
    when_done = partial(enrol, when_done=enrolling.when_done) if enrolling else choose_game
    humans = state.people.humans
    return enrol_in_place(_out_of_the_game(state, humans), humans.index(seat), when_done, name)


def get_up(state: State) -> Step:
    return Step(_out_of_the_game(state, state.people.humans))


def _out_of_the_game(state: State, staying: Sequence[int]) -> State:
    seats = tuple(state.seats[seat] for seat in staying)
    left = {match.id: match for match in state.evenings_matches}
    state = replace(state, results=_results(state), left_matches=left)
    state = replace(state, playing=None, enrolling=None, seats=seats)
    return state.with_floor(correctable=None, table_commands=())


def _results(state: State) -> tuple[tuple[str, ...], ...]:
    if not state.playing:
        return state.results
    return (*state.results, tuple(state.seats[seat].name for seat in state.play.match.winners))


def say_tally(state: State) -> Step:
    wins = Counter(name for winners in _results(state) for name in winners)
    lines = state.language.lines
    entries = lines.listed([lines.text("has-won", name=who, n=n) for who, n in wins.most_common()])
    return state.do(say("tally" if wins else "no-tally", wins=entries))


def leave(state: State) -> Step:
    """The host says that the game is saved only once the disk has said so."""
    closed = floor.close(state).do(Hush(hold=False))
    if state.under_way and state.setup.has_a_saver:
        return closed.then(turns.save).do(Save(state.play.match.id, (), is_last=True))
    return closed.then(say_good_night)


def say_good_night(state: State, trouble: str = "") -> Step:
    state = replace(state, saving=state.saving and not trouble)
    id = "not-saved" if trouble else "saved" if state.under_way else "good-night"
    return state.do(display.farewell(state), say(id, detail=trouble), Exit())
