"""Who has the floor: the open question, and the host's own questions on top of it."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.effects import Publish
from assistant.dialogue.state import Due, Go, Pending, State, Step
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import Line, Phrase
from assistant.language.topics import GENERAL, LOBBY
from assistant.presenting.narration import Read

# For a question that table talk may have caused, since nobody will own up to it.
_LAPSE_SECONDS = 8
_HEARD_IN_A_STORY = ("hint", "repeat", "pause", "quit", "read-them")


def yes_or_no(
    state: State, asking: Line, yes: Go, no: Go = Step, player: str | None = None
) -> Pending:
    offered = state.language.options("yes-no")
    question = Question("yes-no", None, offered, player=player, lines=(asking,))
    return Pending(question, lambda state, value: yes(state) if value == "yes" else no(state))


def lapsing(pending: Pending, seconds: float = _LAPSE_SECONDS, go: Go = Step) -> Pending:
    return replace(pending, question=replace(pending.question, lapses_after=seconds), lapsed=go)


def ask(state: State, pending: Pending, beside: Sequence[Pending] = ()) -> Step:
    """A question that has its id already keeps it, and is no new turn."""
    same = state.floor.main == pending.question
    turn = state.floor.turn + (not same)
    state = state.with_floor(stack=(pending,), turn=turn, misses=0, reminded=False, due=Due())
    return ask_beside(state.with_floor(held=False), beside)


def ask_beside(state: State, beside: Sequence[Pending]) -> Step:
    return Step(_numbered(state.with_floor(beside=tuple(beside))))


def as_asked_before(state: State, question: Question) -> Question:
    """A secret question keeps its id while others answer, so that a tap on its way still counts."""
    earlier = (pending.question for pending in state.floor.open if state.play.opened)
    secret = (q for q in earlier if q.is_secret)
    return next((q for q in secret if replace(q, id=0) == question), question)


def interrupt(state: State, pending: Pending) -> Step:
    """Puts a question of the host's own. Its answer brings back the one beneath."""
    return ask_again(_numbered(state.with_floor(stack=(*state.floor.stack, pending), held=False)))


def drop_interruption(state: State) -> Step:
    # New ids, so that nothing said or tapped meanwhile can land on these.
    stack, beside = state.floor.stack[:-1], state.floor.beside
    state = state.with_floor(
        stack=tuple(_with_id(pending, 0) for pending in stack),
        beside=tuple(_with_id(pending, 0) for pending in beside),
        held=False,
    )
    return ask_again(_numbered(state), in_full=True)


def close(state: State) -> Step:
    return Step(state.with_floor(stack=(), beside=(), due=None, turn=state.floor.turn + 1))


def ask_again(state: State, /, **how: bool) -> Step:
    """`how` names fields of `Due`."""
    due = replace(state.floor.due or Due(), **how) if state.floor.stack else None
    return Step(state.with_floor(due=due))


def give_context(state: State) -> Step:
    """For someone who has lost the thread: what the question is about, and then all of it."""
    context = state.floor.current.question.context
    asked = ask_again(state.with_floor(held=False), in_full=True)
    return asked.do(*(Read(text, unless_said=True) for text in context))


def accept(state: State, pending: Pending, option: Option) -> Step:
    taken = publish_heard(state, pending.question, option).then(back_from_interruption)
    return taken.then(pending.answered, option.value)


def back_from_interruption(state: State) -> Step:
    return drop_interruption(state) if state.floor.interrupted else Step(state)


def publish_heard(state: State, question: Question, option: Option) -> Step:
    if option.provisional:
        return Step(state)
    value = None if question.is_secret else option.word or option.label
    return state.do(Publish({"type": "heard", "player": question.player, "value": value}))


def background(state: State) -> tuple[Phrase, ...]:
    """What is heard besides the answers, and also while the host narrates."""
    grammar, floor = state.language.grammar, state.floor
    last = floor.correctable.question.answers if floor.correctable and not floor.paused else ()
    going_on = grammar.as_commands("waiting") if floor.held or floor.paused else ()
    going_back = grammar.as_commands("shelf") if state.games_to_go_back_to else ()
    in_a_story = floor.main and floor.main.delivery is Delivery.STORY
    stuck = grammar.as_commands("story") if in_a_story else ()
    commands = (*grammar.commands, *floor.table_commands, *going_on, *going_back, *stuck)
    return (*grammar.corrections(last), *commands)


def listening_to(state: State, question: Question) -> Question:
    return replace(question, also_heard=background(state), topics=_topics(state))


def for_the_ears(state: State, question: Question) -> Question:
    """Anything may be said in a story, "help!" too, so little is listened for."""
    listening = listening_to(state, question)
    if question.delivery is not Delivery.STORY:
        return listening
    few = (p for p in listening.also_heard if p.role == "command" and p.value in _HEARD_IN_A_STORY)
    return replace(question, also_heard=tuple(few))


def _topics(state: State) -> tuple[str, ...]:
    this_game = [state.play.game.name] if state.playing else []
    others = () if state.under_way else (LOBBY, *state.setup.games)
    played = (state.setup.games[match.rules.name] for match in state.evenings_matches)
    records = (game.record_topics for game in played if game.record)
    return tuple(dict.fromkeys((*this_game, *others, *records, GENERAL)))


def _numbered(state: State) -> State:
    floor, last = state.floor, state.floor.last_id
    every = [
        pending if pending.question.id else _with_id(pending, last := last + 1)
        for pending in floor.stack + floor.beside
    ]
    stack, beside = every[: len(floor.stack)], every[len(floor.stack) :]
    return state.with_floor(stack=tuple(stack), beside=tuple(beside), last_id=last)


def _with_id(pending: Pending, id: int) -> Pending:
    return replace(pending, question=replace(pending.question, id=id))
