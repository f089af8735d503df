"""Picks a wording for each of the host's lines, so that it teaches once and doesn't drone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.dialogue.effects import Caption, Effect, Say
from assistant.engine.chance import number
from assistant.language.lines import BRIEF, FIRST, LONG, PLAIN, REMINDER, Lines
from assistant.presenting.narration import Narration, Picture, Read, Settled, Tell, Unspoken
from assistant.settings.schema import HostSettings

# While the table is learning, a line has its long wording, and a lesson its reminder, so often.
_TIMES_WHILE_LEARNING = 2


@dataclass(frozen=True)
class Wording:
    """What the table has heard so far."""

    # The rules that everyone at the table has had explained.
    taught: frozenset[str] = frozenset()
    # Everyone has played this before, so questions are short from the start.
    practised: bool = False
    spoken_names: Mapping[str, str] = field(default_factory=dict)
    # For each line, how often it was said, and in which form the last time.
    uses: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    # Those who are new to this game, and the lines that each has had in its first wording.
    newcomers: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def for_newcomers(self, names: Iterable[str]) -> "Wording":
        newcomers = dict.fromkeys(names, frozenset[str]())
        return replace(self, newcomers=newcomers, uses={} if newcomers else self.uses)


def put_in_words(
    wording: Wording,
    acts: Iterable[Narration | Effect],
    lines: Lines,
    manner: HostSettings,
    seed: int,
    *,
    in_full: bool = False,
) -> tuple[Wording, list[Effect]]:
    effects: list[Effect] = []
    for act in acts:
        if isinstance(act, Read):
            said = (effect.text for effect in effects if isinstance(effect, Say))
            if not (act.unless_said and act.text in said):
                effects.append(Say(act.text, _for_the_voice(wording, act.text), act.kind))
        elif isinstance(act, Unspoken):
            effects.append(Caption(lines.render(act.line)))
        elif not isinstance(act, Tell):
            assert not isinstance(act, Picture | Settled), "a move's pictures become Show"
            effects.append(act)
        elif (form := _form(wording, act, lines, manner, seed, in_full)) is not None:
            text = lines.render(act.line, form)
            shown = lines.text("spoken-by", name=act.by.name, words=text) if act.by else text
            pitch = act.by.pitch if act.by else 1
            effects.append(Say(shown, _for_the_voice(wording, text), act.kind, pitch))
            wording = _after(wording, act, form)
    return wording, effects


def _after(wording: Wording, tell: Tell, form: str) -> Wording:
    id, newcomers = tell.line.id, dict(wording.newcomers)
    uses, _ = wording.uses.get(id, (0, PLAIN))
    taught = wording.taught | {id} if tell.when == "unless taught" else wording.taught
    if form == FIRST:
        newcomers[_addressee(tell)] |= {id}
    uses_now = {**wording.uses, id: (uses + 1, form)}
    return replace(wording, taught=taught, uses=uses_now, newcomers=newcomers)


def _form(
    wording: Wording, tell: Tell, lines: Lines, manner: HostSettings, seed: int, in_full: bool
) -> str | None:
    """None if the line is left out."""
    id, brief = tell.line.id, manner.talk == "brief"
    forms, (uses, last) = lines.forms(id), wording.uses.get(id, (0, PLAIN))
    learning = not (wording.practised or brief)
    if tell.when == "unless taught":
        if manner.teach and id not in wording.taught:
            return PLAIN
        due = manner.teach and learning and 0 < uses <= _TIMES_WHILE_LEARNING
        return REMINDER if due and REMINDER in forms else None
    if brief and tell.when == "unless brief":
        return None
    if brief and BRIEF in forms and not in_full:
        return BRIEF
    is_their_first = id not in wording.newcomers.get(_addressee(tell), [id])
    if FIRST in forms and is_their_first and learning and manner.teach and not in_full:
        return FIRST
    still_new = learning and FIRST not in forms and uses < _TIMES_WHILE_LEARNING
    if LONG in forms and (in_full or still_new or manner.talk == "chatty"):
        return LONG
    plain = [form for form in forms if form not in (FIRST, LONG, BRIEF)]
    fresh = [form for form in plain if form != last] or plain
    return fresh[number(seed, id, uses) % len(fresh)] if uses else PLAIN


def _addressee(tell: Tell) -> str:
    return str(tell.line.arguments.get("name", ""))


def _for_the_voice(wording: Wording, text: str) -> str:
    spoken = wording.spoken_names
    names = sorted((name for name in spoken if spoken[name] != name), key=len, reverse=True)
    if not names:
        return text
    either = "|".join(map(re.escape, names))
    return re.sub(rf"(?<!\w)({either})(?!\w)", lambda name: spoken[name[0]], text)
