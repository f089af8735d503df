"""Answers a question by its topic. One with no known topic gets help with the open question."""

from collections.abc import Callable

from assistant.dialogue.commands import results, telling
from assistant.dialogue.lobby import own_decks
from assistant.dialogue.state import State, Step
from assistant.engine.rules import clockwise_from
from assistant.engine.words import Phrase
from assistant.language.sentence import words_of
from assistant.presenting.game import Game, Played
from assistant.presenting.narration import Tell, say
from assistant.presenting.presenter import Asked

Answer = Callable[[State, Phrase], Step]


def answer(state: State, said: Phrase) -> Step:
    group, _, key = said.detail.partition("/")
    if game := state.setup.games.get(group):
        return _about_a_game(state, said, game, key)
    if game := next((g for g in state.setup.games.values() if g.record_topics == group), None):
        return _about_the_record(state, said, game, key)
    if not key:
        return state.do(say("no-answer-to-that")).then(telling.advise)
    return _ANSWERS[key](state, said) if key in _ANSWERS else state.do(say(f"about-{key}"))


def _about_a_game(state: State, said: Phrase, game: Game, key: str) -> Step:
    if key != "game" and state.playing and state.play.game is game:
        match = state.play.match
        asked = Asked(key, telling.whom(state, said), said.text)
        return state.do(*state.presenter.answer(asked, match.view(), match.public_facts()))
    # Without a game under way, there is only the glossary.
    if (entry := f"{game.presenter.prefix}-about-{key}") not in state.language.lines:
        return state.do(_summary(game))
    goal = game.rules_for(game.rules.fewest, state.settings, state.choices).goal
    return state.do(say(entry, goal=goal))


def _about_the_record(state: State, said: Phrase, game: Game, key: str) -> Step:
    assert game.record
    played = [
        Played([seat.name for seat in match.seats], match.public_facts())
        for match in state.evenings_matches
        if match.rules.name == game.name
    ]
    asked = Asked(key, telling.whom(state, said), said.text)
    return state.do(*game.record(asked, played, state.people))


def _character(state: State, said: Phrase) -> Step:
    """Of the computer player that is named, or else of those at the table."""
    cast, words = state.language.cast["computers"], words_of(said.text)
    seated = {seat.name: seat.temperament for seat in state.seats}
    named = [name for name in {**cast, **seated} if {*words_of(name)} <= {*words}]
    if person := next((name for name in named if seated.get(name) == ""), None):
        return state.do(say("character-person", name=person))
    if not (names := named or [name for name in seated if seated[name]]):
        return state.do(say("about-computers"))
    lines, prefix = state.language.lines, state.presenter.prefix if state.playing else ""
    told = []
    for name in names:
        id = f"character-{seated.get(name) or cast[name]}"
        told.append(say(f"{prefix}-{id}" if f"{prefix}-{id}" in lines else id, name=name))
    return state.do(*told, *[say(f"{prefix}-characters")] * (f"{prefix}-characters" in lines))


def _summary(game: Game) -> Tell:
    return say(f"{game.presenter.prefix}-summary")


def _games(state: State, said: Phrase) -> Step:
    return state.do(*map(_summary, state.setup.games.values()))


def _suits(state: State, said: Phrase) -> Step:
    return state.do(*(say(f"{game.presenter.prefix}-suits") for game in state.setup.games.values()))


def _recommend(state: State, said: Phrase) -> Step:
    """The simplest game that has room for everyone, and needs no computer to fill it."""
    people = len(state.people.humans)

    def fit(game: Game) -> tuple[bool, bool, int]:
        return people <= game.rules.most, not 1 < people < game.rules.fewest, -game.least_age

    game = max(state.setup.games.values(), key=fit)
    picked = say("recommended", game=game.title(state.language))
    return state.do(picked, _summary(game), say(f"{game.presenter.prefix}-suits"))


def _advice(state: State, said: Phrase) -> Step:
    choosing = state.floor.current.question.option_for(next(iter(state.setup.games)))
    return _recommend(state, said) if choosing else telling.advise(state)


def _turns(state: State, said: Phrase) -> Step:
    if not state.under_way:
        return state.do(say("between-games"))
    order = clockwise_from(telling.whom(state, said) or 0, len(state.seats))
    return state.do(say("turn-order", who=state.people.listed(order)))


def _need(state: State, said: Phrase) -> Step:
    if not state.under_way:
        return _goal(state, said)
    view, seat = state.play.match.view(), telling.whom(state, said)
    return state.do(state.presenter.needs(view, seat))


def _how_long(state: State, said: Phrase) -> Step:
    if not state.under_way:
        return state.do(say("about-length"))
    match = state.play.match
    if match.is_last_round:
        return state.do(say(f"{state.presenter.prefix}-last-round"))
    view = match.view()
    thirds = 3 * max(view.scores) // match.rules.goal
    return state.do(state.presenter.needs(view, None), say("how-far-along", thirds=thirds))


def _goal(state: State, said: Phrase) -> Step:
    if not state.playing:
        return _games(state, said)
    return state.do(say(f"{state.presenter.prefix}-goal", goal=state.play.match.rules.goal))


_ANSWERS: dict[str, Answer] = {
    "games": _games,
    "suits": _suits,
    "recommend": _recommend,
    "advice": _advice,
    "turns": _turns,
    "need": _need,
    "how-long": _how_long,
    "goal": _goal,
    "character": _character,
    "decks": lambda state, said: state.do(say("about-decks"), *own_decks.listed(state)),
    "scores": results.score,
    "why": results.why,
    "happened": results.happened,
}
