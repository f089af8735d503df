"""The whole conversation behind one method: an input goes in, and effects come out."""

from functools import partial
from itertools import zip_longest

from assistant.dialogue import inputs
from assistant.dialogue.commands import Commands
from assistant.dialogue.display import lobby_screen
from assistant.dialogue.effects import Continue, Effect, Hush, Listen, Say, SettleClaim
from assistant.dialogue.evening import Evening
from assistant.dialogue.lobby import Lobby, Plan
from assistant.dialogue.query import Query, yes_or_no
from assistant.dialogue.script import line
from assistant.dialogue.understanding import Understanding
from assistant.language import grammar, lines
from assistant.language.phrases import Decision, Phrase

_LINES_AHEAD = 3


class Host:
    def __init__(self, evening: Evening, plan: Plan) -> None:
        self._evening, self._script, self._floor = evening, evening.script, evening.floor
        self._lobby = Lobby(evening, plan)
        self._commands = Commands(evening, self._lobby)
        self._understanding = Understanding(self._script, self._floor, self._commands.obey)

    def open(self) -> list[Effect]:
        self._lobby.open()
        return self._effects(moved_on=True)

    def handle(self, happened: inputs.Input) -> list[Effect]:
        before = self._floor.main
        match happened:
            case inputs.Notice():
                self._notice(happened)
            case inputs.PageOpened():
                self._page_opened(happened)
            case inputs.EndOfInput() if self._floor.current:
                self._lobby.leave()
            case inputs.PhoneSeen(player, connected):
                self._phone_seen(player, connected)
            case _ if query := self._floor.current:
                self._respond(happened, query)
        moved_on = self._floor.main is not before
        if moved_on:
            # Narration that was cut into is older than anything new.
            self._script.effects.insert(self._after_hush(), Continue())
        if not self._script.effects and not self._floor.due:
            return []
        return self._effects(moved_on=moved_on)

    def likely_lines(self) -> list[str]:
        """What the voice may be asked for next, the soonest needed first."""
        scripts = self._lobby.play.rehearse() if self._lobby.play else []
        futures = [[e.spoken for e in script.effects if isinstance(e, Say)] for script in scripts]
        by_depth = list(zip_longest(*futures))[:_LINES_AHEAD]
        ahead = [text for depth in by_depth for text in depth if text]
        return list(dict.fromkeys([*ahead, lines.render("not-heard")]))

    def _respond(self, happened: inputs.Input, query: Query) -> None:
        match happened:
            case inputs.Typed(text):
                self._understanding.typed(text, query)
            case Decision():
                self._understanding.heard(happened, query)
            case inputs.Tap():
                self._understanding.tapped(happened)
            case inputs.Waiting(prompt_id) if prompt_id == query.id:
                self._floor.waiting = True
            case inputs.Silence(prompt_id) if prompt_id == query.id:
                self._understanding.silence(query)
            case inputs.PageCommand(_, command) if command in grammar.templates()["command"]:
                self._commands.obey(Phrase((), command, "command"), False)
            case inputs.SeatWanted(player, claim_id):
                self._ask_consent(player, claim_id)

    def _notice(self, notice: inputs.Notice) -> None:
        if notice.line in ("microphone-lost", "microphone-back", "no-hearing"):
            self._evening.can_hear = notice.line == "microphone-back"
        if notice.line in ("not-saving", "saving-again"):
            self._evening.saving = notice.line == "saving-again"
        if self._floor.current:
            self._script.add(Hush(hold=True))
            self._floor.ask_again()
        self._script.say(f"notice-{notice.line}", detail=notice.detail)

    def _page_opened(self, page: inputs.PageOpened) -> None:
        evening = self._evening
        evening.page = page if page.url else None
        if evening.page:
            evening.say_address()
        then, evening.after_page = evening.after_page, None
        if then:
            then()

    def _phone_seen(self, player: str, connected: bool) -> None:
        if connected:
            self._evening.phones.add(player)
        else:
            self._evening.phones.discard(player)
        if self._lobby.play:
            self._lobby.play.phones_changed()
        if self._floor.due:
            self._script.effects.insert(0, Hush(hold=True))
        else:
            self._script.add(self._screen())

    def _ask_consent(self, player: str, claim_id: int) -> None:
        def settle(granted: bool) -> None:
            self._script.add(SettleClaim(claim_id, granted))

        def unanswered() -> None:
            settle(False)
            self._floor.drop_interruption()

        query = yes_or_no(
            line("seat-wanted", name=player), partial(settle, True), partial(settle, False)
        )
        query.on_silence = unanswered
        self._script.add(Hush(hold=True))
        self._floor.interrupt(query)

    def _screen(self) -> Effect:
        play = self._lobby.play
        return play.display.show(self._floor.open_queries) if play else lobby_screen(self._evening)

    def _after_hush(self) -> int:
        effects = enumerate(self._script.effects, start=1)
        return max((n for n, effect in effects if isinstance(effect, Hush)), default=0)

    def _effects(self, *, moved_on: bool) -> list[Effect]:
        effects = self._script.effects
        said = [e for e in effects if isinstance(e, Say) and e.kind != "question"]
        if moved_on:
            self._commands.story, self._commands.reply = said, ()
        elif said:
            self._commands.reply = said
        if put := self._floor.put_question():
            early, ask = put
            # Buttons appear as the question starts, just when the ears open.
            opens = next(n for n, effect in enumerate(effects) if isinstance(effect, Listen))
            effects.insert(opens, self._screen())
            effects.insert(self._after_hush(), early)
            effects.append(ask)
        self._script.effects = []
        return effects
