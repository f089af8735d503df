"""Pyjamaparty in words. Nobody is asked to picture the ring."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.dialogue.evening import Evening
from assistant.dialogue.presenters.base import Presenter, with_notes
from assistant.dialogue.presenters.garlic import tell_garlic_round
from assistant.dialogue.presenters.moves import move_query
from assistant.dialogue.query import Query, option, options
from assistant.dialogue.screen import Screen
from assistant.dialogue.script import Line, in_full, line
from assistant.engine.rules import Prompt, clockwise_from
from assistant.games import pyjamaparty as rules
from assistant.games.pyjamaparty import GARLIC, RUGS, Bedroom, Duel, Pyjamaparty
from assistant.language import lines

_STREAKS = (3, 5)


class BedroomPresenter(Presenter):
    prefix = "bedroom"
    last_basic_lesson = "lesson-correcting"
    game: Pyjamaparty

    @classmethod
    def game_for(cls, evening: Evening) -> Pyjamaparty:
        chosen = evening.settings.pyjamaparty
        players = len(evening.people.seats)
        return Pyjamaparty(players, chosen.die, chosen.spiders, chosen.glasses, chosen.real_die)

    @property
    def box_commands(self) -> Sequence[str]:
        return ("has", "stands") if self.game.real_die else ()

    def tell(self, fact: object, view: Bedroom) -> None:
        script, called = self.script, self.people.called
        match fact:
            case rules.Began():
                script.teach("lesson-vampires")
                if self.game.real_die:
                    self._set_out_pawns(view)
            case rules.Rolled(seat, face):
                self._tell_roll(seat, face)
            case rules.Moved():
                self._tell_move(fact, view)
            case rules.Placed(seat, rug):
                script.say("placed", name=called(seat), colour=RUGS[rug])
            case rules.PoolEmpty():
                script.say("pool-empty")
            case rules.DuelBegan(mover, opponent, face_up):
                script.say("visits", name=called(mover), other=called(opponent))
                script.teach("lesson-duel")
                script.teach("lesson-noises")
                # A person is told this with their question, so that they can answer at once.
                if self.people.seats[mover].computer:
                    script.say("shows", name=called(opponent), token=face_up)
            case rules.RuledOut(noise, face_up):
                script.say("ruled-out", noise=noise, token=face_up)
            case rules.NoiseMade(seat, noise) if self.people.seats[seat].computer:
                script.say("computer-noise", name=called(seat), noise=noise)
            case rules.NoiseMade(_, noise):
                script.say(f"heard-{noise}")
            case rules.DuelJudged():
                self._judge(fact, view)
            case rules.Contending(seats):
                script.say("contending", who=self.people.listed(seats), n=len(seats))
            case rules.GarlicRound():
                tell_garlic_round(fact, script, self.people, real_box=self.game.real_die)
                if fact.caught and not view.winners and script.manner.talk != "brief":
                    self.say_scores(view)

    def _set_out_pawns(self, view: Bedroom) -> None:
        for seat, (home, rug) in enumerate(zip(view.homes, view.rugs, strict=True)):
            self.script.say("set-out", name=self.people.called(seat), bed=RUGS[home], at=RUGS[rug])

    def _tell_roll(self, seat: int, face: str) -> None:
        computer = self.people.seats[seat].computer
        if computer or not self.game.real_die:
            self.script.cue("die")
        if computer:
            self.script.say("computer-rolls", name=self.people.called(seat), face=face)
        else:
            self.script.say(f"rolled-{face}")

    def _tell_move(self, moved: rules.Moved, view: Bedroom) -> None:
        name, away = self.people.called(moved.seat), view.rugs_from_bed(moved.seat, moved.rug)
        self.script.cue("footsteps")
        if self.game.real_die:
            self.script.say("pawn-to", name=name, colour=RUGS[moved.rug])
        elif moved.alone:
            self.script.say("sneaks" if away else "sneaks-home", name=name, n=away)

    def _judge(self, duel: rules.DuelJudged, view: Bedroom) -> None:
        script, called = self.script, self.people.called
        script.cue("drumroll")
        script.cue(duel.noise)
        script.say("turned-over", token=duel.hidden, noise=duel.noise)
        match duel.right:
            case [one, other]:
                counts = {"n": view.scores[one], "m": view.scores[other]}
                script.say("both-right", name=called(one), other=called(other), **counts)
            case [seat]:
                script.say("one-right", name=called(seat), n=view.scores[seat])
            case _:
                script.say("neither-right")
        script.teach("lesson-correcting")

    def automatic(self, prompt: Prompt) -> str | None:
        return rules.NO_SCREAM if prompt.kind == GARLIC and self.script.manner.bedtime else None

    def introduce(self, prompt: Prompt, view: Bedroom) -> None:
        if prompt.kind in ("roll", "die"):
            self.script.cue("your-turn")
        elif prompt.kind == "move":
            self.script.teach("lesson-moving")

    def question(self, prompt: Prompt, view: Bedroom) -> Query:
        if prompt.seat is None:
            return self._scream()
        player, name = self.people.names[prompt.seat], self.people.called(prompt.seat)
        if view.duel:
            return self._noise(prompt, prompt.seat, view.mover, view.duel)
        match prompt.kind:
            case "roll":
                return Query(
                    "roll", player, [line("roll", name=name)], options("roll"), lenient=True
                )
            case "die":
                asking = [line("roll-real", name=name)]
                return Query("die", player, asking, options("die"), options("roll"))
            case "move":
                return move_query(view, self.people, name_colours=self.game.real_die)
        here = view.others_on(view.rugs[view.mover])
        asking = [line("which-vampire", name=name, who=self.people.listed(here, "or"))]
        return Query("player", player, asking, [self.people.option(s, "visit") for s in here])

    def _scream(self) -> Query:
        # With a real die, a scream that is typed late would pass for the next player's roll.
        waits = self.game.real_die and self.evening.typed_only
        patience = None if waits else self.script.manner.scream_seconds
        return Query(
            GARLIC, None, [line("scream")], options(GARLIC), patience=patience, lenient=True
        )

    def _noise(self, prompt: Prompt, seat: int, mover: int, duel: Duel) -> Query:
        shows = line("shows", name=self.people.called(duel.opponent), token=duel.face_up)
        one, other = prompt.options
        asked = "first-noise" if duel.mover_noise is None or duel.retried else "second-noise"
        asking: list[Line] = [line(asked, name=self.people.called(seat), one=one, other=other)]
        leads = duel.mover_noise is None and not duel.retried
        called = self.people.called
        context = [line("duelling", name=called(mover), other=called(duel.opponent))]
        context += [] if leads else [shows]
        if duel.mover_noise:
            context.append(line("said-noise", name=called(mover), noise=duel.mover_noise))
        return Query(
            "noise",
            self.people.names[seat],
            [shows, *asking] if leads else asking,
            [option("noise", noise) for noise in prompt.options],
            [replace(option("noise", n), provisional=not duel.retried) for n in prompt.tolerated],
            context=[in_full(part) for part in context],
        )

    def say_standing(self, view: Bedroom) -> None:
        self.say_scores(view)
        # Computer players count the tokens, so it is only fair that people can ask.
        spiders, glasses = view.pool.count(rules.SPIDER), view.pool.count(rules.GLASS)
        self.script.say("pool", spiders=spiders, glasses=glasses)

    def say_whereabouts(self, view: Bedroom) -> None:
        for seat in clockwise_from(view.mover, self.game.players):
            rug = view.rugs[seat]
            away = view.rugs_from_bed(seat, rug)
            self.script.say("stands", name=self.people.called(seat), colour=RUGS[rug], n=away)

    def streak(self, facts: Sequence[object]) -> tuple[int, int] | None:
        if not isinstance(facts[-1], rules.DuelJudged):
            return None
        duels = [fact for fact in reversed(facts) if isinstance(fact, rules.DuelJudged)]
        for seat in duels[0].right:
            fought = (seat in duel.right for duel in duels if seat in duel.duellists)
            if (run := len(list(takewhile(bool, fought)))) in _STREAKS:
                return seat, run
        return None

    def decorate(self, screen: Screen, view: Bedroom) -> Screen:
        duel = view.duel
        if duel and duel.mover_noise:
            said = lines.render("note-says", {"noise": duel.mover_noise})
            screen = with_notes(screen, {view.mover: said})
        cards = (
            replace(c, bed=view.homes[seat], rug=view.rugs[seat])
            for seat, c in enumerate(screen.players)
        )
        face_up = duel.face_up if duel else ""
        return replace(screen, players=tuple(cards), rugs=RUGS, die=view.face, face_up=face_up)
