"""The page's part in the conversation: opening and closing it, and phones that come and go."""

from dataclasses import replace

from assistant.dialogue import display
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import ClosePage, Hush, OpenPage, Outcome, SettleClaim
from assistant.dialogue.inputs import PageOpened, PhoneSeen, SeatWanted
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import line
from assistant.presenting.narration import say

# The table view shows how to join for so many questions after the host has told it.
_TURNS_TO_JOIN = 8


def phones_are_invited(state: State) -> bool:
    return state.settings.page.phones or bool(state.choices.phones)


def when_open(state: State, go: Go, *, phones: bool) -> Step:
    if state.page and (state.page.code or not phones):
        return go(state)
    return _open(state, go, phones=phones)


def close_to_phones(state: State, go: Go) -> Step:
    """Unless the settings or the command line asked for them."""
    if not (state.page and state.page.code) or phones_are_invited(state):
        return go(state)
    closed = replace(state, page=None, phones={}).do(say("phones-closed"))
    if state.settings.page.enabled:
        return closed.then(_open, go, phones=False)
    return closed.do(ClosePage()).then(go)


def _open(state: State, go: Go, *, phones: bool) -> Step:
    port, address = state.settings.page.port, state.settings.page.address
    return floor.close(replace(state, after_page=go)).do(OpenPage(port, phones, address))


def opened(state: State, page: PageOpened) -> Step:
    go, state = state.after_page, replace(state, page=page if page.url else None, after_page=None)
    return (say_address(state) if state.page else Step(state)).then(go or Step)


def say_address(state: State) -> Step:
    if not state.page:
        return state.do(say("no-page"))
    if not state.page.code:
        return state.do(say("table-view-at", address=state.page.url))
    address = state.page.join_url.removeprefix("http://").rstrip("/")
    shown = display.now(replace(state, inviting_until=state.floor.turn + _TURNS_TO_JOIN))
    return shown.do(say("join-at", address=address, code=" ".join(state.page.code)))


def phone_seen(state: State, seen: PhoneSeen) -> Step:
    phones = {name: phone for name, phone in state.phones.items() if name != seen.player}
    if seen.phone is not None:
        phones[seen.player] = seen.phone
    state = replace(state, phones=phones)
    if state.floor.interrupted and _nobody_to_ask(state):
        asked = state.floor.current
        if isinstance(asked.if_dropped, SettleClaim):
            granted = floor.drop_interruption(state).do(Hush(hold=True))
            return granted.then(asked.answered, "yes")
    return Step(state)


def _nobody_to_ask(state: State) -> bool:
    return not state.phones and len(state.people.humans) == 1


def ask_consent(state: State, wanted: SeatWanted) -> Step:
    def settle(outcome: Outcome) -> Go:
        return lambda state: state.do(SettleClaim(wanted.claim_id, outcome))

    def unanswered(state: State) -> Step:
        """Where every phone has died, there may be nobody who can say yes."""
        return settle("unanswered" if state.phones else "granted")(state)

    if _nobody_to_ask(state):
        return settle("granted")(state)
    asking = line("seat-wanted", name=wanted.player)
    consent = floor.yes_or_no(state, asking, settle("granted"), settle("denied"))
    consent = replace(consent, if_dropped=SettleClaim(wanted.claim_id, "unanswered"))
    consent = floor.lapsing(consent, state.settings.host.reminder_seconds, unanswered)
    return state.do(Hush(hold=True)).then(floor.interrupt, consent)
