"""Tells when a table that was left to talk has finished."""

from assistant.hearing.audio import blocks

# The party across the room seldom swells this far over the floor, and never for this long.
_TALK_DB = 13.0
_SHORTEST_TALK = blocks(0.08)


class Lull:
    def __init__(self, before_talk: float, after_talk: float, longest_wait: float) -> None:
        """In seconds. Whoever was asked needs a moment to think before they begin."""
        self._now = self._loud_for = 0
        self._due, self._to_go_on = blocks(before_talk), blocks(after_talk)
        self._longest = blocks(longest_wait)
        self.heard_talk = False

    def has_come(self, snr_db: float) -> bool:
        """For each block, with its decibels over the floor. True just once."""
        if self._now >= self._due:
            return False
        self._now += 1
        self._loud_for = self._loud_for + 1 if snr_db > _TALK_DB else 0
        if self._loud_for >= _SHORTEST_TALK:
            self._due = min(max(self._due, self._now + self._to_go_on), self._longest)
            self.heard_talk = True
        return self._now == self._due
