"""Finds what was remarkable in how answers sounded. It never touches a score."""

import statistics
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.engine.words import Measured

# Against the player's own usual answer, since one seat is nearer the microphone than another.
_MIGHTY_DB = 6
_TINY_DB = -8
_ANSWERS_TO_GO_BY = 2
_LOUDER_DB = 3
# No word that is simply said is held this long. A record must be beaten by a share that one hears.
_DRAWN_OUT_SECONDS = 0.6
_LONGER = 1.15
# So many spoken answers go by between two remarks.
_APART = 6

Kind = Literal["mighty", "tiny", "longest", "louder"]


@dataclass(frozen=True)
class Spoken:
    # How many moves had been made, with this one.
    move: int
    # None for a chorus.
    seat: int | None
    value: str
    sound: Measured


@dataclass(frozen=True)
class Feat:
    kind: Kind
    answer: Spoken


def feats(answers: Sequence[Spoken], performed: Collection[str]) -> Iterator[Feat]:
    """Now and then, among the answers whose values are `performed`."""
    last = -_APART
    for at, answer in enumerate(answers):
        due = answer.value in performed and at - last >= _APART
        if due and (kind := _kind(answer, answers[:at])):
            last = at
            yield Feat(kind, answer)


def _kind(answer: Spoken, earlier: Sequence[Spoken]) -> Kind | None:
    sound, alike = answer.sound, [each for each in earlier if each.value == answer.value]
    if answer.seat is None:
        last = [each.sound.decibels for each in alike if each.seat is None][-1:]
        return "louder" if last and sound.decibels >= last[0] + _LOUDER_DB else None
    if sound.seconds >= max([_DRAWN_OUT_SECONDS, *(_LONGER * e.sound.seconds for e in alike)]):
        return "longest"
    own = [each.sound.decibels for each in earlier if each.seat == answer.seat]
    if len(own) < _ANSWERS_TO_GO_BY:
        return None
    above = sound.decibels - statistics.median(own)
    return "mighty" if above >= _MIGHTY_DB else "tiny" if above <= _TINY_DB else None
