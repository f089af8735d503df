"""The commands that are always available."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.dialogue.effects import Hush, Say
from assistant.dialogue.evening import Evening
from assistant.dialogue.floor import PAUSED
from assistant.dialogue.lobby import Lobby
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.query import Query, option, yes_or_no
from assistant.dialogue.script import Line, line
from assistant.engine.rules import seat_of
from assistant.language import lines
from assistant.language.phrases import Phrase


class Commands:
    def __init__(self, evening: Evening, lobby: Lobby) -> None:
        self._evening, self._lobby = evening, lobby
        self._script, self._floor = evening.script, evening.floor
        # For "repeat": what led up to the open question, and the reply to a command since.
        self.story: Sequence[Say] = ()
        self.reply: Sequence[Say] = ()
        self._confirming: tuple[Phrase, Query] | None = None
        self._actions: dict[str, Callable[[], None]] = {
            "repeat": self._repeat,
            "help": self._help,
            "score": self._score,
            "whose-turn": self._whose_turn,
            "where-am-i": self._where,
            "rules": self._rules,
            "undo": self._undo,
            "pause": self._pause,
            "resume": self._resume,
            "quit": lobby.leave,
            "skip": self._skip,
            "tally": evening.say_tally,
            "address": evening.say_address,
            "leave": self._ask_who_leaves,
            **Preferences(evening, self._rethink).actions,
        }

    def obey(self, phrase: Phrase, doubtful: bool) -> None:
        meaning = replace(phrase, words=())
        if phrase.subject is not None:
            seat = self._evening.people.names.index(phrase.subject)
            action: Callable[[], None] = partial(self._about, seat, phrase.value)
        else:
            action = self._actions[phrase.value]
        self._script.add(Hush(hold=True))
        if self._confirming == (meaning, self._floor.current):
            # Saying it again is a yes.
            self._floor.drop_interruption()
            action()
        elif doubtful and (question := self._confirmation(phrase)):
            self._confirming = meaning, yes_or_no(question, action, lambda: None)
            self._floor.interrupt(self._confirming[1], lapses=True)
        else:
            self._floor.ask_again(in_full=True)
            action()

    def _confirmation(self, phrase: Phrase) -> Line | None:
        """For the commands that would hurt if they were only table talk."""
        play = self._lobby.play
        if phrase.subject is None:
            return line(f"confirm-{phrase.value}") if phrase.value in ("undo", "quit") else None
        if phrase.value == "leave":
            return line("confirm-leave", name=phrase.subject)
        score = phrase.value.removeprefix("has-")
        if play and score.isdigit() and int(score) >= play.match.game.goal:
            return line("confirm-has", name=phrase.subject, n=int(score))
        return None

    def _repeat(self) -> None:
        self._script.add(Hush(hold=False))
        # In mid-story, the story is what must not be lost.
        self._script.add(*(self.reply if self.reply and self._floor.waiting else self.story))
        self._floor.give_context()

    def _help(self) -> None:
        query, advice = self._floor.current, [line("help-commands"), line("help-voice")]
        if query and query.help:
            advice.insert(0, query.help)
        if query and query.sealed:
            advice.insert(0, line("help-keys"))
        elif query and query.options:
            words = lines.listed([option.word for option in query.options], "or")
            advice.insert(0, line("help-say", words=words))
        for part in advice:
            self._script.read(self._script.word(part), "lesson")

    def _score(self) -> None:
        if play := self._lobby.play:
            play.presenter().say_standing(play.match.view())
        else:
            self._evening.say_tally()

    def _whose_turn(self) -> None:
        main, people = self._floor.main, self._evening.people
        if main and main.player in people.names:
            self._script.say("whose-turn", name=people.called(people.names.index(main.player)))
        else:
            self._script.say("anyones-turn")

    def _where(self) -> None:
        play, spoken = self._lobby.play, len(self._script.effects)
        if play:
            play.presenter().say_whereabouts(play.match.view())
        if len(self._script.effects) == spoken:
            self._script.say("between-games")

    def _rules(self) -> None:
        play = self._lobby.play
        prefix = play.presenter().prefix if play else "lobby"
        for sentence in lines.forms(f"{prefix}-rules"):
            self._script.read(lines.render(f"{prefix}-rules", form=sentence), "lesson")

    def _undo(self) -> None:
        self._script.add(Hush(hold=False))
        self._lobby.undo()

    def _pause(self) -> None:
        if not self._floor.paused:
            self._floor.interrupt(
                Query(PAUSED, None, [line("paused")], [option("command", "resume")])
            )

    def _resume(self) -> None:
        while self._floor.paused:
            self._floor.drop_interruption()

    def _rethink(self) -> None:
        """At bedtime, a scream that is being asked for is dropped."""
        main = self._floor.main
        if self._lobby.play and main and main.kind == "garlic":
            self._lobby.play.advance()

    def _skip(self) -> None:
        if self._floor.waiting or self._evening.typed_only:
            # There is nothing to cut short, so it must mean the explanations to come.
            self._evening.change("host.teach", False, keep=False)
            self._script.say("no-lessons")
        self._floor.ask_again(skipping_lessons=True)

    def _ask_who_leaves(self) -> None:
        def answered(value: str) -> None:
            if (seat := seat_of(value)) is not None:
                self._about(seat, "leave")

        people = self._evening.people
        offered = [*map(people.option, people.humans), option("starter", "nobody")]
        query = Query(
            "player", None, [line("who-leaves")], offered, [option("yes-no", "no")], answered
        )
        self._floor.interrupt(query, lapses=True)

    def _about(self, seat: int, command: str) -> None:
        play, people = self._lobby.play, self._evening.people
        name, here = people.called(seat), seat in people.humans
        paused = self._floor.paused
        if not play or (play.match.winners and command != "return"):
            if command == "leave":
                self._lobby.unseat(seat)
            else:
                self._script.say("between-games")
        elif command == "leave" and people.humans == [seat]:
            self._lobby.leave()
        elif command == "leave" and here:
            self._script.say("left", name=name)
            play.hand_over(seat, computer=True)
        elif command == "return" and not here and not people.seats[seat].temperament:
            self._script.say("returned", name=name)
            play.hand_over(seat, computer=False)
        elif command in ("leave", "return"):
            self._script.say("is-playing" if here else "is-a-computer", name=name)
        else:
            play.amend(seat, command)
        if paused and self._floor.current:
            self._pause()
