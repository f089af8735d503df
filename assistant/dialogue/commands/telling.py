"""The commands that ask the host to say something, and change nothing."""

from assistant.dialogue.asking import floor, repair
from assistant.dialogue.effects import Hush
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import Phrase, line
from assistant.presenting.narration import Read, Tell, say


def _repeat(state: State) -> Step:
    # In mid-story, the story is what must not be lost.
    said = state.reply if state.reply and state.floor.waiting else state.story
    return state.do(Hush(hold=False), *said).then(floor.give_context)


def whom(state: State, said: Phrase) -> int | None:
    """Whom a question is about. "I" is most likely whoever is being asked."""
    seat = state.people.seat_of(said.subject or state.floor.stack[0].question.player)
    return state.people.humans[0] if seat is None and len(state.people.humans) == 1 else seat


def advise(state: State) -> Step:
    """On the open question alone."""
    question, asked = state.floor.current.question, state.floor.stack[0]
    of_the_game = state.under_way and not (state.floor.interrupted or state.enrolling)
    is_the_hosts_own = asked.gives_way or (question.help and question.seat is None)
    view = state.play.match.view() if of_the_game and not is_the_hosts_own else None
    if view and (advice := [*state.presenter.advice(question, view)]):
        return state.do(*advice)
    wanted = repair.what_is_wanted(state)
    more = None if question.help == wanted else question.help
    return state.do(*(Tell(part) for part in (wanted, more) if part))


def give_help(state: State, said: Phrase) -> Step:
    return advise(state).do(*([] if said.detail == "advice" else [say("help-more")]))


def _commands(state: State) -> Step:
    about = ["help-commands", "help-changes" if state.under_way else "help-lobby"]
    about += ["help-scenes"] * bool(state.playing and state.play.match.scenes)
    about += ["help-computers"] * (len(state.people.humans) < len(state.seats))
    about.append("help-voice")
    return state.do(*(Tell(line(part), "lesson") for part in about))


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
    return state.do(say("anyones-turn")).then(advise)


def _where(state: State) -> Step:
    told = [*state.presenter.whereabouts(state.play.match.view())] if state.playing else []
    return state.do(*told or [say("between-games")])


def tell_rules(state: State, said: Phrase) -> Step:
    lines = state.language.lines
    if state.playing and said.detail == "briefly":
        prefix, goal = state.presenter.prefix, state.play.match.rules.goal
        told = say(f"{prefix}-summary"), say(f"{prefix}-goal", goal=goal), say("all-the-rules")
        return state.do(*told)
    if state.playing:
        rules = line(f"{state.presenter.prefix}-rules", goal=state.play.match.rules.goal)
        sentences = [*lines.every_form(rules)]
    else:
        summaries = [f"{game.presenter.prefix}-summary" for game in state.setup.games.values()]
        sentences = [lines.text(id) for id in (*summaries, "more-as-we-play")]
    return state.do(*(Read(sentence, "lesson") for sentence in sentences))


def _hint(state: State) -> Step:
    hint = state.floor.stack[0].question.hint
    return state.do(Tell(hint)) if hint else advise(state)


def _next_room(state: State) -> Step:
    """Any command ends an interval. Once the host has gone on by itself, this is where it is."""
    return (
        floor.give_context(state) if state.floor.waiting else floor.ask_again(state, in_full=False)
    )


COMMANDS: dict[str, Go] = {
    "repeat": _repeat,
    "commands": _commands,
    "hint": _hint,
    "next-room": _next_room,
    "players": _players,
    "whose-turn": _whose_turn,
    "where-am-i": _where,
}
