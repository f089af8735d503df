"""Do Not Disturb in words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.engine.question import Delivery, Option, Question
from assistant.engine.rules import Joined
from assistant.engine.words import Phrase, line
from assistant.games.do_not_disturb import answering, board, door, habits, record
from assistant.games.do_not_disturb.code_words import code_words
from assistant.games.do_not_disturb.reveal import ask_why, tell_reveal
from assistant.games.do_not_disturb.rules import (
    CHOICES,
    Chose,
    DoNotDisturb,
    DoorOpened,
    HotelView,
    NextRoomOffered,
    Revealed,
    Sealed,
    TellerChanged,
)
from assistant.presenting.narration import Narration, Picture, Read, SoundCue, Tell, say, teach
from assistant.presenting.presenter import Asked, Presenter, with_notes
from assistant.presenting.screen import Screen

_STREAK = 3
_GUESSED_ALOUD = ("tell", "owner")


class HotelPresenter(Presenter):
    prefix = "hotel"
    last_basic_lesson = "lesson-first-to"
    rules: DoNotDisturb

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has",) if self.rules.real_cards else ()

    @property
    def commands(self) -> Sequence[str]:
        return ("talk", "fingers", "own-scenes", "tellers", "hotel")

    def tell(self, fact: object, view: HotelView) -> Iterator[Narration]:
        match fact:
            case DoorOpened(_, owner):
                yield from door.open_door(self, owner, view)
            case TellerChanged() if view.owner is not None:
                yield from door.give_scene(self, view)
            case NextRoomOffered():
                yield say("next-room-offered")
            case Joined(seat):
                if seat in view.sitting_out:
                    yield say("in-from-next-game" if self.rules.last_round else "in-from-next-room")
                if view.secrets == "tell":
                    yield say("fingers-for-a-latecomer")
            # The Owner's choice is told with the reveal.
            case Chose(seat, choice, owner) if seat != owner:
                names = {"name": self.people.called(seat), "owner": self.people.called(owner)}
                yield say("heard-guess", choice=self._label(choice), **names)
            case Sealed(seat) if not self.is_person(seat):
                if seat != view.owner and view.secrets in _GUESSED_ALOUD and not self.alone:
                    yield teach("lesson-computers-guess")
            case Sealed(seat):
                yield SoundCue("lock")
                if self.table.typed_only or not self.table.settings.sound.cues:
                    yield say("locked-in", name=self.people.called(seat))
            case Revealed():
                yield from self._reveal(fact, view)

    def _reveal(self, revealed: Revealed, view: HotelView) -> Iterator[Narration]:
        if self.rules.secrets != "tell" or self.alone:
            yield SoundCue("drumroll")
        yield Picture(board={"reveal": board.reveal(revealed, self.people, view.round)})
        yield from tell_reveal(self, revealed, view)
        if self.alone and self.people.character(revealed.owner):
            yield teach("lesson-habits", name=self.people.called(revealed.owner))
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
        if question.delivery is Delivery.STORY:
            yield from map(Tell, filter(None, [question.hint]))
        elif not view.choosing:
            yield say("advice-ready", owner=owner)
            yield from [Tell(question.hint)] if question.hint else ()
        elif question.seat != view.owner:
            yield say("advice-guess", owner=owner)
            if any(room.owner == view.owner for room in view.past):
                yield from record.choices_made(view.past, view.owner, self.people)
        else:
            yield say("advice-choose" if question.sealed or self.alone else "advice-own-up")
        if question.help:
            yield Tell(question.help)

    def answer(
        self, asked: Asked, view: HotelView, facts: Sequence[object], /
    ) -> Iterable[Narration]:
        people, owner = self.people, view.owner
        match asked.topic:
            case "guessing" if owner is not None and not view.winners:
                return [say("guessing-about", name=people.called(owner))]
            case "whose-room" if owner is not None and not view.winners:
                after = people.called((owner + 1) % len(people.seats))
                return [say("whose-room", name=people.called(owner), next=after)]
            case "scene" if owner is not None and not view.winners:
                return self.whereabouts(view)
            case "cheating" | "secrets":
                alone = self.alone and view.secrets == "tell"
                return [say("secrets-alone" if alone else f"secrets-{view.secrets}")]
        return super().answer(asked, view, facts)

    def may_answer_early(self, seat: int, view: HotelView) -> bool:
        to_come = seat not in (view.owner, *view.answered, *view.sitting_out)
        aloud = view.choosing and view.secrets in _GUESSED_ALOUD
        return aloud and to_come and self.is_person(seat)

    def between_rounds(self, facts: Sequence[object], view: HotelView) -> Iterator[Narration]:
        for revealed in (fact for fact in facts if isinstance(fact, Revealed)):
            yield from ask_why(self, revealed, view)

    def automatic(self, question: Question, view: HotelView) -> str | None:
        """Only fingers and a story have to be waited for."""
        waits = self._on_fingers(view) or door.is_made_up(self, view)
        return "ready" if question.needs_a_person and not waits else None

    def _on_fingers(self, view: HotelView) -> bool:
        return view.secrets == "tell" and not self.alone

    def introduce(self, question: Question, view: HotelView) -> Iterator[Narration]:
        guessing = view.choosing and question.seat != view.owner
        if guessing and self._on_fingers(view):
            yield teach("lesson-guessing")

    def word(self, question: Question, view: HotelView) -> Question:
        if question.seat is None or view.owner is None:
            return self.who_starts(question)
        asked, called = question.seat, self.people.called
        seat = self.people.seats[asked]
        who = {"name": called(question.seat), "owner": called(view.owner)}
        question = replace(question, context=tuple(filter(None, [self.scene(view)])))
        on_fingers = self._on_fingers(view)
        question = replace(question, hint=line("finger-code") if on_fingers else None)
        if not view.choosing:
            worded = (line("all-ready" if seat.computer else "ready", **who),)
            ready = replace(question, lines=worded, options=self.language.options("ready"))
            return door.after_a_story(self, ready, view) if door.is_made_up(self, view) else ready
        role = "owner" if question.seat == view.owner else "guess"
        choices = self.language.options("choice")
        if not question.sealed:
            told = (s for s in view.answered if s in view.known)
            earlier = tuple((self.people.names[s], view.known[s]) for s in told)
            if on_fingers and role == "owner":
                role, choices = "fingers", tuple(map(self._or_in_fingers, choices))
            aloud = (line("ask-alone" if self.alone and role == "owner" else f"ask-{role}", **who),)
            return replace(question, lines=aloud, options=choices, unlisted=(), earlier=earlier)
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
        said_ready = view.choosing and self._on_fingers(view)
        answered = said_ready or any(map(self.is_person, view.answered))
        return view.past[-1] if view.past and not answered else None

    def whereabouts(self, view: HotelView) -> Iterator[Narration]:
        if view.owner is None or view.winners:
            return
        yield say("in-room", name=self.people.called(view.owner), n=view.round + 1)
        if scene := self.scene(view):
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
        shown = last and board.reveal(last, self.people, view.round, is_past=not view.winners)
        key = self.lines.every_form(line("hotel-key"))
        screen = replace(
            screen,
            counter="pillow",
            key=key if self.rules.players > 2 else key[:-1],
            asks=self.lines.every_form(line("hotel-asks")),
            pictures=CHOICES,
            board={"reveal": shown},
        )
        if view.owner is None or view.winners:
            return screen
        notes = {view.owner: self.lines.text("note-owner")}
        for seat in view.answered:
            choice = view.known.get(seat)
            note = self._label(choice) if choice else self.lines.text("note-locked")
            notes[seat] = ", ".join(filter(None, (notes.get(seat), note)))
        heading = self.lines.text("heading-room", name=self.people.names[view.owner])
        return replace(with_notes(screen, notes), scene=self.scene(view), heading=heading)

    def scene(self, view: HotelView) -> str:
        scene = "".join(self.table.scenes[view.round : view.round + 1])
        return scene if scene in self.table.own_scenes or not door.is_made_up(self, view) else ""

    def _label(self, choice: str) -> str:
        return answering.label(choice, self.people)
