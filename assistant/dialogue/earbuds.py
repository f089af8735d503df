"""Code words that let a player say a secret aloud."""

from collections import deque
from dataclasses import replace
from random import SystemRandom

from assistant.dialogue.query import Query
from assistant.folders import ENGLISH
from assistant.games.do_not_disturb import CHOICES
from assistant.language import grammar, lines
from assistant.language.phrases import Phrase

# How many of a player's last words are kept out of their next three.
_RESTED = 6


class CodeWords:
    def __init__(self) -> None:
        self._groups: list[list[str]] = grammar.read_data(ENGLISH / "cast.yaml")["code-words"]
        # Never the game's seed: anyone who knew that could work out the words.
        self._random = SystemRandom()
        self._words: dict[str, dict[str, str]] = {}
        self._recent: dict[str, deque[str]] = {}

    def forget(self) -> None:
        """After a reveal or an undo, the table knows something about the old words."""
        self._words.clear()

    def _of(self, player: str) -> dict[str, str]:
        if player not in self._words:
            recent = self._recent.setdefault(player, deque(maxlen=_RESTED))
            groups = ([word for word in group if word not in recent] for group in self._groups)
            words = [self._random.choice(group) for group in groups]
            self._random.shuffle(words)
            recent.extend(words)
            self._words[player] = dict(zip(CHOICES, words, strict=True))
        return self._words[player]

    def whisper(self, player: str, chosen: str | None) -> str:
        """The words, and afterwards a private read-back, so that a mishearing can be undone."""
        if chosen:
            return lines.render(
                "whisper-chosen", {"choice": lines.render(f"label-choice-{chosen}")}
            )
        return lines.render("whisper-words", self._of(player))

    def listen_for(self, query: Query, player: str) -> None:
        words = self._of(player)
        query.options = [
            replace(option, phrases=(Phrase((words[option.value],), option.value),))
            for option in query.options
        ]
