"""The commands that ask the host to say something, and change nothing."""

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import line
from assistant.presenting.narration import Read, Tell, say


def _repeat(state: State) -> Step:
    # In mid-story, the story is what must not be lost.
    said = state.reply if state.reply and state.floor.waiting else state.story
    return state.do(Hush(hold=False), *said).then(floor.give_context)


def _help(state: State) -> Step:
    question = state.floor.current.question
    words = state.language.lines.listed(question.words, "or")
    sayable = line("help-say", words=words) if words and not question.sealed else None
    changing = line("help-changes") if state.under_way else None
    about_it = (sayable, question.hint, question.help)
    advice = (*about_it, line("help-commands"), changing, line("help-voice"))
    return state.do(*(Tell(part, "lesson") for part in advice if part))


def _players(state: State) -> Step:
    people = state.people
    computers = [seat for seat in range(len(state.seats)) if seat not in people.humans]
    told = [say("players", who=people.listed(), n=len(state.seats))]
    if computers:
        told.append(say("i-play", who=people.listed(computers)))
    return state.do(*told)


def _whose_turn(state: State) -> Step:
    player, people = state.floor.stack[0].question.player, state.people
    if player in people.names:
        return state.do(say("whose-turn", name=people.called(people.names.index(player))))
    return state.do(say("anyones-turn"))


def _where(state: State) -> Step:
    told = [*state.presenter.whereabouts(state.play.match.view())] if state.playing else []
    return state.do(*told or [say("between-games")])


def _rules(state: State) -> Step:
    lines = state.language.lines
    if state.playing:
        rules = line(f"{state.presenter.prefix}-rules", goal=state.play.match.rules.goal)
        sentences = [lines.render(rules, form) for form in lines.forms(rules.id)]
    else:
        summaries = [f"{game.presenter.prefix}-summary" for game in state.setup.games.values()]
        sentences = [lines.text(id) for id in (*summaries, "more-as-we-play")]
    return state.do(*(Read(sentence, "lesson") for sentence in sentences))


def _hint(state: State) -> Step:
    hint = state.floor.stack[0].question.hint
    return state.do(Tell(hint)) if hint else _help(state)


def _next_room(state: State) -> Step:
    """Any command ends an interval. Once the host has gone on by itself, this is where it is."""
    return (
        floor.give_context(state) if state.floor.waiting else floor.ask_again(state, in_full=False)
    )


COMMANDS: dict[str, Go] = {
    "repeat": _repeat,
    "help": _help,
    "hint": _hint,
    "next-room": _next_room,
    "players": _players,
    "whose-turn": _whose_turn,
    "where-am-i": _where,
    "rules": _rules,
}
