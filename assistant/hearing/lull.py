"""Tells when a table that was left to talk has finished."""

from assistant.hearing.audio import blocks

# The party across the room seldom swells this far over the floor, and never for long.
_TALK_DB, _SHORTEST = 13.0, blocks(0.08)
# Whoever was asked needs a moment to think. Once someone has spoken, a shorter quiet will do.
_TO_BEGIN, _TO_GO_ON, _LONGEST = blocks(4), blocks(2.5), blocks(90)


class Lull:
    def __init__(self) -> None:
        self._now = self._loud_for = 0
        self._due = _TO_BEGIN

    def has_come(self, height: float) -> bool:
        """For each block, with its decibels over the floor. True just once."""
        if self._now >= self._due:
            return False
        self._now += 1
        self._loud_for = self._loud_for + 1 if height > _TALK_DB else 0
        if self._loud_for >= _SHORTEST:
            self._due = min(max(self._due, self._now + _TO_GO_ON), _LONGEST)
        return self._now == self._due
