"""Pyjamaparty in words. Nobody is asked to picture the ring."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.engine.question import Question
from assistant.engine.rules import Joined, clockwise_from
from assistant.engine.words import line
from assistant.games.pyjamaparty import answering, facts
from assistant.games.pyjamaparty.bedroom import GARLIC, NOISES, RUGS, BedroomView, DuelView
from assistant.games.pyjamaparty.garlic import tell_garlic_round
from assistant.games.pyjamaparty.moves import word_move
from assistant.games.pyjamaparty.rules import Pyjamaparty
from assistant.presenting.narration import Cue, Narration, say, teach
from assistant.presenting.presenter import Presenter, with_notes
from assistant.presenting.screen import Screen

_STREAKS = (3, 5)


class BedroomPresenter(Presenter):
    prefix = "bedroom"
    last_basic_lesson = "lesson-correcting"
    rules: Pyjamaparty

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has", "stands") if self.rules.real_die else ()

    def tell(self, fact: object, view: BedroomView) -> Iterator[Narration]:
        called = self.people.called
        match fact:
            case facts.Began():
                yield teach("lesson-vampires")
                yield from self._set_out(range(self.rules.players), view)
            case Joined(seat):
                yield from self._set_out([seat], view)
            case facts.TimeIsUp():
                yield say("time-is-up")
            case facts.Rolled(seat, face):
                yield from self._tell_roll(seat, face)
            case facts.Moved():
                yield from self._tell_move(fact, view)
            case facts.Placed(seat, rug):
                yield say("placed", name=called(seat), colour=RUGS[rug])
            case facts.PoolEmpty():
                yield say("pool-empty")
            case facts.DuelBegan(mover, opponent, face_up):
                yield say("visits", name=called(mover), other=called(opponent))
                yield teach("lesson-duel")
                yield teach("lesson-noises")
                # A person is told this with their question, so that they can answer at once.
                if self.people.seats[mover].computer:
                    yield say("shows", name=called(opponent), token=face_up)
            case facts.RuledOut(noise, face_up):
                yield say("ruled-out", noise=noise, token=face_up)
            case facts.NoiseMade(seat, noise) if self.people.seats[seat].computer:
                yield say("computer-noise", name=called(seat), noise=noise)
            case facts.NoiseMade(_, noise):
                yield say(f"heard-{noise}")
            case facts.DuelJudged():
                yield from self._judge(fact, view)
            case facts.Contending(seats):
                yield say("contending", who=self.people.listed(seats), n=len(seats))
            case facts.GarlicRound():
                yield from self._tell_garlic(fact, view)

    def _set_out(self, seats: Sequence[int], view: BedroomView) -> Iterator[Narration]:
        for seat in seats if self.rules.real_die else ():
            bed, at = RUGS[view.homes[seat]], RUGS[view.rugs[seat]]
            yield say("set-out", name=self.people.called(seat), bed=bed, at=at)

    def _tell_roll(self, seat: int, face: str) -> Iterator[Narration]:
        computer = self.people.seats[seat].computer
        if computer or not self.rules.real_die:
            yield Cue("die")
        if computer:
            yield say("computer-rolls", name=self.people.called(seat), face=face)
        else:
            yield say(f"rolled-{face}")

    def _tell_move(self, moved: facts.Moved, view: BedroomView) -> Iterator[Narration]:
        name, away = self.people.called(moved.seat), view.rugs_from_bed(moved.seat, moved.rug)
        yield Cue("footsteps")
        if self.rules.real_die:
            yield say("pawn-to", name=name, colour=RUGS[moved.rug])
        elif moved.alone:
            yield say("sneaks" if away else "sneaks-home", name=name, n=away)

    def _judge(self, duel: facts.DuelJudged, view: BedroomView) -> Iterator[Narration]:
        called = self.people.called
        yield Cue("drumroll")
        yield Cue(duel.noise)
        yield say("turned-over", token=duel.hidden, noise=duel.noise)
        match duel.right:
            case [one, other]:
                counts = {"n": view.scores[one], "m": view.scores[other]}
                yield say("both-right", name=called(one), other=called(other), **counts)
            case [seat]:
                yield say("one-right", name=called(seat), n=view.scores[seat])
            case _:
                yield say("neither-right")
        yield teach("lesson-correcting")

    def _tell_garlic(self, told: facts.GarlicRound, view: BedroomView) -> Iterator[Narration]:
        if self.manner.bedtime:
            yield say("garlic-whisper")
        yield from tell_garlic_round(told, self.people)
        yield say("pawns-home") if self.rules.real_die else teach("lesson-own-rug")
        if told.caught and not view.winners and self.manner.talk != "brief":
            yield self.scores(view)

    def automatic(self, question: Question) -> str | None:
        """Nobody screams at bedtime."""
        return question.default if self.manner.bedtime else None

    def introduce(self, question: Question, view: BedroomView) -> Iterator[Narration]:
        if view.phase == "roll":
            yield Cue("your-turn")
        elif view.phase == "move":
            yield teach("lesson-moving")

    def word(self, question: Question, view: BedroomView) -> Question:
        name, options = self.people.called(view.mover), self.language.options
        if view.duel:
            return self._word_noise(question, view.mover, view.duel)
        match view.phase:
            case "starter":
                return self.who_starts(question)
            case "roll" if self.rules.real_die:
                asking = (line("roll-real", name=name),)
                return replace(
                    question, lines=asking, options=options("die"), unlisted=options("roll")
                )
            case "roll":
                return replace(question, lines=(line("roll", name=name),), options=options("roll"))
            case "move":
                return word_move(question, view, self.people, name_colours=self.rules.real_die)
            case "opponent":
                here = view.others_on(view.rugs[view.mover])
                asking = (line("which-vampire", name=name, who=self.people.listed(here, "or")),)
                visits = tuple(self.people.option(seat, "visit") for seat in here)
                return replace(question, lines=asking, options=visits)
        # With a real die, a scream that is typed late would pass for the next player's roll.
        waits = self.rules.real_die and self.table.typed_only
        seconds = None if waits else self.manner.scream_seconds
        return replace(
            question, lines=(line("scream"),), options=options(GARLIC), lapses_after=seconds
        )

    def _word_noise(self, question: Question, mover: int, duel: DuelView) -> Question:
        called, (one, other) = self.people.called, question.values
        seat = duel.opponent if duel.mover_noise else mover
        shows = line("shows", name=called(duel.opponent), token=duel.face_up)
        asked = "first-noise" if duel.mover_noise is None or duel.retried else "second-noise"
        asking = line(asked, name=called(seat), one=one, other=other)
        leads = duel.mover_noise is None and not duel.retried
        context = [line("duelling", name=called(mover), other=called(duel.opponent))]
        context += [] if leads else [shows]
        if duel.mover_noise:
            context.append(line("said-noise", name=called(mover), noise=duel.mover_noise))
        ruled_out = (self.language.option("noise", noise.value) for noise in question.unlisted)
        return replace(
            question,
            lines=(shows, asking) if leads else (asking,),
            options=self.language.options("noise", one, other),
            unlisted=tuple(replace(noise, provisional=not duel.retried) for noise in ruled_out),
            context=tuple(map(self.lines.in_full, context)),
            earlier=((self.people.names[mover], duel.mover_noise),) if duel.mover_noise else (),
        )

    def standing(self, view: BedroomView) -> Iterator[Narration]:
        yield self.scores(view)
        # Computer players count the tokens, so it is only fair that people can ask.
        yield say("pool", spiders=view.spiders, glasses=view.glasses)

    def whereabouts(self, view: BedroomView) -> Iterator[Narration]:
        for seat in clockwise_from(view.mover, self.rules.players):
            rug = view.rugs[seat]
            away = view.rugs_from_bed(seat, rug)
            yield say("stands", name=self.people.called(seat), colour=RUGS[rug], n=away)

    def answers_given(
        self, view: BedroomView, told: Sequence[object], seat: int | None, /
    ) -> Iterator[Narration]:
        return answering.noises_made(told, seat, self.people)

    def explain(
        self, view: BedroomView, told: Sequence[object], seat: int | None, /
    ) -> Iterator[Narration]:
        return answering.last_result(told, seat, self.people)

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
        duel = view.duel
        if duel and duel.mover_noise:
            said = self.lines.text("note-says", noise=duel.mover_noise)
            screen = with_notes(screen, {view.mover: said})
        cards = (
            replace(
                card,
                colour=RUGS[bed],
                place=self.lines.text("note-stands", rug=RUGS[rug], bed=RUGS[bed]),
            )
            for card, bed, rug in zip(screen.players, view.homes, view.rugs, strict=True)
        )
        board = {
            "colours": RUGS,
            "beds": view.homes,
            "rugs": view.rugs,
            "die": view.face,
            "faceUp": duel.face_up if duel else "",
        }
        return replace(screen, players=tuple(cards), pictures=(*NOISES, GARLIC), board=board)
