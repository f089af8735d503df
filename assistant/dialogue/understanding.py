"""Turns what was typed, heard or tapped into an answer, a correction, a command or a repair."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.dialogue.effects import Hush
from assistant.dialogue.floor import Floor
from assistant.dialogue.inputs import Tap
from assistant.dialogue.query import Option, Query, yes_or_no
from assistant.dialogue.script import Line, Script, line
from assistant.language import typed
from assistant.language.phrases import Decision, Name, Phrase

_MISSES_BEFORE_YES_OR_NO = 2


class Understanding:
    def __init__(self, script: Script, floor: Floor, obey: Callable[[Phrase, bool], None]) -> None:
        self._script, self._floor = script, floor
        # Carries out a command; the flag says that it may be a mishearing or a typo.
        self._obey = obey
        self._check: Query | None = None

    def typed(self, text: str, query: Query) -> None:
        text = text.strip()
        if option := _by_word(text, query.everything):
            self._answer(query, option)
        elif phrase := typed.exact(text, self._phrases(query)):
            self._act(phrase, query, doubtful=False)
        elif option := _by_number(text, query.options):
            self._answer(query, option)
        elif text and query.on_text:
            self._take_text(text, query)
        elif phrase := typed.approximate(text, self._phrases(query)):
            self._act(phrase, query, doubtful=phrase.value == "quit")
        elif text or query.kind == "garlic":
            self._miss(query, text)
        elif not query.sealed:
            self._script.add(Hush(hold=True))
            self._floor.ask_again(in_full=True)

    def heard(self, decision: Decision, query: Query) -> None:
        phrase = decision.phrase
        if decision.question_id != query.id and not (phrase and phrase.role == "command"):
            return
        if phrase and (decision.verdict == "accept" or _safe_to_take(phrase, query)):
            self._act(phrase, query, doubtful=True)
        elif self._floor.paused or (phrase and self._changes_nothing(phrase)):
            return
        elif phrase and not (query.sealed and phrase.role == "answer") and query is not self._check:
            self._script.add(Hush(hold=True))
            self._ask_whether(phrase, query)
        elif self._floor.waiting and query.phrases:
            self._miss(query)

    def tapped(self, tap: Tap) -> None:
        for query in self._floor.open_queries:
            option = query.option_for(tap.value)
            if query.id == tap.prompt_id and query.player in (None, tap.player) and option:
                self._answer(query, option)
                return

    def silence(self, query: Query) -> None:
        if query.on_silence:
            query.on_silence()
        elif not self._floor.reminded:
            self._floor.reminded = True
            self._script.aside("reminder")
            self._floor.ask_again(in_full=True)

    def _phrases(self, query: Query) -> list[Phrase]:
        typeable = (option for option in query.everything if option.word)
        return [*(p for option in typeable for p in option.phrases), *self._floor.background()]

    def _act(self, phrase: Phrase, query: Query, *, doubtful: bool) -> None:
        if phrase.role == "command":
            self._drop_check()
            self._obey(phrase, doubtful)
        elif phrase.role == "correction":
            self._correct(phrase.value)
        elif option := query.option_for(phrase.value):
            self._answer(query, option)
        else:
            self._take_text(phrase.value, query)

    def _take_text(self, text: str, query: Query) -> None:
        if query.on_text:
            self._script.add(Hush(hold=False))
            self._floor.publish_heard(query, Option(text, text, text, ()))
            query.on_text(text)

    def _answer(self, query: Query, option: Option) -> None:
        # A question of the host's own may have cut into narration that is still owed.
        self._script.add(Hush(hold=self._floor.interrupted))
        main = self._floor.main
        if query is self._check and option not in query.options and main:
            self._drop_check()
            query = main
        self._floor.accept(query, option)

    def _correct(self, value: str) -> None:
        # While "Was that clink?" is open, "no, splash" is about that and not the answer before.
        query, last = self._floor.current, self._floor.correctable
        if query and query is self._check and (meant := query.option_for(value)):
            self._answer(query, meant)
        elif last and (option := last.query.option_for(value)):
            self._script.add(Hush(hold=False))
            self._floor.publish_heard(last.query, option)
            last.replace(value)

    def _changes_nothing(self, phrase: Phrase) -> bool:
        """The host's own "Leo visits Zoe" can come back half heard as "no, visit Zoe"."""
        last = self._floor.correctable
        return phrase.role == "correction" and last is not None and phrase.value == last.value

    def _drop_check(self) -> None:
        if self._check and self._check is self._floor.current:
            self._floor.drop_interruption()

    def _miss(self, query: Query, text: str = "") -> None:
        self._script.add(Hush(hold=True))
        if query.on_miss:
            query.on_miss()
            return
        self._floor.misses += 1
        guessable = not (query.sealed or query.kind == "yes-no" or self._floor.interrupted)
        if self._floor.misses >= _MISSES_BEFORE_YES_OR_NO and guessable and query.options:
            self._go_through(query.options, query)
        else:
            self._script.aside("not-typed" if text else "not-heard")
            self._floor.ask_again(in_full=True)

    def _go_through(self, candidates: Sequence[Option], query: Query) -> None:
        """Offers the options one at a time: yes and no are the easiest words to hear."""
        if not candidates:
            self._floor.misses = 0
            self._floor.ask_again(in_full=True)
            return
        self._put_check(
            line("do-you-want", option=candidates[0].label),
            query,
            yes=lambda: self._floor.accept(query, candidates[0]),
            no=lambda: self._go_through(candidates[1:], query),
        )

    def _ask_whether(self, phrase: Phrase, query: Query) -> None:
        def refused() -> None:
            self._floor.misses += phrase.role == "answer"

        words = " ".join(word.text if isinstance(word, Name) else word for word in phrase.words)
        self._put_check(
            line("was-that", words=words),
            query,
            yes=lambda: self._act(phrase, query, doubtful=False),
            no=refused,
        )

    def _put_check(
        self, question: Line, about: Query, yes: Callable[[], None], no: Callable[[], None]
    ) -> None:
        check = self._check = yes_or_no(question, yes, no, about.player)
        if about is self._floor.main and about.kind != "yes-no" and not about.sealed:
            # People often answer "Was that clink?" with "splash", or "no, splash".
            check.unlisted = [_with_corrections(option) for option in about.everything]
        self._floor.interrupt(check, lapses=question.id == "was-that")


def _safe_to_take(phrase: Phrase, query: Query) -> bool:
    option = query.option_for(phrase.value)
    # An option with no word is a name, which is read back for a yes or no in any case.
    return phrase.role == "answer" and (query.lenient or bool(option and not option.word))


def _with_corrections(option: Option) -> Option:
    led = (Phrase(("no", *phrase.words), phrase.value) for phrase in option.phrases)
    return replace(option, phrases=(*option.phrases, *led))


def _by_word(text: str, options: Sequence[Option]) -> Option | None:
    folded = text.casefold()
    spelt = (o for o in options if o.word and folded in (o.word.casefold(), o.label.casefold()))
    return next(spelt, None)


def _by_number(text: str, options: Sequence[Option]) -> Option | None:
    numbers = {typed.words_of(str(n)): option for n, option in enumerate(options, start=1)}
    return numbers.get(typed.words_of(text))
