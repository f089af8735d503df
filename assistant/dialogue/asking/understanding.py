"""Turns what was typed, heard, pressed or tapped into an answer, a correction or a command."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.asking import floor, own_words, repair
from assistant.dialogue.commands.catalogue import command_for
from assistant.dialogue.commands.obeying import announced, obey
from assistant.dialogue.effects import Feedback, Hush
from assistant.dialogue.inputs import Key, Response, Silence, Tap, Typed, Waiting
from assistant.dialogue.phones import private
from assistant.dialogue.playing import fair_play, own_scenes
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import QUESTION, Decision, Meaning, Phrase, line
from assistant.language.interpreter import Interpreter, exact
from assistant.language.reading import Fit, Reading
from assistant.presenting.narration import aside

_YES_AND_NO: tuple[Meaning, ...] = ("answer", "yes", None), ("answer", "no", None)


def respond(state: State, response: Response) -> Step:
    """The one place that keeps an answer to one question from landing on the next."""
    named = (pending for pending in state.floor.open if pending.question.id == response.question_id)
    if not (pending := next(named, None) or (_is_command(state, response) and state.floor.current)):
        return Step(state)
    question = pending.question
    match response:
        case Typed(_, text):
            return _typed(state, pending, text.strip())
        case Decision():
            heard = _heard(state.with_floor(heard=response), pending, response)
            return replace(heard, state=heard.state.with_floor(heard=None))
        case Key(_, number) if question.sealed and number <= len(question.options):
            return _answer(state, pending, question.options[number - 1], on_own_phone=False)
        case Tap(_, player, text, written=True) if question.is_for(player) and pending.typed:
            return _take_text(state, pending, text)
        case Tap(_, player, value, written=False) if question.is_for(player):
            option = question.option_for(value)
            return _tapped(state, pending, option, player) if option else Step(state)
        case Waiting():
            return Step(state.with_floor(waiting=True))
        case Silence():
            return repair.silence(state, pending)
    return Step(state)


def _tapped(state: State, pending: Pending, option: Option, player: str | None) -> Step:
    if not option.can_be_tapped_by(player):
        return Step(state)
    if option.tapping == "plain" or player is None:
        return _answer(state, pending, option, on_own_phone=True)

    def confirmed(state: State) -> Step:
        if option not in state.floor.current.question.every_option:
            return private.tell(state, player, line("overtaken"))
        return _answer(state, state.floor.current, option)

    meaning: Meaning = "answer", option.value, None
    return private.confirm(state, player, line(f"confirm-{option.value}"), meaning, confirmed)


def _is_command(state: State, response: Response) -> bool:
    """A command means the same whichever question is open."""
    phrase = response.phrase if isinstance(response, Decision) else None
    if isinstance(response, Typed):
        phrase = exact(response.line, floor.background(state))
    return phrase is not None and phrase.role == "command"


def _typed(state: State, pending: Pending, text: str) -> Step:
    question, typeable = pending.question, pending.question.typeable
    if option := _by_word(text, question.every_option):
        return _answer(state, pending, option)
    if phrase := exact(text, floor.listening_to(state, typeable).phrases):
        return _act(state, pending, phrase)
    if scene := own_words.as_a_scene(state, text):
        return _act(state, pending, scene)
    if pending.gives_way:
        passed = state.do(Hush(hold=False)).then(pending.gives_way)
        return passed.then(_typed_on, text) if text else passed
    interpreter = Interpreter(floor.listening_to(state, typeable), state.language)
    if option := _by_number(text, interpreter.numbered(text), question.options):
        return _answer(state, pending, option)
    if text and pending.typed:
        reading = interpreter.read(text)
        if reading.phrase and _is_no_text(question, text, reading):
            return _act(state, pending, reading.phrase, doubtful=is_doubtful(reading))
        return _take_text(state, pending, text)
    if text:
        return _typed_freely(state, pending, text, interpreter.read(text, typed=True))
    if question.default:
        return repair.miss(state, pending, typed=False)
    if question.sealed:
        return Step(state)
    return floor.ask_again(state.with_floor(held=False), in_full=True).do(Hush(hold=True))


def _is_no_text(question: Question, text: str, reading: Reading) -> bool:
    """Any word or two may be a name, so those must be wholly something else."""
    if question.delivery is Delivery.LETTERS:
        return False
    if question.field != "name":
        return not own_words.is_a_story(reading)
    is_question = bool(reading.phrase and reading.phrase.value == QUESTION)
    is_sentence = len(text.split()) > 2 and (is_question or reading.fit >= Fit.PLAIN)
    return reading.fit == Fit.WHOLE or is_sentence


def _typed_on(state: State, text: str) -> Step:
    return _typed(state, state.floor.current, text) if state.floor.stack else Step(state)


def _typed_freely(state: State, pending: Pending, text: str, reading: Reading) -> Step:
    if own_words.is_a_reason(state, pending.question, text, reading):
        given = state.with_play(talk_invited=False)
        return floor.ask_again(given).do(Hush(hold=True), aside("reason-heard"))
    if pending.question.delivery is Delivery.STORY and own_words.is_a_story(reading):
        return state.do(Hush(hold=True)).then(own_scenes.type_the_story, text)
    if reading.phrase and will_do(reading):
        return _act(state, pending, reading.phrase, doubtful=is_doubtful(reading))
    # A line that only mentions an answer is no reason to offer that move.
    is_command = reading.phrase and reading.phrase.role == "command"
    if reading.phrase and is_command and _may_check(pending, reading.phrase) and not pending.missed:
        return _check(state, reading.phrase)
    gap = reading.gap if reading.fit > Fit.FAINT else None
    return repair.miss(state, pending, typed=True, gap=gap)


def will_do(reading: Reading) -> bool:
    """A question is as quickly answered as checked."""
    command = reading.phrase and command_for(reading.phrase)
    return reading.fit > Fit.FAINT or bool(command and command.only_tells)


def is_doubtful(reading: Reading) -> bool:
    command = reading.phrase and command_for(reading.phrase)
    return bool(command and (command.trusted_from is None or reading.fit < command.trusted_from))


def _heard(state: State, pending: Pending, decision: Decision) -> Step:
    phrase, question = decision.phrase, pending.question
    if phrase and (decision.verdict == "accept" or _is_read_back(phrase, question)):
        return _act(state, pending, phrase, doubtful=True, aloud=True)
    if state.floor.paused or (phrase and _changes_nothing(state, phrase)):
        return Step(state)
    if phrase and question.is_yes_or_no and phrase.meaning in _YES_AND_NO:
        return _half_heard_yes_or_no(state, pending, phrase)
    if phrase and _may_check(pending, phrase):
        return _check(state, phrase, decision)
    if state.floor.waiting and question.answers and not state.floor.held:
        return repair.miss(state, pending, typed=False, gap=decision.gap)
    return Step(state)


def _half_heard_yes_or_no(state: State, pending: Pending, phrase: Phrase) -> Step:
    """A check's reply would be as doubtful, so the host asks again and takes the same word."""
    # While the host speaks, it may be the echo of its own "say yes or no".
    if not (state.floor.waiting or state.floor.held):
        return Step(state)
    answer = pending.question.id, phrase.value
    if answer == state.floor.half_heard:
        return _act(state, pending, phrase, aloud=True)
    return repair.miss(state.with_floor(half_heard=answer), pending, typed=False)


