"""The `deck` command, and the decks for an evening."""

import sys
from collections.abc import Iterable, Sequence

from assistant.commands.invocation import Invocation
from assistant.devices.terminal import print_line
from assistant.dialogue.state import Plan
from assistant.errors import UserError
from assistant.language.lines import Lines
from assistant.presenting.choices import TableChoices
from assistant.storage.decks.loading import Deck, load_deck
from assistant.storage.decks.passages import Passage
from assistant.user_text import quoted

_MOST_NOTES_ALOUD = 3
_MOST_LINES_ALOUD = 3
# Whatever is likeliest to be a lost or spoilt scene comes first. Each has a line "deck-REASON".
_ORDER = (
    *("damaged", "sheet", "table", "outside", "no-scene", "may-run-on", "heading", "repeat"),
    *("comment", "deleted", "margin", "columns", "keys", "markup"),
)
# These may be private, or mean nothing to the ear.
_NOT_READ_OUT = ("sheet", "comment", "deleted", "margin", "columns", "keys", "markup")


def run(how: Invocation) -> int:
    deck = load_deck(how.args.file, how.language.decks)
    for scene in deck.scenes:
        print_line(scene)
    for note in _notes(deck):
        print(_in_full(*note, how.language.lines), file=sys.stderr)
    return 0


def decks_for(
    how: Invocation, plan: Plan, own: Iterable[str] = ()
) -> tuple[dict[str, Sequence[str]], dict[str, list[str]]]:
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
        name
        for name in {*by_game.values(), *earlier, *own}
        if name is not None and name not in decks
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


def _notes(deck: Deck) -> list[tuple[str, list[Passage]]]:
    return sorted(deck.notes.items(), key=lambda note: _ORDER.index(note[0]))


def _report(deck: Deck, lines: Lines) -> list[str]:
    notes = [_aloud(*note, lines) for note in _notes(deck)]
    if more := len(notes[_MOST_NOTES_ALOUD:]):
        notes[_MOST_NOTES_ALOUD:] = [lines.text("deck-more", n=more)]
    return [lines.text("deck-size", n=len(deck.scenes)), *notes]


def _aloud(about: str, passages: list[Passage], lines: Lines) -> str:
    summary = _summary(about, passages, lines, _MOST_LINES_ALOUD)
    if about in _NOT_READ_OUT:
        return lines.text("deck-note", note=summary)
    return lines.text("deck-note-quoting", note=summary, text=quoted(passages[0].text))


def _in_full(about: str, passages: list[Passage], lines: Lines) -> str:
    texts = ", ".join(dict.fromkeys(f'"{each.text}"' for each in passages))
    return f"{_summary(about, passages, lines, len(passages))}: {texts}"


def _summary(about: str, passages: list[Passage], lines: Lines, most_lines: int) -> str:
    numbers = list(dict.fromkeys(str(each.line) for each in passages))
    if more := len(numbers[most_lines:]):
        numbers[most_lines:] = [lines.text("deck-more-lines", n=more)]
    place = lines.text("deck-lines", n=len(numbers), some=", ".join(numbers[:-1]), last=numbers[-1])
    sheets = list(dict.fromkeys(quoted(each.sheet) for each in passages))
    n = len(sheets if about == "sheet" else numbers)
    return lines.text(f"deck-{about}", n=n, lines=place, sheets=", ".join(sheets))
