"""The `hear` command: a recording through the listener of live play."""

import json
from collections.abc import Sequence
from pathlib import Path

from assistant.hearing.audio import seconds
from assistant.hearing.listener import Listener
from assistant.hearing.recognisers import Ears
from assistant.language.grammar import standard_question
from assistant.language.phrases import Decision, Name
from assistant.storage.recordings import read_blocks


def hear(path: Path, kind: str, names: Sequence[Name], ears: Ears) -> None:
    listener = Listener(ears)
    listener.ask(standard_question(kind, names))
    consumed = 0
    for consumed, block in enumerate(read_blocks(path), 1):
        _print(listener.feed(block), consumed)
    _print(listener.finish(), consumed)


def _print(decisions: list[Decision], consumed: int) -> None:
    for decision in decisions:
        if phrase := decision.phrase:
            line = {"at": seconds(consumed), "verdict": decision.verdict, "value": phrase.value}
            print(json.dumps(line), flush=True)