def _may_check(pending: Pending, phrase: Phrase) -> bool:
    return not (pending.checks or (pending.question.sealed and phrase.role == "answer"))


def _check(state: State, phrase: Phrase, heard: Decision | None = None) -> Step:
    def yes(state: State) -> Step:
        meant = _act(state.with_floor(heard=heard), state.floor.current, phrase, aloud=bool(heard))
        done = Step(meant.state.with_floor(heard=None), meant.acts)
        return done.do(Feedback(heard.id, right=True)) if heard else done

    return repair.ask_whether(state, phrase, yes)


def _act(
    state: State, pending: Pending, phrase: Phrase, *, doubtful: bool = False, aloud: bool = False
) -> Step:
    """What is `doubtful` may be a mishearing or a typo."""
    if phrase.role == "command":
        unchecked = floor.drop_interruption(state) if pending.checks else Step(state)
        return unchecked.then(obey, phrase, doubtful=doubtful)
    if phrase.role == "correction":
        return _correct(state, pending, phrase.value, plainly=not aloud or _is_plain(phrase))
    if option := pending.question.option_for(phrase.value):
        if phrase.subject and phrase.subject != pending.question.player:
            return fair_play.out_of_turn(state, phrase.subject, option)
        # A sealed answer can be said only as a code word, which came from the player's phone.
        return _answer(state, pending, option, on_own_phone=aloud)
    if pending.named:
        return state.do(Hush(hold=False)).then(pending.named, phrase.value, phrase.or_else)
    return _take_text(state, pending, phrase.value)


