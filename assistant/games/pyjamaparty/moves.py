"""Offers the two moves by what they lead to."""

from dataclasses import replace

from assistant.engine.question import Option, Question
from assistant.engine.words import line
from assistant.games.pyjamaparty.bedroom import DIRECTIONS, RUGS, BedroomView
from assistant.presenting.people import People


def word_move(
    question: Question, view: BedroomView, people: People, *, name_colours: bool
) -> Question:
    lines, name = people.language.lines, people.called(view.mover)
    offered: list[Option] = []
    unlisted: list[Option] = []
    # In full, and as they are put once the table knows the game.
    ways: list[str] = []
    short: list[str] = []
    # Visits first: they are what most people want.
    for direction in sorted(DIRECTIONS, key=lambda d: not view.others_on(view.destination(d))):
        rug = view.destination(direction)
        going, otherwise = _going(view, direction, people)
        unlisted.append(otherwise)
        if there := view.others_on(rug):
            visits = [people.option(seat, "visit") for seat in there]
            offered += [replace(o, label=lines.text("label-visit", who=o.label)) for o in visits]
            unlisted.append(going)
            way = "way-visit-home" if rug == view.homes[view.mover] else "way-visit"
            way = "way-visit-on" if name_colours else way
            ways.append(lines.text(way, who=people.listed(there, "or"), colour=RUGS[rug]))
            also = "way-visit-also" if short else "way-visit"
            short.append(
                ways[-1] if name_colours else lines.text(also, who=people.listed(there, "or"))
            )
        else:
            offered.append(going)
            ways.append(going.label)
            away = view.rugs_from_bed(view.mover, rug)
            short.append(lines.text("way-short", colour=RUGS[rug], n=away))
    first = short[0][0].upper() + short[0][1:]
    arguments = {"one": ways[0], "other": ways[1], "first": first, "second": short[1]}
    # Two names need no pause between them.
    only_visits = not any(option.value in DIRECTIONS for option in offered)
    plain = int(len(offered) == 2 and only_visits and not name_colours)
    return replace(
        question,
        lines=(line("which-way", name=name, plain=plain, **arguments),),
        options=tuple(offered),
        unlisted=tuple(unlisted),
        context=(lines.text("had-rolled", name=name, face=view.face),),
    )


def _going(view: BedroomView, direction: str, people: People) -> tuple[Option, Option]:
    """One direction by the word that is offered for it, and by its other names: as itself, by
    colour, or by "home"."""
    grammar, lines = people.language.grammar, people.language.lines
    rug = view.destination(direction)
    away = view.rugs_from_bed(view.mover, rug)
    phrases = grammar.phrases_for("direction", direction)
    phrases += grammar.phrases_for("colour", RUGS[rug], direction)
    both = {view.rugs_from_bed(view.mover, view.destination(way)) for way in DIRECTIONS}
    if away < max(both):
        phrases += grammar.phrases_for("move", "home", direction)
    elif len(both) > 1 and away > 1:
        phrases += grammar.phrases_for("move", "away", direction)
    names = [name.casefold() for name in people.names]
    words = ["home", RUGS[rug], direction] if away == 0 else [RUGS[rug], direction]
    word = next((word for word in words if word not in names), direction)
    label = lines.text("way-empty" if away else "way-home", colour=RUGS[rug], n=away)
    offered = tuple(phrase for phrase in phrases if word in phrase.words or phrase.text in label)
    others = tuple(phrase for phrase in phrases if phrase not in offered)
    return Option(direction, word, label, offered), Option(direction, word, label, others)
