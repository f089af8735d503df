"""Who gets in: the right code earns a token, and the token is good for the evening."""

import secrets
import time
from collections.abc import Callable, Container

from assistant.web import limits
from assistant.web.limits import Limiter


class Refused(Exception):
    """Its text is a word that the page explains: code, wrong, wait or full."""


class Gate:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.code = "".join(secrets.choice("0123456789") for _ in range(limits.CODE_DIGITS))
        self._tokens: list[str] = []
        self._wrong_each = Limiter(limits.WRONG_CODES_EACH, clock)
        self._wrong_in_all = Limiter(limits.WRONG_CODES_IN_ALL, clock)

    def admit(self, address: str, token: str, code: str, seated: Container[str]) -> str:
        """The visitor's token: the one shown if it is ours, or else a new one for the code."""
        if any(_same(token, known) for known in self._tokens):
            return token
        self._check(address, code)
        if len(self._tokens) >= limits.TOKENS:
            self._tokens.remove(next(old for old in self._tokens if old not in seated))
        self._tokens.append(secrets.token_urlsafe(24))
        return self._tokens[-1]

    def _check(self, address: str, code: str) -> None:
        if not code:
            raise Refused("code")
        # The right code waits too, or the refusal would tell a guesser which one it is.
        if self._wrong_each.spent(address) or self._wrong_in_all.spent():
            raise Refused("wait")
        if not _same(code, self.code):
            self._wrong_each.count(address)
            self._wrong_in_all.count()
            raise Refused("wrong")


def _same(shown: str, secret: str) -> bool:
    return shown.isascii() and secrets.compare_digest(shown, secret)
