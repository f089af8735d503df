"""The page's part in the conversation: opening and closing it, and phones that come and go."""

from dataclasses import replace

from assistant.dialogue.asking import floor
from assistant.dialogue.effects import ClosePage, Hush, OpenPage, SettleClaim
from assistant.dialogue.inputs import PageOpened, PhoneSeen, SeatWanted
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import line
from assistant.presenting.narration import say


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
    return floor.close(replace(state, after_page=go)).do(OpenPage(state.settings.page.port, phones))


def opened(state: State, page: PageOpened) -> Step:
    go, state = state.after_page, replace(state, page=page if page.url else None, after_page=None)
    return (say_address(state) if state.page else Step(state)).then(go or Step)


def say_address(state: State) -> Step:
    if not state.page:
        return state.do(say("no-page"))
    if not state.page.code:
        return state.do(say("table-view-at", address=state.page.url))
    address = state.page.join_url.removeprefix("http://").rstrip("/")
    return state.do(say("join-at", address=address, code=" ".join(state.page.code)))


def phone_seen(state: State, seen: PhoneSeen) -> Step:
    phones = {name: phone for name, phone in state.phones.items() if name != seen.player}
    if seen.phone is not None:
        phones[seen.player] = seen.phone
    return Step(replace(state, phones=phones))


def ask_consent(state: State, wanted: SeatWanted) -> Step:
    def grant(state: State) -> Step:
        return state.do(SettleClaim(wanted.claim_id, granted=True))

    def refuse(state: State) -> Step:
        return state.do(SettleClaim(wanted.claim_id, granted=False))

    asking = floor.yes_or_no(state, line("seat-wanted", name=wanted.player), grant, refuse)
    asking = floor.lapsing(asking, state.settings.host.reminder_seconds, refuse)
    return state.do(Hush(hold=True)).then(floor.interrupt, asking)
