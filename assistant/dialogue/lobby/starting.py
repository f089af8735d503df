"""Sits the table down to a new match, or to a saved one."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue import display, page
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Save
from assistant.dialogue.lobby import shelf
from assistant.dialogue.playing import moves, practice, scenes, teaching, turns
from assistant.dialogue.state import Go, Playing, State, Step
from assistant.engine.match import Match
from assistant.engine.words import Phrase
from assistant.presenting.choices import TableChoices
from assistant.presenting.game import Game
from assistant.presenting.narration import Read, say


def begin(state: State, game: Game, when_over: Go) -> Step:
    seated = len(state.seats)
    invited = min(state.computers, game.rules.most - seated)
    table = state.people.with_computers(max(invited, game.rules.fewest - seated))
    state = state.with_memory(last_table=table.seats[: seated + invited])
    greeted = state.with_seats(table.seats).do(say("lets-play", game=game.title(state.language)))
    greeted = greeted.then(_meet_computers, range(seated, len(table.seats)))
    state = greeted.state
    seed = state.setup.seed + len(state.results)
    chosen = game.choices_for(state.settings, state.choices)
    deck = chosen.deck if chosen.deck and not chosen.real_box else ""
    read = state.memory.scenes_read
    hand = scenes.hand_for(state, game, state.setup.decks[deck], read, seed) if deck else []
    alone = len(table.humans) == 1 and not (chosen.real_box or chosen.whole_box)
    choices = game.alone.updated(state.choices) if alone else state.choices
    rules = game.rules_for(len(table.seats), state.settings, choices)
    state = shelf.passed_over(state, game.name)
    match = Match.begin(rules, table.seats, seed, deck, hand, state.choices.made)
    match = replace(match, id=f"new-{len(state.results)}")
    report = state.setup.deck_reports.get(deck, ()) if deck not in state.met else ()
    state = replace(state, met=state.met | {deck})
    return state.do(*greeted.acts, *map(Read, report)).then(
        _sit_down, Playing(game, match, when_over), practice.offer
    )


def _meet_computers(state: State, seats: Sequence[int]) -> Step:
    people = state.people
    told = [say("computers-join", who=people.listed(seats), n=len(seats))] if seats else []
    for seat in seats if state.settings.host.lively else ():
        if (computer := people.character(seat)) and computer.name not in state.met:
            told.append(computer.says(f"hello-{state.seats[seat].temperament}", name=computer.name))
    return replace(state, met=state.met | {people.names[seat] for seat in seats}).do(*told)


def resume(state: State, match: Match, when_over: Go) -> Step:
    game = state.setup.games[match.rules.name]
    choices = TableChoices.from_record(match.table)
    # The settings may have changed since, and an older save has nothing but its rules to go by.
    now = game.choices_for(state.settings, choices).made
    differing = {key: was for key, was in game.choices_in(match).made.items() if was != now[key]}
    choices = replace(choices, **differing).updated(state.choices)
    computers = sum(bool(seat.temperament) for seat in match.seats)
    playing = Playing(game, match, when_over, saved=len(match.records))
    state = replace(shelf.without(state, match), choices=choices, computers=computers)
    who = state.with_seats(match.seats).people.listed()
    back = say("resuming", game=game.title(state.language), who=who)
    return state.do(Save(match.id, ()), back).then(_sit_down, playing, turns.resume)


def take_up(state: State, match: Match, when_over: Go) -> Step:
    """A game that this table set aside, for those who are at the table now."""
    saved, names = len(match.records), [seat.name for seat in match.seats]
    match = match.set_aside(aside=False)
    for seat in state.seats:
        room = match.is_adaptable and len(match.seats) < match.rules.most
        match = match.join(seat) if room and seat.name not in names else match
    match = shelf.with_those_present(state, match)
    unsaved = Save(match.id, match.records[saved:])
    return state.do(unsaved).then(resume, match, when_over)


def seat_latecomers(state: State) -> Step:
    """Those who are at the table and not yet in the match."""
    match = state.play.match
    for seat in state.seats[len(match.seats) :]:
        state = state.with_memory(last_table=(*state.memory.last_table, seat))
        match = match.join(seat)
    seated = moves.change(state, match).then(listen_for_commands).then(shelf.note_who_is_present)
    return seated.then(_teach_latecomers).then(turns.advance).then(floor.give_context)


def _teach_latecomers(state: State) -> Step:
    """Those who were here have had the first lessons, whatever the latecomer has."""
    known = state.memory.taught.get(state.seats[-1].name, frozenset())
    made = len(state.play.match.decisions())
    # People who arrive together have one lesson.
    if state.wording.taught <= known or state.play.taught_after == made:
        return Step(state)
    return teaching.meet_the_table(state.with_play(taught_after=made))


def listen_for_commands(state: State) -> Step:
    return Step(state.with_floor(table_commands=commands_of_the_game(state)))


def commands_of_the_game(state: State) -> tuple[Phrase, ...]:
    """Those that make sense only with these people, or in this game."""
    grammar, ending = state.language.grammar, state.play.match.is_last_round
    other_games = (
        replace(phrase, value="switch", role="command")
        for name in state.setup.games
        if name != state.play.game.name
        for phrase in grammar.phrases_for("game", name)
    )
    return (
        *state.people.commands(("seat", *state.presenter.box_commands)),
        *grammar.as_commands("secrets"),
        *grammar.as_commands("ways"),
        *grammar.as_commands("levels"),
        *(phrase for topic in state.presenter.commands for phrase in grammar.as_commands(topic)),
        *(grammar.as_commands("last-round") if ending else ()),
        *other_games,
    )


def _sit_down(state: State, playing: Playing, go: Go) -> Step:
    state = replace(state, playing=playing).with_seats(playing.match.seats)
    state = listen_for_commands(state).state

    def begin(state: State) -> Step:
        return display.now(state).then(teaching.meet_the_table).then(go)

    if page.phones_are_invited(state) or playing.game.choices_in(playing.match).secrets_need_phones:
        return page.when_open(state, begin, phones=True)
    return begin(state)
