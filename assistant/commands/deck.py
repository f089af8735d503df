"""The `deck` command, and the decks for an evening."""

import sys
from collections.abc import Sequence

from assistant.commands.invocation import Invocation
from assistant.devices.terminal import print_line
from assistant.dialogue.state import Plan
from assistant.errors import UserError
from assistant.language.lines import Lines
from assistant.presenting.choices import TableChoices
from assistant.storage.decks.loading import Deck, load_deck
from assistant.user_text import quoted

_MOST_NOTES_ALOUD = 3


def run(how: Invocation) -> int:
    deck = load_deck(how.args.file, how.language.decks)
    for scene in deck.scenes:
        print_line(scene)
    for note in _notes(deck, how.language.lines):
        print(note, file=sys.stderr)
    return 0


def decks_for(how: Invocation, plan: Plan) -> tuple[dict[str, Sequence[str]], dict[str, list[str]]]:
    """Every deck that the evening may come to, and what is to be said when one is first used."""
    shipped, lines = how.language.decks, how.language.lines
    decks: dict[str, Sequence[str]] = dict(shipped)
    reports: dict[str, list[str]] = {}
    by_game = {
        n: game.choices_for(how.settings, plan.choices).deck for n, game in how.games.items()
    }
    offered = [plan.unfinished] if plan.unfinished else []
    saves = [*offered, *(each.match for each in plan.shelf)]
    earlier = {d for s in saves for d in (s.deck or None, TableChoices.from_record(s.table).deck)}
    # Only a deck that was asked for by name, or whose game was, is worth stopping for.
    needed = () if plan.resume_at_once else (plan.choices.deck, by_game.get(plan.game or ""))
    for name in (
        name for name in {*by_game.values(), *earlier} if name is not None and name not in decks
    ):
        try:
            deck = load_deck(name, shipped)
        except UserError as error:
            if name in needed:
                raise
            # A game that nobody has asked for must not hide that the settings' deck is gone.
            sources = offered if name in by_game.values() else saves
            its_own = next((sorted(set(s.scenes)) for s in sources if s.deck == name), [])
            decks[name] = its_own or decks["family"]
            reports[name] = [] if its_own else [str(error), lines.text("deck-replaced")]
        else:
            decks[name] = deck.scenes
            reports[name] = [] if deck.scenes in shipped.values() else _report(deck, lines)
    return decks, reports


def _report(deck: Deck, lines: Lines) -> list[str]:
    notes = _notes(deck, lines)
    if more := len(notes[_MOST_NOTES_ALOUD:]):
        notes[_MOST_NOTES_ALOUD:] = [lines.text("deck-more", n=more)]
    return [lines.text("deck-size", n=len(deck.scenes)), *notes]


def _notes(deck: Deck, lines: Lines) -> list[str]:
    return [
        lines.text(f"deck-{about}", line=str(n), text=quoted(text)) for about, n, text in deck.notes
    ]
