"""Offers the two moves by what they lead to."""

from dataclasses import replace

from assistant.engine.question import Option, Question
from assistant.engine.words import line
from assistant.games.pyjamaparty.bedroom import DIRECTIONS, BedroomView
from assistant.presenting.people import People


def ways(view: BedroomView) -> list[str]:
    """Duels first: they are what most people want."""
    return sorted(DIRECTIONS, key=lambda way: not view.others_on(view.destination(way)))


def word_move(
    question: Question, view: BedroomView, people: People, *, name_colours: bool
) -> Question:
    lines, name = people.language.lines, people.called(view.mover)
    offered: list[Option] = []
    unlisted: list[Option] = []
    told: list[str] = []
    for direction in ways(view):
        rug = view.destination(direction)
        going, otherwise = _going(view, direction, people)
        unlisted.append(otherwise)
        if there := view.others_on(rug):
            duels = [people.option(seat, "visit") for seat in there]
            offered += [replace(o, label=lines.text("label-duel", who=o.label)) for o in duels]
            unlisted.append(going)
            where = "own" if rug == view.homes[view.mover] else "colour" if name_colours else "any"
            told += (
                lines.text(
                    "way-duel", who=people.called(seat), where=where, colour=view.colours[rug]
                )
                for seat in there
            )
        else:
            offered.append(going)
            away = view.rugs_from_bed(view.mover, rug)
            told.append(lines.text("way-empty", colour=view.colours[rug], n=away))
    if len([option for option in offered if option.value not in DIRECTIONS]) == 1:
        bare = people.language.grammar.phrases_for("only", "duel", offered[0].value)
        offered[0] = replace(offered[0], phrases=offered[0].phrases + bare)
    words = [lines.text("say-own-rug") if o.word == "home" else o.word for o in offered]
    listed = {"ways": lines.listed(told, "or-else"), "words": lines.listed(words, "or-else")}
    return replace(
        question,
        lines=(line("which-way", name=name, **listed),),
        options=tuple(offered),
        unlisted=tuple(unlisted),
        context=(lines.text("had-rolled", name=name, face=int(view.face)),),
    )


def _going(view: BedroomView, direction: str, people: People) -> tuple[Option, Option]:
    """One direction by the words that it is offered in, and by its other names: as itself, by
    colour, or by "home"."""
    grammar, lines = people.language.grammar, people.language.lines
    rug = view.destination(direction)
    away, colour = view.rugs_from_bed(view.mover, rug), view.colours[rug]
    phrases = grammar.phrases_for("direction", direction)
    phrases += grammar.phrases_for("colour", colour, direction)
    own = grammar.phrases_for("only", "own-rug", direction) if away == 0 else ()
    both = {view.rugs_from_bed(view.mover, view.destination(way)) for way in DIRECTIONS}
    if away < max(both):
        phrases += grammar.phrases_for("move", "home", direction)
    elif len(both) > 1 and away > 1:
        phrases += grammar.phrases_for("move", "away", direction)
    names = [name.casefold() for name in people.names]
    words = ["home", colour, direction] if away == 0 else [colour, direction]
    word = next((word for word in words if word not in names), direction)
    label = lines.text("label-rug", colour=colour, n=away)
    offered = tuple(phrase for phrase in phrases if word in phrase.words)
    others = tuple(phrase for phrase in phrases if phrase not in offered)
    return Option(direction, word, label, offered + own), Option(direction, word, label, others)
