"""Lets the table choose among the unfinished games by ear, with a yes or a no for each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.lobby import choosing
from assistant.dialogue.state import Shelved, State, Step
from assistant.engine.rules import leaders
from assistant.engine.words import Line, Phrase, line
from assistant.presenting.narration import say

# Long enough for the table to talk it over.
_LAPSE_SECONDS = 20


def go_through(state: State, said: Phrase) -> Step:
    games = state.games_to_go_back_to
    return state.do(say("unfinished-listed", n=len(games))).then(_offer, games, said)


def _offer(state: State, games: Sequence[Shelved], said: Phrase) -> Step:
    if not games:
        return state.do(say("unfinished-no-more"))
    yes = partial(choosing.go_back_to, chosen=games[0])
    no = partial(_offer, games=games[1:], said=said)
    offer = floor.yes_or_no(state, line("unfinished-this-one"), yes, no)
    lines = (*_description(state, games[0]), *offer.question.lines)
    # Saying the command again starts from the top.
    offer = replace(offer, question=replace(offer.question, lines=lines), confirms=said.meaning)
    return floor.interrupt(state, floor.lapsing(offer, _LAPSE_SECONDS))


def _description(state: State, game: Shelved) -> tuple[Line, Line]:
    match = game.match
    people = replace(state.people, seats=match.seats)
    title = state.setup.games[match.rules.name].title(state.language)
    ahead = leaders(match.view().scores)
    standing = "unfinished-level" if len(ahead) == len(match.seats) else "unfinished-lead"
    return (
        line("unfinished-game", days=game.days_ago, who=people.listed(), game=title),
        line(standing, moves=len(match.decisions()), who=people.listed(ahead), n=len(ahead)),
    )
