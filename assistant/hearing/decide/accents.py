"""What a practice has shown of how this table says its answers."""

from assistant.engine.words import Meaning, Phrase

# A word that was practised should seem this likely, and its odds are raised by at most so much.
_WANTED, _MOST = 0.9, 4.0


class Accents:
    def __init__(self) -> None:
        self._odds: dict[Meaning, float] = {}

    def learn(self, meaning: Meaning, chance: float) -> None:
        """A player was told to say it, and by the sound alone it had that chance."""
        short_by = _WANTED / (1 - _WANTED) * (1 - chance) / max(chance, 1e-3)
        self._odds[meaning] = min(max(short_by, self._odds.get(meaning, 1)), _MOST)

    def odds(self, phrase: Phrase) -> float:
        return self._odds.get(phrase.meaning, 1)
