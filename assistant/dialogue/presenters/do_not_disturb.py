"""Do Not Disturb in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.dialogue.evening import Evening
from assistant.dialogue.presenters.base import Presenter, with_notes
from assistant.dialogue.query import Option, Query, option, options
from assistant.dialogue.screen import Screen
from assistant.dialogue.script import line
from assistant.engine.rules import Prompt
from assistant.games.do_not_disturb import (
    CHOICES,
    Chose,
    DoNotDisturb,
    DoorOpened,
    Hotel,
    Revealed,
    Sealed,
)
from assistant.language import lines

_STREAK = 3


class HotelPresenter(Presenter):
    prefix = "hotel"
    last_basic_lesson = "lesson-pillows"
    game: DoNotDisturb

    @classmethod
    def game_for(cls, evening: Evening) -> DoNotDisturb:
        settings = evening.settings.do_not_disturb
        return DoNotDisturb(len(evening.people.seats), settings.secrets, settings.real_cards)

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has",) if self.game.real_cards else ()

    @property
    def _alone(self) -> bool:
        return len(self.people.humans) == 1

    def tell(self, fact: object, view: Hotel) -> None:
        match fact:
            case DoorOpened(round, owner):
                self._open_door(round, owner)
            case Chose(seat, choice) if self.people.seats[seat].computer:
                # An Owner's choice is told with the reveal.
                if not self._just_revealed(seat, view):
                    name = self.people.called(seat)
                    self.script.say("computer-guesses", name=name, choice=_label(choice))
            case Chose(seat, choice) if not self._just_revealed(seat, view):
                self.script.say(f"heard-{choice}")
            case Sealed(seat) if not self.people.seats[seat].computer:
                self.script.cue("lock")
                if self.evening.typed_only or not self.evening.settings.sound.cues:
                    self.script.say("locked-in")
            case Revealed():
                self._reveal(fact, view)

    def _just_revealed(self, seat: int, view: Hotel) -> bool:
        return seat not in view.answered

    def _open_door(self, round: int, owner: int) -> None:
        name = self.people.called(owner)
        self.script.cue("knock")
        self.script.say("room", name=name)
        self.script.cue("door")
        if self.game.real_cards:
            self.script.say("turn-a-card")
        else:
            self.script.read(self.scenes[round])
        self.script.teach("lesson-choices", name=name)
        alone = self._alone and self.game.secrets == "tell"
        self.script.teach("lesson-alone" if alone else f"lesson-{self.game.secrets}")

    def _reveal(self, revealed: Revealed, view: Hotel) -> None:
        script, owner = self.script, self.people.called(revealed.owner)
        if self.game.secrets != "tell":
            script.cue("drumroll")
        script.say(f"owner-{revealed.choices[revealed.owner]}", name=owner)
        if not revealed.right:
            script.say("nobody-right", name=owner)
            return
        script.cue("pillow")
        if revealed.owner_bonus:
            script.say("all-right", name=owner)
            script.teach("lesson-bonus")
        else:
            script.say("some-right", who=self.people.listed(revealed.right), n=len(revealed.right))
        script.teach("lesson-pillows")
        if not view.winners and self._scores_are_due(view):
            self.say_scores(view)

    def _scores_are_due(self, view: Hotel) -> bool:
        talk = self.script.manner.talk
        return talk == "chatty" or (talk == "normal" and view.round % 2 == 0)

    def automatic(self, prompt: Prompt) -> str | None:
        # One person has nobody to keep a guess from, unless the room is their own.
        theirs = prompt.seat in self.people.humans
        return "ready" if prompt.kind == "ready" and self._alone and not theirs else None

    def introduce(self, prompt: Prompt, view: Hotel) -> None:
        if prompt.kind == "choice" and prompt.seat != view.owner and not prompt.sealed:
            self.script.teach("lesson-guessing")

    def question(self, prompt: Prompt, view: Hotel) -> Query:
        assert prompt.seat is not None and view.owner is not None
        seat = self.people.seats[prompt.seat]
        who = {"name": self.people.called(prompt.seat), "owner": self.people.called(view.owner)}
        context = [] if self.game.real_cards else [self.scenes[view.round]]
        if prompt.kind == "ready":
            ready = "ready-alone" if self._alone else "ready"
            asking = line("all-ready" if seat.computer else ready, **who)
            player = None if seat.computer else seat.name
            return Query("ready", player, [asking], options("ready"), context=context)
        role = "owner" if prompt.seat == view.owner else "guess"
        if not prompt.sealed:
            asking = line(f"ask-{role}", **who)
            return Query("choice", seat.name, [asking], options("choice"), context=context)
        way = self.game.secrets if seat.name in self.evening.phones else "keys"
        keys = [Option(choice, str(n), _label(choice), ()) for n, choice in enumerate(CHOICES, 1)]
        words = [replace(option("choice", choice), phrases=()) for choice in CHOICES]
        asking = line(f"ask-{role}-{way}", **who)
        query = Query("choice", seat.name, [asking], keys, words, context=context, sealed=True)
        query.on_a_phone = lines.render(f"on-a-phone-{role}", who)
        return query

    def say_whereabouts(self, view: Hotel) -> None:
        if view.owner is not None and not view.winners:
            self.script.say("in-room", name=self.people.called(view.owner), n=view.round + 1)
            if not self.game.real_cards:
                self.script.read(self.scenes[view.round])
            for seat in view.answered:
                if choice := view.choices[seat]:
                    self.script.say("guessed", name=self.people.called(seat), choice=_label(choice))

    def streak(self, facts: Sequence[object]) -> tuple[int, int] | None:
        rounds = [fact for fact in reversed(facts) if isinstance(fact, Revealed)]
        for seat in rounds[0].right if rounds else ():
            guesses = (seat in each.right for each in rounds if each.owner != seat)
            if len(list(takewhile(bool, guesses))) == _STREAK:
                return seat, _STREAK
        return None

    def sum_up(self, facts: Sequence[object]) -> None:
        rounds = (fact for fact in facts if isinstance(fact, Revealed))
        reads = Counter((seat, each.owner) for each in rounds for seat in each.right)
        for (reader, owner), count in reads.most_common(1):
            if count > 1:
                names = {"name": self.people.called(reader), "owner": self.people.called(owner)}
                self.script.remark("reads-best", n=count, **names)

    def decorate(self, screen: Screen, view: Hotel) -> Screen:
        if view.owner is None or view.winners:
            return screen
        notes = {view.owner: lines.render("note-owner")}
        for seat in view.answered:
            choice = view.choices[seat]
            note = _label(choice) if choice else lines.render("note-locked")
            notes[seat] = ", ".join(filter(None, (notes.get(seat), note)))
        scene = "" if self.game.real_cards else self.scenes[view.round]
        return replace(with_notes(screen, notes), scene=scene)


def _label(choice: str) -> str:
    return lines.render(f"label-choice-{choice}")
