"""Pyjamaparty in words. Nobody has to picture the ring, and anyone can ask about it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.engine.question import Question
from assistant.engine.rules import Joined, clockwise_from
from assistant.engine.words import line
from assistant.games.pyjamaparty import (
    answering,
    board,
    describing,
    duels,
    facts,
    garlic,
    questions,
)
from assistant.games.pyjamaparty.bedroom import (
    DAD,
    DIRECTIONS,
    GARLIC,
    GLASS,
    NOISES,
    SPIDER,
    TRAP_DOOR,
    BedroomView,
)
from assistant.games.pyjamaparty.deeds import deeds
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.presenting.narration import (
    Narration,
    Picture,
    Settled,
    SoundCue,
    caption,
    say,
    teach,
)
from assistant.presenting.presenter import Asked, Drill, Presenter, with_notes
from assistant.presenting.screen import Screen
from assistant.presenting.titles import titles

_STREAKS = (3, 5)


class BedroomPresenter(Presenter):
    prefix = "bedroom"
    last_basic_lesson = "lesson-correcting"
    rules: Pyjamaparty

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has", "stands", "bed") if self.rules.uses_box else ()

    @property
    def commands(self) -> Sequence[str]:
        of_the_box = ("my-bed", "rugs") * self.rules.uses_box
        return ("duels", *of_the_box, *["rolled-for"] * self.rules.host_rolls)

    def tell(self, fact: object, view: BedroomView) -> Iterator[Narration]:
        by_hand = self.rules.whole_box
        match fact:
            case facts.Met():
                return duels.tell_meeting(self, fact)
            case facts.DuelBegan():
                return duels.tell_token(self, fact, view)
            case facts.NoiseMade():
                return duels.acknowledge(self, fact, view, by_hand=by_hand)
            case facts.DuelJudged():
                return duels.judge(self, fact, view, by_hand=by_hand)
            case facts.Running():
                return garlic.tell_running(self, fact)
            case facts.DoorTurned(into_bed, number):
                return garlic.tell_door(self, into_bed, number)
        return self._tell_of_the_room(fact, view)

    def _tell_of_the_room(self, fact: object, view: BedroomView) -> Iterator[Narration]:
        called = self.people.called
        match fact:
            case facts.Began() if self.rules.uses_box:
                yield say("lay-the-rugs", colours=self.lines.listed(view.colours))
                yield from self._set_out(range(self.rules.players), view)
            case Joined(seat) if self.rules.uses_box:
                yield from self._set_out([seat], view)
            case facts.Coloured(seat, _, swapped):
                for each in (seat,) if swapped is None else (seat, swapped):
                    yield say("coloured", name=called(each), colour=view.colours[view.homes[each]])
            case facts.TimeIsUp():
                yield Settled()
                yield say("time-is-up")
                yield from garlic.lessons(self, by_hand=self.rules.whole_box)
            case facts.Rolled(seat, face):
                yield from self._tell_roll(seat, face, view)
            case facts.Moved():
                yield from self._tell_move(fact, view)
            case facts.Placed(seat, rug):
                yield Picture({"rugs": view.rugs})
                yield say("placed", name=called(seat), colour=view.colours[rug])
            case facts.PoolEmpty():
                yield say("pool-empty")
            case facts.RuledOut(noise, face_up):
                yield say("ruled-out", noise=noise, token=face_up)
            case facts.Contending(seats):
                yield Settled()
                yield say("contending", who=self.people.listed(seats), n=len(seats))
                yield from garlic.lessons(self, by_hand=self.rules.whole_box)
            case facts.GarlicRound():
                yield from garlic.tell_outcome(self, fact, view, by_hand=self.rules.whole_box)
                if self.rules.uses_box and not view.winners:
                    yield say("pawns-home")
                if fact.caught and not view.winners and self.manner.talk == "chatty":
                    yield self.scores(view)

    def _set_out(self, seats: Sequence[int], view: BedroomView) -> Iterator[Narration]:
        for seat in seats:
            bed, at = view.colours[view.homes[seat]], view.colours[view.rugs[seat]]
            yield say("set-out", name=self.people.called(seat), bed=bed, at=at)

    def _tell_roll(self, seat: int, face: str, view: BedroomView) -> Iterator[Narration]:
        unasked = self.rules.host_rolls or not self.is_person(seat)
        if self.alone and self.rules.host_rolls and self.is_person(seat):
            yield teach("lesson-rolled-for", own=view.colours[view.homes[seat]])
        if self.is_person(seat) and not self.rules.uses_box:
            yield teach("lesson-dice")
        yield Picture({"face": face})
        if unasked or not self.rules.uses_box:
            yield SoundCue("die")
        said = face if face == GARLIC else int(face)
        if not unasked:
            yield say("you-rolled", face=said)
        elif face == GARLIC or self.is_person(seat):
            yield say("rolls", name=self.people.called(seat), face=said)
        else:
            yield caption("rolls", name=self.people.called(seat), face=said)
        if face == GARLIC:
            yield from garlic.lessons(self, by_hand=self.rules.whole_box)
            if self.alone and self.manner.lively and (computer := self.people.character(seat)):
                yield computer.says("i-scream")
        elif self.is_person(seat):
            yield from (teach("lesson-either-way"), teach("lesson-meeting"))

    def _tell_move(self, moved: facts.Moved, view: BedroomView) -> Iterator[Narration]:
        name, away = self.people.called(moved.seat), view.rugs_from_bed(moved.seat, moved.rug)
        colour = view.colours[moved.rug]
        yield Picture({"rugs": view.rugs})
        if moved.alone:
            yield SoundCue("footsteps")
        if moved.forced and self.is_person(moved.seat):
            yield say("no-choice", name=name, colour=colour)
        elif moved.alone and not self.rules.uses_box:
            yield say("creeps" if away else "creeps-to-own-rug", name=name, colour=colour)
        if self.rules.uses_box:
            yield say("pawn-to", name=name, colour=colour)

    def opening(self, view: BedroomView) -> Iterator[Narration]:
        yield from (teach("lesson-little-vampires"), teach("lesson-ring"))
        yield teach("lesson-collecting", begun=int(set(view.scores) != {1}))
        yield teach("lesson-goal", goal=view.goal)

    def advice(self, question: Question, view: BedroomView) -> Iterator[Narration]:
        return describing.advice(self, view, box=self.rules.uses_box)

    def answer(
        self, asked: Asked, view: BedroomView, told: Sequence[object], /
    ) -> Iterable[Narration]:
        if asked.topic in ("dice", "garlic-odds"):
            return [describing.dice(self.rules.die, self), say("bedroom-about-dice")]
        if asked.topic == "who-rolls" and self.rules.uses_box:
            return [say("advice-real-dice")]
        if describe := describing.ANSWERS.get(asked.topic):
            return describe(self, asked, view)
        return super().answer(asked, view, told)

    def last_event(self, view: BedroomView, told: Sequence[object], /) -> Iterator[Narration]:
        return answering.last_event(told, view, self.people)

    def automatic(self, question: Question, view: BedroomView) -> str | None:
        if self.rules.host_rolls and question.option_for("roll"):
            return "roll"
        # Nobody screams at bedtime, and someone alone only for their own roll or to win.
        theirs = any(view.scores[seat] >= view.goal for seat in self.people.humans)
        theirs |= view.face == GARLIC and self.is_person(view.mover)
        return question.default if self.manner.bedtime or (self.alone and not theirs) else None

    def drills(self) -> Sequence[Drill]:
        return list(questions.drills(self)) if self.people.humans else ()

    def introduce(self, question: Question, view: BedroomView) -> Iterator[Narration]:
        if view.phase == "roll":
            yield SoundCue("your-turn")
        elif view.phase == "move":
            yield teach("lesson-safety")
            if any(len(view.others_on(view.destination(way))) > 1 for way in DIRECTIONS):
                yield teach("lesson-crowded")

    def word(self, question: Question, view: BedroomView) -> Question:
        return questions.worded(self, question, view, box=self.rules.uses_box)

    def rival(self, question: Question, view: BedroomView) -> int | None:
        duel = view.duel
        is_first = duel and question.kind == "noise" and not (duel.mover_noise or duel.retried)
        return duel.opponent if duel and is_first else None

    def word_for_both(self, question: Question, view: BedroomView) -> Question:
        assert view.duel
        return questions.for_both(self, question, view.mover, view.duel)

    def sum_up(self, told: Sequence[object]) -> Iterator[Narration]:
        if self.manner.talk != "brief":
            yield from titles(deeds(told, duels.all_feats(self)), self.people)

    def standing(self, view: BedroomView) -> Iterator[Narration]:
        yield self.scores(view)
        # Computer players count the tokens, so it is only fair that people can ask.
        if not self.rules.whole_box:
            yield describing.pool(view)

    def whereabouts(self, view: BedroomView) -> Iterator[Narration]:
        for seat in clockwise_from(view.mover, self.rules.players):
            yield describing.stands(self, seat, view)

    def answers_given(
        self, view: BedroomView, told: Sequence[object], seat: int | None, /
    ) -> Iterator[Narration]:
        return answering.noises_made(told, seat, self.people)

    def explain(
        self, view: BedroomView, told: Sequence[object], seat: int | None, /
    ) -> Iterator[Narration]:
        return answering.last_result(told, seat, self.people)

    def notice(
        self, history: Sequence[Sequence[int]], told: Sequence[object]
    ) -> Iterator[Narration]:
        """Everyone's score is read out once unasked, when the race begins in earnest."""
        *earlier, now = (2 * max(scores) > self.rules.goal for scores in history)
        if now and not any(earlier) and self.manner.talk == "normal":
            yield self.tally(history[-1])
        else:
            yield from super().notice(history, told)

    def streak(self, told: Sequence[object]) -> tuple[int, int] | None:
        if not isinstance(told[-1], facts.DuelJudged):
            return None
        duels = [fact for fact in reversed(told) if isinstance(fact, facts.DuelJudged)]
        for seat in duels[0].right:
            fought = (seat in duel.right for duel in duels if seat in duel.duellists)
            if (run := len(list(takewhile(bool, fought)))) in _STREAKS:
                return seat, run
        return None

    def decorate(self, screen: Screen, view: BedroomView) -> Screen:
        text, duel = self.lines.text, view.duel
        made = {view.mover: duel.mover_noise, duel.opponent: duel.opponent_noise} if duel else {}
        notes = {seat: text("note-says", noise=noise) for seat, noise in made.items() if noise}
        rugs, in_bed = board.places(view)
        cards = []
        for seat, card in enumerate(with_notes(screen, notes).players):
            bed, rug = view.colours[view.homes[seat]], view.colours[rugs[seat]]
            place = text("note-in-bed" if seat in in_bed else "note-stands", rug=rug, bed=bed)
            cards.append(replace(card, colour=bed, place=place))
        heading = "heading-garlic" if view.phase == "garlic" else "heading-turn"
        has_begun = view.phase not in ("colours", "starter")
        return replace(
            screen,
            players=tuple(cards),
            heading=text(heading, name=self.people.names[view.mover]) * has_begun,
            key=self.lines.every_form(line("bedroom-key")),
            asks=self.lines.every_form(line("bedroom-asks")),
            pictures=(*NOISES, GARLIC, SPIDER, GLASS, TRAP_DOOR, DAD),
            board=board.ring(view),
        )
