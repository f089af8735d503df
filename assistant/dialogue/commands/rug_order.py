"""A table with the real box tells the host the order of the rugs, which is printed on its board."""

from dataclasses import replace

from assistant.dialogue.asking import floor
from assistant.dialogue.playing import moves, turns
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Question
from assistant.engine.words import Phrase, line
from assistant.presenting.choices import TableChoices
from assistant.presenting.narration import say


def take(state: State, said: Phrase) -> Step:
    """All in one sentence, or else rug by rug."""
    colours = [option.value for option in state.language.options("colour")]
    named = [word for word in said.given if word in colours]
    in_full = len(set(named)) == len(named) >= len(colours) - 1
    return _go_round(state, tuple(named if in_full else colours[:1]))


def _go_round(state: State, order: tuple[str, ...]) -> Step:
    left = tuple(option for option in state.language.options("colour") if option.value not in order)
    if len(left) < 2:
        return _adopt(state, (*order, *(option.value for option in left)))
    colours = state.language.lines.listed([option.label for option in left], "or")
    asking = line("rug-after", last=order[-1], colours=colours)
    question = Question("colour", None, left, lines=(asking,))
    return floor.interrupt(state, Pending(question, lambda s, rug: _go_round(s, (*order, rug))))


def _adopt(state: State, order: tuple[str, ...]) -> Step:
    choice = TableChoices(rug_order=order)
    state = replace(state, choices=state.choices.updated(choice))
    told = state.do(say("rugs-laid", colours=state.language.lines.listed(order)))
    if not (state.under_way and (options := state.play.game.options_in(choice))):
        return told
    changed = told.then(moves.change, state.play.match.change(options, state.choices.made))
    return changed.then(turns.save if state.floor.stack[0].gives_way else turns.advance)
