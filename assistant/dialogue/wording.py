"""Picks a wording for each of the host's lines, so that it teaches once and doesn't drone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.dialogue.effects import Effect, Say
from assistant.engine.chance import number
from assistant.language.lines import BRIEF, LONG, PLAIN, Lines
from assistant.presenting.narration import Narration, Picture, Read, Tell
from assistant.settings.schema import HostSettings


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
        elif not isinstance(act, Tell):
            assert not isinstance(act, Picture), "a move's pictures become Show as it is made"
            effects.append(act)
        elif _is_wanted(act, wording, manner):
            id = act.line.id
            form = _form(wording, id, lines.forms(id), manner, seed, in_full)
            text = lines.render(act.line, form)
            shown = lines.text("spoken-by", name=act.by.name, words=text) if act.by else text
            pitch = act.by.pitch if act.by else 1
            effects.append(Say(shown, _for_the_voice(wording, text), act.kind, pitch))
            wording = _after(wording, act, form)
    return wording, effects


def _is_wanted(tell: Tell, wording: Wording, manner: HostSettings) -> bool:
    if tell.when == "unless taught":
        return manner.teach and tell.line.id not in wording.taught
    return tell.when == "always" or manner.talk != "brief"


def _after(wording: Wording, tell: Tell, form: str) -> Wording:
    id = tell.line.id
    uses, _ = wording.uses.get(id, (0, PLAIN))
    taught = wording.taught | {id} if tell.when == "unless taught" else wording.taught
    return replace(wording, taught=taught, uses={**wording.uses, id: (uses + 1, form)})


def _form(
    wording: Wording, id: str, forms: list[str], manner: HostSettings, seed: int, in_full: bool
) -> str:
    uses, last = wording.uses.get(id, (0, PLAIN))
    if BRIEF in forms and manner.talk == "brief" and not in_full:
        return BRIEF
    learning = not (wording.practised or uses) and manner.talk != "brief"
    if LONG in forms and (in_full or learning or manner.talk == "chatty"):
        return LONG
    if not uses:
        return PLAIN
    plain = [form for form in forms if form not in (LONG, BRIEF)]
    fresh = [form for form in plain if form != last] or plain
    return fresh[number(seed, id, uses) % len(fresh)]


def _for_the_voice(wording: Wording, text: str) -> str:
    spoken = wording.spoken_names
    names = sorted((name for name in spoken if spoken[name] != name), key=len, reverse=True)
    if not names:
        return text
    either = "|".join(map(re.escape, names))
    return re.sub(rf"(?<!\w)({either})(?!\w)", lambda name: spoken[name[0]], text)