def _is_plain(correction: Phrase) -> bool:
    return correction.detail == "correcting"


def _take_text(state: State, pending: Pending, text: str) -> Step:
    if not pending.typed:
        return Step(state)
    heard = floor.publish_heard(state, pending.question, Option(text, text))
    return heard.do(Hush(hold=False)).then(pending.typed, text)


def _answer(state: State, pending: Pending, option: Option, *, on_own_phone: bool = False) -> Step:
    question = pending.question
    if question.sealed and question.player:
        phone = state.phones.get(question.player) if on_own_phone else None
        state = replace(state, sealed_on={**state.sealed_on, question.player: phone})
    # A question of the host's own may have cut into narration that is still owed.
    hushed = state.do(Hush(hold=state.floor.interrupted))
    if pending.pauses:
        hushed = hushed.do(announced(option.value))
    checked = state.floor.stack[0] if pending.checks and option not in question.options else pending
    return hushed.then(floor.accept, checked, option)


def _correct(state: State, pending: Pending, value: str, *, plainly: bool) -> Step:
    last, asked = state.floor.correctable, pending.question
    own = asked.option_for(value)
    # While "Was that clink?" is open, "no, splash" is about that and not the answer before.
    if pending.checks and own:
        return _answer(state, pending, own)
    if not (last and (option := last.question.option_for(value))):
        return Step(state)

    earlier, now = last.question.player, asked.player

    def put_right(state: State) -> Step:
        heard = floor.publish_heard(state, last.question, option)
        return heard.do(Hush(hold=False)).then(last.replaced, value)

    def corrected(state: State) -> Step:
        whose = "agree-to-correct" if earlier else "agree-to-correct-both"
        asking = line(whose, name=earlier or "", answer=option.label)
        return fair_play.correct(state, put_right, asking)

    if plainly or not (own and own.phrases and earlier and now) or earlier == now:
        return corrected(state)
    theirs = {earlier: corrected, now: lambda state: _answer(state, state.floor.current, own)}
    return repair.ask_whose(state, option.label, theirs)


def _changes_nothing(state: State, phrase: Phrase) -> bool:
    """The host's own "Leo visits Zoe" can come back half heard as "no, visit Zoe"."""
    last = state.floor.correctable
    return phrase.role == "correction" and last is not None and phrase.value == last.value


def _is_read_back(phrase: Phrase, question: Question) -> bool:
    option = question.option_for(phrase.value)
    # An option with no word is a name, which is read back for a yes or no in any case.
    return phrase.role == "answer" and bool(option and not option.word)


def _by_word(text: str, options: Sequence[Option]) -> Option | None:
    folded = text.casefold()
    spelt = (o for o in options if o.word and folded in (o.word.casefold(), o.label.casefold()))
    return next(spelt, None)


def _by_number(text: str, number: int | None, options: Sequence[Option]) -> Option | None:
    """Where the options are numbers themselves, "four" is a number and not the fourth of them."""
    if not number or number > len(options):
        return None
    spelt_out = not any(map(str.isdigit, text))
    counts = options[0].word.isdigit() and not options[number - 1].word.isdigit()
    return None if spelt_out and counts else options[number - 1]
