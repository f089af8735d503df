"""Do Not Disturb in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.engine.question import Option, Question
from assistant.engine.rules import Joined
from assistant.engine.words import Phrase, line
from assistant.games.do_not_disturb.code_words import code_words
from assistant.games.do_not_disturb.rules import (
    CHOICES,
    Chose,
    DoNotDisturb,
    DoorOpened,
    HotelView,
    Revealed,
    Sealed,
)
from assistant.presenting.narration import Cue, Narration, Read, remark, say, teach
from assistant.presenting.presenter import Presenter, with_notes
from assistant.presenting.screen import Screen

_STREAK = 3


class HotelPresenter(Presenter):
    prefix = "hotel"
    last_basic_lesson = "lesson-pillows"
    rules: DoNotDisturb

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has",) if self.rules.real_cards else ()

    @property
    def _alone(self) -> bool:
        return len(self.people.humans) == 1

    def tell(self, fact: object, view: HotelView) -> Iterator[Narration]:
        match fact:
            case DoorOpened(round, owner):
                yield from self._open_door(round, owner, view.secrets)
            case Joined(seat) if seat in view.sitting_out:
                yield say("in-from-next-game" if self.rules.last_round else "in-from-next-room")
            # The last choice, the Owner's, is told with the reveal.
            case Chose(seat, choice) if seat in view.answered:
                if self.people.seats[seat].computer:
                    name = self.people.called(seat)
                    yield say("computer-guesses", name=name, choice=self._label(choice))
                else:
                    yield say(f"heard-{choice}")
            case Sealed(seat) if not self.people.seats[seat].computer:
                yield Cue("lock")
                if self.table.typed_only or not self.table.settings.sound.cues:
                    yield say("locked-in")
            case Revealed():
                yield from self._reveal(fact, view)

    def _open_door(self, round: int, owner: int, secrets: str) -> Iterator[Narration]:
        name = self.people.called(owner)
        yield Cue("knock")
        yield say("room", name=name)
        yield Cue("door")
        yield say("turn-a-card") if self.rules.real_cards else Read(self.table.scenes[round])
        yield teach("lesson-choices", name=name)
        alone = self._alone and secrets == "tell"
        yield teach("lesson-alone" if alone else f"lesson-{secrets}")

    def _reveal(self, revealed: Revealed, view: HotelView) -> Iterator[Narration]:
        owner = self.people.called(revealed.owner)
        if self.rules.secrets != "tell":
            yield Cue("drumroll")
        yield say(f"owner-{revealed.choices[revealed.owner]}", name=owner)
        if not revealed.right:
            yield say("nobody-right", name=owner)
            return
        yield Cue("pillow")
        if revealed.owner_bonus:
            yield say("all-right", name=owner)
            yield teach("lesson-bonus")
        else:
            yield say("some-right", who=self.people.listed(revealed.right), n=len(revealed.right))
        if not self.rules.last_round:
            yield teach("lesson-pillows")
        talk = self.manner.talk
        if not view.winners and (talk == "chatty" or (talk == "normal" and view.round % 2 == 0)):
            yield self.scores(view)

    def automatic(self, question: Question) -> str | None:
        # One person has nobody to keep a guess from, unless the room is their own.
        theirs = question.seat in self.people.humans
        return "ready" if question.needs_a_person and self._alone and not theirs else None

    def introduce(self, question: Question, view: HotelView) -> Iterator[Narration]:
        if view.choosing and question.seat != view.owner and not question.sealed:
            yield teach("lesson-guessing")

    def word(self, question: Question, view: HotelView) -> Question:
        if question.seat is None or view.owner is None:
            return self.who_starts(question)
        seat, called = self.people.seats[question.seat], self.people.called
        who = {"name": called(question.seat), "owner": called(view.owner)}
        question = replace(question, context=tuple(filter(None, [self._scene(view)])))
        if not view.choosing:
            ready = "all-ready" if seat.computer else "ready-alone" if self._alone else "ready"
            offered = self.language.options("ready")
            return replace(question, lines=(line(ready, **who),), options=offered)
        role = "owner" if question.seat == view.owner else "guess"
        choices = self.language.options("choice")
        if not question.sealed:
            earlier = tuple((self.people.names[s], view.known[s]) for s in view.answered)
            asking = (line(f"ask-{role}", **who),)
            return replace(question, lines=asking, options=choices, earlier=earlier)
        way = view.secrets if seat.name in self.table.phones else "keys"
        return replace(
            question,
            lines=(line(f"ask-{role}-{way}", **who),),
            options=self._keys(code_words(self.table, seat.name) if way == "earbuds" else {}),
            unlisted=tuple(replace(option, phrases=()) for option in choices),
            help=line("help-keys"),
            on_a_phone=line(f"on-a-phone-{role}", **who),
            unspoken=way == "phones",
        )

    def _keys(self, words: dict[str, str]) -> tuple[Option, ...]:
        """A sealed choice is never heard, except as its code word."""
        return tuple(
            Option(c, str(key), self._label(c), (Phrase((words[c],), c),) if words else ())
            for key, c in enumerate(CHOICES, 1)
        )

    def whisper(self, seat: int, view: HotelView, *, asking: bool) -> str:
        # Not before the first question, or the earbuds would talk over the scene.
        begun = asking or any(person in view.answered for person in self.people.humans)
        if view.secrets != "earbuds" or view.owner is None or view.winners or not begun:
            return ""
        if seat in view.known:
            # So that a mishearing can be undone.
            return self.lines.text("whisper-chosen", choice=self._label(view.known[seat]))
        if seat in view.answered:
            return self.lines.text("whisper-sealed")
        return self.lines.text("whisper-words", **code_words(self.table, self.people.names[seat]))

    def whereabouts(self, view: HotelView) -> Iterator[Narration]:
        if view.owner is None or view.winners:
            return
        yield say("in-room", name=self.people.called(view.owner), n=view.round + 1)
        if scene := self._scene(view):
            yield Read(scene)
        for seat in view.answered:
            if choice := view.known.get(seat):
                yield say("guessed", name=self.people.called(seat), choice=self._label(choice))

    def answers_given(
        self, view: HotelView, facts: Sequence[object], seat: int | None
    ) -> Iterator[Narration]:
        called = self.people.called
        if not view.answered and view.past:
            last = view.past[-1]
            yield say("in-the-last-room", name=called(last.owner))
            yield from self._choices_in(last, seat)
            return
        for answered in (each for each in view.answered if seat in (None, each)):
            if choice := view.known.get(answered):
                yield say("guessed", name=called(answered), choice=self._label(choice))
            else:
                yield say("has-sealed", name=called(answered))

    def explain(
        self, view: HotelView, facts: Sequence[object], seat: int | None
    ) -> Iterator[Narration]:
        for last in view.past[-1:]:
            owner = self.people.called(last.owner)
            yield from self._choices_in(last, last.owner)
            for choice in CHOICES:
                made = (s for s, theirs in enumerate(last.choices) if theirs == choice)
                if who := [s for s in made if s != last.owner and seat in (None, s, last.owner)]:
                    result = "guessed-right" if who[0] in last.right else "guessed-wrong"
                    yield say(result, who=self.people.listed(who), choice=self._label(choice))
            if last.owner_bonus and seat in (None, last.owner):
                yield say("why-bonus", name=owner)
            elif seat == last.owner:
                yield say("why-no-bonus")

    def _choices_in(self, revealed: Revealed, seat: int | None) -> Iterator[Narration]:
        for each, choice in enumerate(revealed.choices):
            if choice and seat in (None, each):
                id = "chose" if each == revealed.owner else "guessed"
                yield say(id, name=self.people.called(each), choice=self._label(choice))

    def streak(self, facts: Sequence[object]) -> tuple[int, int] | None:
        rounds = [fact for fact in reversed(facts) if isinstance(fact, Revealed)]
        for seat in rounds[0].right if rounds else ():
            guesses = (seat in each.right for each in rounds if each.owner != seat)
            if len(list(takewhile(bool, guesses))) == _STREAK:
                return seat, _STREAK
        return None

    def sum_up(self, facts: Sequence[object]) -> Iterator[Narration]:
        rounds = (fact for fact in facts if isinstance(fact, Revealed))
        reads = Counter((seat, each.owner) for each in rounds for seat in each.right)
        for (reader, owner), count in reads.most_common(1):
            if count > 1:
                names = {"name": self.people.called(reader), "owner": self.people.called(owner)}
                yield remark("reads-best", n=count, **names)

    def decorate(self, screen: Screen, view: HotelView) -> Screen:
        screen = replace(screen, counter="pillow", pictures=CHOICES, board={})
        if view.owner is None or view.winners:
            return screen
        notes = {view.owner: self.lines.text("note-owner")}
        for seat in view.answered:
            choice = view.known.get(seat)
            note = self._label(choice) if choice else self.lines.text("note-locked")
            notes[seat] = ", ".join(filter(None, (notes.get(seat), note)))
        return replace(with_notes(screen, notes), scene=self._scene(view))

    def _scene(self, view: HotelView) -> str:
        return "" if self.rules.real_cards else self.table.scenes[view.round]

    def _label(self, choice: str) -> str:
        return self.lines.text(f"label-choice-{choice}")
