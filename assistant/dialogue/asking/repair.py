"""What the host does when it is unsure, has missed an answer, or hears none."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush
from assistant.dialogue.state import Go, Pending, State, Step
from assistant.engine.question import Option, Question
from assistant.engine.words import Gap, Line, Phrase, line
from assistant.presenting.narration import Tell, aside

_MISSES_BEFORE_YES_OR_NO = 3


def silence(state: State, pending: Pending) -> Step:
    state = state.with_floor(half_heard=None)
    if pending.lapsed and pending.question.lapses_after:
        return floor.back_from_interruption(state).then(pending.lapsed)
    if state.floor.reminded:
        return Step(state)
    hints = [Tell(hint, "question")] if (hint := pending.question.hint) else []
    again = floor.ask_again(state.with_floor(reminded=True), in_full=True)
    return again.do(aside("reminder"), *hints)


def story_stopped(state: State, *, begun: bool) -> Step:
    """Whoever hasn't begun gets a first line, and a table that has finished gets a reminder."""
    if state.floor.held or state.floor.reminded:
        return Step(state)
    if not begun:
        return silence(state, state.floor.current)
    what_to_say = state.floor.current.question.lines[-1]
    return state.with_floor(reminded=True).do(Tell(what_to_say, "question"))


def miss(state: State, pending: Pending, *, typed: bool, gap: Gap | None = None) -> Step:
    state = state.with_floor(held=False)
    if pending.missed:
        return pending.missed(state).do(Hush(hold=True))
    question, misses = pending.question, state.floor.misses + 1
    missed = state.with_floor(misses=misses).do(Hush(hold=True))
    listable = not (question.sealed or question.is_yes_or_no or state.floor.interrupted)
    if (
        listable
        and len(question.options) > 1
        and misses >= _MISSES_BEFORE_YES_OR_NO
        and not (typed or gap)
    ):
        return missed.do(aside("going-through")).then(_go_through, question.options)
    told = [aside(f"gap-{gap}" if gap else "not-typed" if typed else "not-heard")]
    if misses > 1 and (wanted := what_is_wanted(state)):
        told.append(Tell(wanted, "question"))
    return missed.do(*told).then(floor.ask_again, in_full=True)


def what_is_wanted(state: State) -> Line | None:
    question = state.floor.current.question
    if question.sealed or not question.options:
        return question.help
    return line("help-say", words=state.language.lines.listed(question.words, "or"))


def ask_whether(state: State, phrase: Phrase, yes: Go) -> Step:
    def refused(state: State) -> Step:
        return Step(state.with_floor(misses=state.floor.misses + (phrase.role == "answer")))

    option = phrase.role == "answer" and state.floor.current.question.option_for(phrase.value)
    words = option.label if option else phrase.text
    # "Was that ...?" reads badly round a command, or a label such as "go to your own rug".
    is_quoted = phrase.role == "command" or (option and " " in words)
    asking = "did-you-say" if is_quoted else "was-that"
    check = _check(state, line(asking, words=words), yes, refused)
    return floor.interrupt(state, floor.lapsing(check)).do(Hush(hold=True))


def ask_whose(state: State, answer: str, outcomes: Mapping[str, Go]) -> Step:
    """The host can't tell voices apart, and an answer may be either of these players'."""
    people = state.people
    offered = tuple(people.option(people.names.index(player)) for player in outcomes)
    by_value = {option.value: go for option, go in zip(offered, outcomes.values(), strict=True)}
    one, other = (option.label for option in offered)
    asking = (line("whose-answer", answer=answer, one=one, other=other),)
    whose = Pending(Question("player", None, offered, lines=asking), lambda s, v: by_value[v](s))
    return floor.interrupt(state, floor.lapsing(whose)).do(Hush(hold=True))


def _go_through(state: State, candidates: Sequence[Option]) -> Step:
    """For a voice that keeps being missed: yes and no are the easiest words to hear."""
    if not candidates:
        return floor.ask_again(state.with_floor(misses=0), in_full=True)
    check = _check(
        state,
        line("do-you-want", option=candidates[0].label),
        yes=lambda state: floor.accept(state, state.floor.current, candidates[0]),
        no=lambda state: _go_through(state, candidates[1:]),
    )
    return floor.interrupt(state, check)


def _check(state: State, asking: Line, yes: Go, no: Go) -> Pending:
    about = state.floor.current.question
    check = floor.yes_or_no(state, asking, yes, no, about.player)
    if not (state.floor.interrupted or about.is_yes_or_no or about.sealed):
        # People often answer "Was that clink?" with "splash", or "no, splash".
        unlisted = tuple(map(_with_corrections, about.every_option))
        check = replace(check, question=replace(check.question, unlisted=unlisted))
    return replace(check, checks=True)


def _with_corrections(option: Option) -> Option:
    led = (replace(phrase, words=("no", *phrase.words)) for phrase in option.phrases)
    return replace(option, phrases=(*option.phrases, *led))
