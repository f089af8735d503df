"""The commands that are always available."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.dialogue.effects import Hush, Say
from assistant.dialogue.evening import Evening
from assistant.dialogue.floor import PAUSED
from assistant.dialogue.lobby import Lobby
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.query import Query, option, yes_or_no
from assistant.dialogue.script import line
from assistant.games.base import seat_of
from assistant.language import lines
from assistant.language.phrases import Phrase

_CONFIRM_PATIENCE = 8


class Commands:
    def __init__(self, evening: Evening, lobby: Lobby) -> None:
        self._evening, self._lobby = evening, lobby
        self._script, self._floor = evening.script, evening.floor
        # What "repeat" says again.
        self.last_said: Sequence[Say] = ()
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
            **Preferences(evening).actions,
        }

    def obey(self, phrase: Phrase, spoken: bool) -> None:
        if phrase.subject is not None:
            seat = self._evening.people.names.index(phrase.subject)
            action: Callable[[], None] = partial(self._about, seat, phrase.value)
        else:
            action = self._actions[phrase.value]
        self._script.add(Hush(hold=True))
        # These would hurt if they were only table talk.
        if spoken and phrase.subject is not None and phrase.value == "leave":
            self._confirm("confirm-leave", action, name=phrase.subject)
        elif spoken and phrase.value in ("undo", "quit"):
            self._confirm(f"confirm-{phrase.value}", action)
        else:
            self._floor.ask_again(in_full=True)
            action()

    def _confirm(self, question: str, action: Callable[[], None], **arguments: str) -> None:
        query = yes_or_no(line(question, **arguments), action, lambda: None)
        query.on_silence, query.patience = self._floor.drop_interruption, _CONFIRM_PATIENCE
        self._floor.interrupt(query)

    def _repeat(self) -> None:
        self._script.add(Hush(hold=False))
        query, said = self._floor.current, [say.text for say in self.last_said]
        self._script.add(*self.last_said)
        for text in query.context if query else ():
            if text not in said:
                self._script.read(text)

    def _help(self) -> None:
        query = self._floor.current
        if query and query.sealed:
            self._script.say("help-keys")
        elif query and query.options:
            self._script.say("help-say", words=lines.listed([o.word for o in query.options], "or"))
        if query and query.help:
            self._script.read(self._script.word(query.help))
        self._script.say("help-commands")
        self._script.say("help-voice")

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
        self._floor.interrupt(Query("player", None, [line("who-leaves")], offered, (), answered))

    def _about(self, seat: int, command: str) -> None:
        play, people = self._lobby.play, self._evening.people
        name, here = people.called(seat), seat in people.humans
        if not play or play.match.winners:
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
