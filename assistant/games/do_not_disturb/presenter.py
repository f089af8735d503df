"""Do Not Disturb in words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.engine.question import Option, Question
from assistant.engine.rules import Joined
from assistant.engine.words import Phrase, line
from assistant.games.do_not_disturb import answering, board, habits, record
from assistant.games.do_not_disturb.code_words import code_words
from assistant.games.do_not_disturb.reveal import ask_why, tell_reveal
from assistant.games.do_not_disturb.rules import (
    CHOICES,
    Chose,
    DoNotDisturb,
    DoorOpened,
    HotelView,
    Revealed,
    Sealed,
)
from assistant.presenting.narration import Cue, Narration, Picture, Read, Tell, remark, say, teach
from assistant.presenting.presenter import Asked, Presenter, with_notes
from assistant.presenting.screen import Screen

_STREAK = 3


class HotelPresenter(Presenter):
    prefix = "hotel"
    last_basic_lesson = "lesson-first-to"
    rules: DoNotDisturb

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has",) if self.rules.real_cards else ()

    @property
    def commands(self) -> Sequence[str]:
        return ("talk", "fingers")

    @property
    def _alone(self) -> bool:
        return len(self.people.humans) == 1

    def tell(self, fact: object, view: HotelView) -> Iterator[Narration]:
        match fact:
            case DoorOpened(round, owner):
                yield from self._open_door(round, owner, view.secrets)
            case Joined(seat):
                if seat in view.sitting_out:
                    yield say("in-from-next-game" if self.rules.last_round else "in-from-next-room")
                if view.secrets == "tell":
                    yield say("fingers-for-a-latecomer")
            # The Owner's choice is told with the reveal.
            case Chose(seat, choice, owner) if seat != owner:
                yield self._acknowledge(seat, choice, owner)
            case Sealed(seat) if not self.people.seats[seat].computer:
                yield Cue("lock")
                if self.table.typed_only or not self.table.settings.sound.cues:
                    yield say("locked-in", name=self.people.called(seat))
            case Revealed():
                yield from self._reveal(fact, view)

    def _open_door(self, round: int, owner: int, secrets: str) -> Iterator[Narration]:
        name = self.people.called(owner)
        yield Cue("knock")
        yield say("room", name=name)
        yield Cue("door")
        yield say("turn-a-card") if self.rules.real_cards else Read(self.table.scenes[round])
        yield teach("lesson-three-choices", name=name)
        if secrets != "tell":
            yield teach(f"lesson-{secrets}", name=name)
        elif self._alone:
            yield teach("lesson-alone")
        else:
            yield teach("lesson-in-silence", name=name)
            yield from (teach("lesson-guess-in-silence", name=name), teach("lesson-on-fingers"))
            new = self.is_new("lesson-on-fingers")
            yield from [remark("finger-code")] * (round == 0 or new)
            yield from [teach("lesson-set-fingers")] * (not new and round > 0)

    def _acknowledge(self, seat: int, choice: str, owner: int) -> Narration:
        called, computer = self.people.called, self.people.character(seat)
        guess = {"name": called(seat), "owner": called(owner), "choice": self._label(choice)}
        if computer and self.manner.lively:
            return computer.says("i-guess", **guess)
        return say("heard-guess", **guess)

    def _reveal(self, revealed: Revealed, view: HotelView) -> Iterator[Narration]:
        if self.rules.secrets != "tell":
            yield Cue("drumroll")
        yield Picture({"reveal": board.reveal(revealed, self.people, view.round)})
        sealed = self.rules.secrets not in ("tell", "owner")
        yield from tell_reveal(self, revealed, view, sealed=sealed)
        if not revealed.right:
            return
        if not (self.rules.last_round or view.winners):
            yield teach("lesson-first-to", goal=self.rules.goal)
        talk = self.manner.talk
        if not view.winners and (talk == "chatty" or (talk == "normal" and view.round % 2 == 0)):
            yield self.scores(view)

    def opening(self, view: HotelView) -> Iterator[Narration]:
        yield from (teach("lesson-hotel"), teach("lesson-the-owner"))
        yield teach("lesson-the-guessers", goal=self.rules.goal)
        if self.rules.players > 2:
            yield teach("lesson-owners-pillow")

    def advice(self, question: Question, view: HotelView) -> Iterator[Narration]:
        if view.owner is None:
            return
        owner = self.people.called(view.owner)
        if not view.choosing:
            yield say("advice-ready", owner=owner)
            yield from [Tell(question.hint)] if question.hint else ()
        elif question.seat != view.owner:
            yield say("advice-guess", owner=owner)
            if any(room.owner == view.owner for room in view.past):
                yield from record.choices_made(view.past, view.owner, self.people)
        else:
            yield say("advice-choose" if question.sealed else "advice-own-up")
        if question.help:
            yield Tell(question.help)

    def answer(
        self, asked: Asked, view: HotelView, facts: Sequence[object], /
    ) -> Iterable[Narration]:
        people, past, owner = self.people, view.past, view.owner
        told: Iterable[Narration]
        match asked.topic:
            case "knows-them" if asked.seat is not None:
                told = record.who_knows(past, asked.seat, people)
            case "knows" | "knows-them":
                told = record.best_pairs(past, people)
            case "hardest" | "easiest":
                told = record.to_guess(past, people, hardest=asked.topic == "hardest")
            case "right-so-far":
                told = record.times_right(past, people)
            case "habits":
                told = record.choices_made(past, asked.seat, people)
            case "guessing" if owner is not None and not view.winners:
                told = [say("guessing-about", name=people.called(owner))]
            case "whose-room" if owner is not None and not view.winners:
                after = people.called((owner + 1) % len(people.seats))
                told = [say("whose-room", name=people.called(owner), next=after)]
            case "scene" if owner is not None and not view.winners:
                told = self.whereabouts(view)
            case "cheating" | "secrets":
                told = [say(f"secrets-{view.secrets}")]
            case _:
                return super().answer(asked, view, facts)
        return [*told] or [say("too-early-to-say")]

    def may_answer_early(self, seat: int, view: HotelView) -> bool:
        to_come = seat not in (view.owner, *view.answered, *view.sitting_out)
        aloud = view.choosing and view.secrets in ("tell", "owner")
        return aloud and to_come and self.is_person(seat)

    def between_rounds(self, facts: Sequence[object], view: HotelView) -> Iterator[Narration]:
        for revealed in (fact for fact in facts if isinstance(fact, Revealed)):
            yield from ask_why(self, revealed, view)

    def automatic(self, question: Question) -> str | None:
        # One person has nobody to keep a guess from, unless the room is their own.
        theirs = question.seat in self.people.humans
        return "ready" if question.needs_a_person and self._alone and not theirs else None

    def introduce(self, question: Question, view: HotelView) -> Iterator[Narration]:
        guessing = view.choosing and question.seat != view.owner
        if guessing and view.secrets == "tell" and not self._alone:
            yield teach("lesson-guessing")

    def word(self, question: Question, view: HotelView) -> Question:
        if question.seat is None or view.owner is None:
            return self.who_starts(question)
        asked, called = question.seat, self.people.called
        seat = self.people.seats[asked]
        who = {"name": called(question.seat), "owner": called(view.owner)}
        question = replace(question, context=tuple(filter(None, [self._scene(view)])))
        on_fingers = view.secrets == "tell" and not self._alone
        question = replace(question, hint=line("finger-code") if on_fingers else None)
        if not view.choosing:
            ready = "all-ready" if seat.computer else "ready-alone" if self._alone else "ready"
            offered = self.language.options("ready")
            return replace(question, lines=(line(ready, **who),), options=offered)
        role = "owner" if question.seat == view.owner else "guess"
        choices = self.language.options("choice")
        if not question.sealed:
            told = (s for s in view.answered if s in view.known)
            earlier = tuple((self.people.names[s], view.known[s]) for s in told)
            if on_fingers and role == "owner":
                role, choices = "fingers", tuple(map(self._or_in_fingers, choices))
            aloud = (line(f"ask-{role}", **who),)
            return replace(question, lines=aloud, options=choices, earlier=earlier)
        way = "earbuds" if view.secrets == "earbuds" else "phones"
        way = way if seat.name in self.table.phones and view.secrets != "keys" else "keys"
        asking = "seal-owner" if view.secrets == "owner" else f"ask-{role}-{way}"
        return replace(
            question,
            lines=(line(asking, way=way, **who),),
            options=self._keys(code_words(self.table, asked, view) if way == "earbuds" else {}),
            unlisted=tuple(replace(option, phrases=()) for option in choices),
            help=line(f"help-{way}"),
            on_a_phone=line(f"on-a-phone-{role}", **who),
            unspoken=way == "phones",
        )

    def _or_in_fingers(self, choice: Option) -> Option:
        counted = self.language.grammar.phrases_for("finger-count", choice.value)
        return replace(choice, phrases=choice.phrases + counted)

    def _keys(self, words: dict[str, str]) -> tuple[Option, ...]:
        """A sealed choice is never heard, except as its code word."""
        return tuple(
            Option(c, str(key), self._label(c), (Phrase((words[c],), c),) if words else ())
            for key, c in enumerate(CHOICES, 1)
        )

    def has_sealed(self, seat: int, view: HotelView) -> bool:
        return seat in view.answered and seat not in view.known

    def whisper(self, seat: int, view: HotelView, *, asking: bool) -> str:
        if view.secrets != "earbuds" or view.owner is None or not self.is_person(seat):
            return ""
        # A choice is read back so that a mishearing can be undone.
        if seat in view.known:
            return self.lines.text("whisper-chosen", choice=self._label(view.known[seat]))
        if seat in view.answered:
            return self.lines.text("whisper-sealed")
        lines, last = [], self._just_revealed(view)
        if last and last.answered_last == seat:
            lines.append(self.lines.text("whisper-chosen", choice=self._label(last.choices[seat])))
        # Not before the first question, or the earbuds would talk over the scene.
        begun = asking or any(map(self.is_person, view.answered))
        if begun and not view.winners:
            lines.append(self.lines.text("whisper-words", **code_words(self.table, seat, view)))
        return "\n".join(lines)

    def _just_revealed(self, view: HotelView) -> Revealed | None:
        """The last room, until a person has answered in this one."""
        said_ready = view.secrets == "tell" and view.choosing and not self._alone
        answered = said_ready or any(map(self.is_person, view.answered))
        return view.past[-1] if view.past and not answered else None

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
        return answering.guesses_made(view, seat, self.people)

    def explain(
        self, view: HotelView, facts: Sequence[object], seat: int | None
    ) -> Iterator[Narration]:
        return answering.last_result(view, seat, self.people)

    def streak(self, facts: Sequence[object]) -> tuple[int, int] | None:
        rounds = [fact for fact in reversed(facts) if isinstance(fact, Revealed)]
        for seat in rounds[0].right if rounds else ():
            guesses = (seat in each.right for each in rounds if each.owner != seat)
            if len(list(takewhile(bool, guesses))) == _STREAK:
                return seat, _STREAK
        return None

    def sum_up(self, facts: Sequence[object]) -> Iterator[Narration]:
        if self.manner.talk != "brief":
            past = [fact for fact in facts if isinstance(fact, Revealed)]
            yield from habits.observations(past, self.people)
            yield from habits.hotel_titles(past, self.people)

    def decorate(self, screen: Screen, view: HotelView) -> Screen:
        last = self._just_revealed(view)
        shown = {"reveal": last and board.reveal(last, self.people, view.round)}
        screen = replace(screen, counter="pillow", pictures=CHOICES, board=shown)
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
        return answering.label(choice, self.people)
