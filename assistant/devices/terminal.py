"""Standard output: the host's words, and the options after each question."""

import os
import sys

from assistant.dialogue.effects import Ask


def print_line(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError:
        # Nobody is reading any more, but the table may still be listening.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Terminal:
    def __init__(self, *, lists_options: bool = True) -> None:
        self._lists_options = lists_options
        self._question_printed = False

    def said(self, text: str) -> None:
        print_line(text)
        self._question_printed = True

    def asked(self, ask: Ask) -> None:
        labels = [option.label for option in ask.question.options]
        # While the digits are secret keys, they answer no other question.
        if ask.question.sealed or not ask.secret_keys:
            labels = [f"{number}: {label}" for number, label in enumerate(labels, start=1)]
        if self._lists_options and self._question_printed:
            print_line(", ".join(labels))
        self._question_printed = False
