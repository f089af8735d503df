"""Before and between games: who is playing, and what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from assistant.dialogue import scenes
from assistant.dialogue.effects import Exit, Hush
from assistant.dialogue.enrolment import Enrolment
from assistant.dialogue.evening import Evening
from assistant.dialogue.play import Play
from assistant.dialogue.presenters.catalogue import PRESENTERS
from assistant.dialogue.query import Option, Query, options, yes_or_no
from assistant.dialogue.script import line
from assistant.engine.match import Match, Seat
from assistant.games.catalogue import GAMES, MOST_PLAYERS
from assistant.games.do_not_disturb import DoNotDisturb
from assistant.language import lines

_CHECK_PATIENCE = 8
# What each thing that can be said at the choice of game sets, for this evening.
_TABLE_OPTIONS: dict[str, dict[str, str | bool]] = {
    "real-box": {"pyjamaparty.real_die": True, "do_not_disturb.real_cards": True},
    "no-box": {"pyjamaparty.real_die": False, "do_not_disturb.real_cards": False},
    "family-scenes": {"do_not_disturb.deck": "family"},
    "grown-up-scenes": {"do_not_disturb.deck": "grown-ups"},
    "use-fingers": {"do_not_disturb.secrets": "tell"},
    "use-keys": {"do_not_disturb.secrets": "keys"},
    "use-phones": {"do_not_disturb.secrets": "phones", "page.phones": True},
    "use-earbuds": {"do_not_disturb.secrets": "earbuds"},
}


@dataclass(frozen=True)
class Plan:
    """What the command line has settled already."""

    game: str | None = None
    players: Sequence[str] = ()
    computers: int = 0
    unfinished: Match | None = None
    resume_at_once: bool = False


class Lobby:
    def __init__(self, evening: Evening, plan: Plan) -> None:
        self._evening, self._script, self._floor = evening, evening.script, evening.floor
        self._plan = plan
        self._game, self._computers = plan.game, plan.computers
        self._enrolling = False
        self.play: Play | None = None

    def open(self) -> None:
        page = self._evening.settings.page
        if page.enabled or page.phones:
            self._evening.with_page(self._greet, phones=page.phones)
        else:
            self._greet()

    def leave(self) -> None:
        unfinished = self.play and not self.play.match.winners
        self._script.add(Hush(hold=False))
        self._script.say("saved" if unfinished and self._evening.saving else "good-night")
        self._script.add(Exit())
        self._floor.close()

    def undo(self) -> None:
        seats = self._evening.people.seats
        if self.play:
            self.play.undo()
        elif self._enrolling and seats:
            self.unseat(len(seats) - 1)
        else:
            self._script.say("nothing-to-undo")

    def unseat(self, seat: int) -> None:
        people = self._evening.people
        self._script.say("unseated", name=people.called(seat))
        self._leave_game([people.seats[other] for other in people.humans if other != seat])
        if self._enrolling or not self._evening.people.seats:
            self._enrol()
        else:
            self._choose_game()

    def _greet(self) -> None:
        plan, memory = self._plan, self._evening.memory
        if plan.unfinished and plan.resume_at_once:
            self._resume(plan.unfinished)
        elif plan.players:
            self._seat_named(plan.players)
            self._table_is_ready()
        else:
            self._script.say("welcome-back" if memory.last_table else "welcome")
            if self._evening.can_hear and not memory.microphone_checked:
                self._check_microphone()
            else:
                self._offer_unfinished()

    def _check_microphone(self) -> None:
        def heard(_: str) -> None:
            self._evening.remember(microphone_checked=True)
            self._script.say("microphone-works")
            self._offer_unfinished()

        def not_heard() -> None:
            self._script.say("microphone-silent")
            self._offer_unfinished()

        query = Query("hello", None, [line("say-hello")], options("hello"), (), heard, lenient=True)
        query.on_silence, query.patience = not_heard, _CHECK_PATIENCE
        self._floor.ask(query)

    def _offer_unfinished(self) -> None:
        match = self._plan.unfinished
        if not match:
            self._offer_table()
            return
        who = lines.listed([seat.name for seat in match.seats])
        asking = line("offer-unfinished", game=_title(match.game.name), who=who)
        self._floor.ask(yes_or_no(asking, partial(self._resume, match), self._offer_table))

    def _offer_table(self) -> None:
        evening = self._evening
        if evening.settings.players:
            self._seat_named(evening.settings.players)
        else:
            evening.seat([seat for seat in evening.memory.last_table if not seat.computer])
        if not evening.people.seats:
            self._enrol()
            return

        def again() -> None:
            invited = sum(seat.computer for seat in evening.memory.last_table)
            self._computers = self._computers or (0 if evening.settings.players else invited)
            self._script.practised = True
            self._table_is_ready()

        asking = line("same-table", who=evening.people.listed())
        self._floor.ask(yes_or_no(asking, again, self._new_table))

    def _seat_named(self, names: Sequence[str]) -> None:
        for name in names:
            people, nickname = self._evening.people, ""
            if other := people.clash(name):
                nickname = next(people.nicknames())
                self._script.say("nickname-given", name=name, other=other, nickname=nickname)
            self._evening.seat((*people.seats, Seat(name, nickname=nickname)))

    def _new_table(self) -> None:
        self._leave_game([])
        self._computers, self._script.practised = self._plan.computers, False
        self._enrol()

    def _enrol(self) -> None:
        self._enrolling = True
        Enrolment(self._evening, self._table_is_ready).ask_next()

    def _table_is_ready(self) -> None:
        self._enrolling = False
        game, self._game = self._game, None
        if game:
            self._begin(game)
        else:
            self._choose_game()

    def _choose_game(self) -> None:
        self._floor.table_commands = self._evening.people.commands(("seat",))
        query = Query("game", None, [line("which-game")], options("game"), options("table"))
        query.on_answer, query.help = self._chosen, line("help-table")
        self._floor.ask(query)

    def _chosen(self, value: str) -> None:
        room = MOST_PLAYERS - len(self._evening.people.seats)
        if value in GAMES:
            self._begin(value)
        elif value == "add-a-player":
            self._enrol()
        elif value == "new-players":
            self._new_table()
        else:
            if value in _TABLE_OPTIONS:
                for key, setting in _TABLE_OPTIONS[value].items():
                    self._evening.change(key, setting, keep=False)
                self._script.say(f"table-{value}")
            else:
                self._computers = min(self._computers + 1, room) if value == "add-a-computer" else 0
                self._script.say("computers", n=self._computers)
            self._choose_game()

    def _begin(self, name: str) -> None:
        evening, rules = self._evening, GAMES[name]
        people = evening.people
        if len(people.seats) > rules.most:
            self._script.say("too-many", game=_title(name), n=rules.most)
            self._choose_game()
            return
        invited = min(self._computers, rules.most - len(people.seats))
        full = people.with_computers(max(invited, rules.fewest - len(people.seats)))
        evening.remember(last_table=full.seats[: len(people.seats) + invited])
        evening.seat(full.seats)
        game, seed = PRESENTERS[name].game_for(evening), evening.seed + len(evening.matches)
        deck, hand = "", []
        if isinstance(game, DoNotDisturb) and not game.real_cards:
            deck = evening.settings.do_not_disturb.deck
            hand = scenes.deal(evening.decks[deck], evening.memory.scenes_read, seed)
        self._script.say("lets-play", game=_title(name))
        if computers := range(len(people.seats), len(full.seats)):
            self._script.say("computers-join", who=full.listed(computers), n=len(computers))
        self._start(Match.begin(game, full.seats, seed, deck, hand), Play.start)

    def _resume(self, match: Match) -> None:
        self._computers = sum(bool(seat.temperament) for seat in match.seats)
        self._start(match, Play.resume)

    def _start(self, match: Match, go: Callable[[Play], None]) -> None:
        self.play = Play(self._evening, match, self._ask_again)
        if self._evening.settings.page.phones or self.play.display.secrets in ("phones", "earbuds"):
            self._evening.with_page(partial(go, self.play), phones=True)
        else:
            go(self.play)

    def _ask_again(self) -> None:
        if len(self._evening.matches) > 1:
            self._evening.say_tally()
        query = Query("again", None, [line("play-again")], options("again"))
        # "No" is only typed: spoken, it may be the start of "no, splash".
        query.unlisted = [*options("table"), Option("finish", "no", "no", ())]
        query.on_answer, query.help = self._after_game, line("help-table")
        self._floor.ask(query)

    def _after_game(self, value: str) -> None:
        assert self.play
        played, people = self.play.match.game.name, self._evening.people
        if value == "finish":
            self.leave()
            return
        self._leave_game([people.seats[seat] for seat in people.humans])
        other = next(name for name in GAMES if name != played)
        self._chosen({"play-again": played, "switch-games": other}.get(value, value))

    def _leave_game(self, seats: Sequence[Seat]) -> None:
        self.play = self._floor.correctable = None
        self._floor.table_commands = ()
        self._evening.seat(seats)


def _title(game: str) -> str:
    return lines.render(f"label-game-{game}")
