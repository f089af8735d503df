"""Runs one match: narrates it, moves the computer players, and asks people for the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.dialogue.display import Display
from assistant.dialogue.effects import Publish, Save
from assistant.dialogue.evening import Evening
from assistant.dialogue.floor import Correctable
from assistant.dialogue.presenters.base import Presenter
from assistant.dialogue.presenters.catalogue import PRESENTERS
from assistant.dialogue.query import Query
from assistant.dialogue.scenes import keep_scenes_coming
from assistant.dialogue.script import Script
from assistant.engine.match import Match, Move
from assistant.engine.rules import NOBODY, Prompt, seat_action
from assistant.games.do_not_disturb import DoorOpened
from assistant.games.pyjamaparty import GARLIC, NO_SCREAM
from assistant.language import lines


class Play:
    def __init__(self, evening: Evening, match: Match, when_over: Callable[[], None]) -> None:
        self.match = match
        self.display = Display(evening, match, self.presenter)
        self._evening, self._script, self._floor = evening, evening.script, evening.floor
        self._when_over = when_over
        # Kept while a prompt stays open, so that a tap on its way still finds its id.
        self._queries: dict[tuple[Prompt, bool], Query] = {}
        self._published: tuple[int, ...] | None = None
        evening.matches.append(match)
        evening.seat(match.seats)
        self._floor.table_commands = evening.people.commands(
            ("seat", *self.presenter().box_commands)
        )
        taught = evening.memory.taught
        known = (taught.get(match.seats[seat].name, frozenset()) for seat in evening.people.humans)
        self._script.taught = set.intersection(*map(set, known)) if evening.people.humans else set()
        self._script.practised = self.presenter().last_basic_lesson in self._script.taught

    def presenter(self, script: Script | None = None) -> Presenter:
        game = self.match.game
        return PRESENTERS[game.name](self._evening, script or self._script, game, self.match.scenes)

    def start(self) -> None:
        self._publish_scores()
        self.advance()

    def resume(self) -> None:
        title = lines.render(f"label-game-{self.match.game.name}")
        self._script.say("resuming", game=title, who=self._evening.people.listed())
        self.presenter().say_scores(self.match.view())
        self.presenter().say_whereabouts(self.match.view())
        self.start()
        self._floor.give_context()

    def undo(self) -> None:
        decisions = self.match.decisions()
        if not decisions:
            self._script.say("nothing-to-undo")
            return
        before, scores = decisions[0][0], self.match.view().scores
        self.match.take_back(before)
        self._script.say("undone")
        if scores != self.match.view().scores:
            self.presenter().say_scores(self.match.view())
        self._start_afresh()
        self.start()
        self._floor.give_context()

    def amend(self, seat: int, correction: str) -> None:
        self._queries.clear()
        self._move(Move(seat, correction, "amendment"))
        self.advance()

    def hand_over(self, seat: int, *, computer: bool) -> None:
        self.match.hand_over(seat, computer=computer)
        self._evening.seat(self.match.seats)
        self._queries.clear()
        self.advance()

    def phones_changed(self) -> None:
        """A sealed choice is put differently to someone with a phone."""
        main = self._floor.main
        if main and main.sealed and not self._floor.interrupted:
            self._ask(self.match.prompts(), only_if_new=True)

    def rehearse(self) -> list[Script]:
        """How the host would go on after each offered answer, for the voice to get ready."""
        main, prompts = self._floor.main, self.match.prompts()
        if not main or main.sealed or len(prompts) != 1:
            return []
        return [self._rehearse(Move(prompts[0].seat, o.value, "decision")) for o in main.options]

    def _rehearse(self, move: Move) -> Script:
        script = self._script.fork()
        presenter, (facts, view, prompts) = self.presenter(script), self.match.preview(move)
        for fact in facts:
            presenter.narrate(fact, view)
        if prompts and prompts[0].seat in self._evening.people.humans:
            presenter.introduce(prompts[0], view)
            script.ask(presenter.query(prompts[0], view).question)
        return script

    def _answer(self, prompt: Prompt, query: Query, action: str) -> None:
        # Other people's buttons must not blink while they are choosing.
        others = [q for q in self._floor.open_queries if q.sealed and q is not query]
        self._move(Move(prompt.seat, action, "decision"), still_open=others)
        self.advance()

    def _no_scream(self) -> None:
        self._move(Move(None, NO_SCREAM, "automatic"))
        self.advance()

    def _correct(self, before: int, prompt: Prompt, action: str) -> None:
        if prompt.seat is None:
            self._script.say("correcting")
        else:
            self._script.say("correcting-for", name=self._evening.people.called(prompt.seat))
        self._start_afresh()
        self._move(Move(prompt.seat, action, "decision"), instead_from=before)
        self.advance()

    def _start_afresh(self) -> None:
        self._queries.clear()
        self.display.code_words.forget()

    def _move(
        self, move: Move, instead_from: int | None = None, still_open: Sequence[Query] = ()
    ) -> None:
        facts = self.match.play(move, instead_from)
        view, presenter = self.match.view(), self.presenter()
        for fact in facts:
            if isinstance(fact, DoorOpened):
                self._notice()
                self._open_door(fact.round)
            presenter.narrate(fact, view)
        self._notice()
        self._script.add(self.display.show(still_open))
        if view.winners:
            presenter.sum_up(self.match.public_facts())
            winners = [self.match.seats[seat].name for seat in view.winners]
            self._script.add(Publish({"type": "end", "winners": winners}))

    def _notice(self) -> None:
        if self.match.view().scores != self._published:
            self._publish_scores()
            if not self.match.winners:
                self.presenter().notice(self.match.score_history(), self.match.public_facts())

    def _open_door(self, round: int) -> None:
        self._start_afresh()
        self._script.add(self.display.show(()))
        keep_scenes_coming(self._evening, self.match, round)

    def _publish_scores(self) -> None:
        self._published = self.match.view().scores
        scores = dict(zip(self._evening.people.names, self._published, strict=True))
        self._script.add(Publish({"type": "scores", "scores": scores}))

    def advance(self) -> None:
        """Plays on until a person is needed."""
        while move := self._unasked_move():
            self._move(move)
        self._floor.correctable = self._correctable()
        if prompts := self.match.prompts():
            self._ask(prompts)
        else:
            self._when_over()
        if records := self.match.take_records():
            self._script.add(Save(tuple(records)))
        self._remember_lessons()

    def _unasked_move(self) -> Move | None:
        humans = self._evening.people.humans
        for prompt in self.match.prompts():
            if prompt.kind == "starter" and len(humans) < 2:
                return Move(None, seat_action(humans[0]) if humans else NOBODY, "automatic")
            if action := self.presenter().automatic(prompt):
                return Move(prompt.seat, action, "automatic")
            if not humans and prompt.seat is None:
                return Move(None, prompt.options[0], "automatic")
            # People must lock their guesses before a computer's room goes on.
            theirs = prompt.kind == "ready" and humans
            if prompt.seat is not None and prompt.seat not in humans and not theirs:
                return self.match.computer_move(prompt, prompt.seat)
        return None

    def _ask(self, prompts: Sequence[Prompt], *, only_if_new: bool = False) -> None:
        opening = not self._queries
        if len(prompts) == 1 and not prompts[0].sealed:
            self._queries.clear()
        # The keyboard goes to the first who has no phone, and failing that to whoever is first.
        main, *beside = sorted(map(self._query, prompts), key=self._has_phone)
        if only_if_new and main is self._floor.main:
            self._floor.ask_beside(beside)
            return
        main.unspoken = self.display.secrets == "phones" and self._has_phone(main) and not opening
        self.presenter().introduce(prompts[0], self.match.view())
        self._floor.ask(main, beside)

    def _has_phone(self, query: Query) -> bool:
        return query.player in self._evening.phones

    def _query(self, prompt: Prompt) -> Query:
        query = self.presenter().query(prompt, self.match.view())
        query.on_answer = partial(self._answer, prompt, query)
        if prompt.kind == GARLIC:
            query.on_miss = self._no_scream
            query.on_silence = self._no_scream if query.patience else None
        if query.player and self._has_phone(query) and self.display.secrets == "earbuds":
            self.display.code_words.listen_for(query, query.player)
        return self._queries.setdefault((prompt, self._has_phone(query)), query)

    def _correctable(self) -> Correctable | None:
        for before, move in self.match.decisions():
            prompt = next((p for p in self.match.prompts(before) if p.seat == move.seat), None)
            if prompt and prompt.kind == GARLIC:
                continue
            if move.kind != "decision" or not prompt or prompt.sealed or len(prompt.options) < 2:
                break
            query = self.presenter().query(prompt, self.match.view(after=before))
            return Correctable(query, move.action, partial(self._correct, before, prompt))
        return None

    def _remember_lessons(self) -> None:
        people, taught = self._evening.people, dict(self._evening.memory.taught)
        for name in (people.names[seat] for seat in people.humans):
            taught[name] = taught.get(name, frozenset()) | self._script.taught
        self._evening.remember(taught=taught)
