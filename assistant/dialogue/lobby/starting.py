"""Sits the table down to a new match, or to a saved one."""

from dataclasses import replace

from assistant.dialogue import page
from assistant.dialogue.playing import scenes, turns
from assistant.dialogue.state import Go, Playing, State, Step
from assistant.engine.match import Match
from assistant.presenting.choices import TableChoices
from assistant.presenting.game import Game
from assistant.presenting.narration import say


def begin(state: State, game: Game, when_over: Go) -> Step:
    seated = len(state.seats)
    invited = min(state.computers, game.rules.most - seated)
    table = state.people.with_computers(max(invited, game.rules.fewest - seated))
    state = state.with_memory(last_table=table.seats[: seated + invited])
    told = [say("lets-play", game=game.title(state.language))]
    if computers := range(seated, len(table.seats)):
        told.append(say("computers-join", who=table.listed(computers), n=len(computers)))
    seed = state.setup.seed + len(state.results)
    chosen = game.choices_for(state.settings, state.choices)
    deck = chosen.deck if chosen.deck and not chosen.real_box else ""
    hand = scenes.deal(state.setup.decks[deck], state.memory.scenes_read, seed) if deck else []
    rules = game.rules_for(len(table.seats), state.settings, state.choices)
    match = Match.begin(rules, table.seats, seed, deck, hand, state.choices.made)
    return state.do(*told).then(_sit_down, Playing(game, match, when_over), turns.start)


def resume(state: State, match: Match, when_over: Go) -> Step:
    game = state.setup.games[match.rules.name]
    choices = TableChoices.from_record(match.table)
    # The settings may have changed since, and an older save has nothing but its rules to go by.
    now = game.choices_for(state.settings, choices).made
    differing = {key: was for key, was in game.choices_in(match).made.items() if was != now[key]}
    choices = replace(choices, **differing).updated(state.choices)
    computers = sum(bool(seat.temperament) for seat in match.seats)
    playing = Playing(game, match, when_over, saved=len(match.records))
    return _sit_down(replace(state, choices=choices, computers=computers), playing, turns.resume)


def _sit_down(state: State, playing: Playing, go: Go) -> Step:
    state = replace(state, playing=playing).with_seats(playing.match.seats)
    people, presenter = state.people, state.presenter
    known = [state.memory.taught.get(people.names[seat], frozenset()) for seat in people.humans]
    taught = frozenset.intersection(*known) if known else frozenset()
    state = state.with_wording(taught=taught, practised=presenter.last_basic_lesson in taught)
    state = state.with_floor(table_commands=people.commands(("seat", *presenter.box_commands)))
    if page.phones_are_invited(state) or playing.game.choices_in(playing.match).secrets_need_phones:
        return page.when_open(state, go, phones=True)
    return go(state)
