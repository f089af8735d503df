"""The doctor's test of the microphone: it asks for a word, and listens as in play."""

import queue
from typing import Literal

import numpy as np

from assistant.engine.question import Question
from assistant.hearing.audio import Samples, blocks
from assistant.hearing.listener import Listener
from assistant.hearing.models import Models

Outcome = Literal["word", "sound", "hiss", "zeros"]
Blocks = queue.SimpleQueue[tuple[Samples, Samples]]

_SECONDS = 5
_STALLED_SECONDS = 2
# A steady hiss never swells this far over its own quiet moments.
_SWELL = 10 ** (10 / 10)


def listen_for_hello(heard: Blocks, models: Models | None) -> Outcome:
    """`heard` has filled since before the word was asked for, so the host's voice is known."""
    listener, powers = Listener(models) if models else None, []
    if listener and models:
        listener.ask(Question("hello", None, models.language.options("hello"), lenient=True))
    for _ in range(heard.qsize() + blocks(_SECONDS)):
        try:
            microphone, played = heard.get(timeout=_STALLED_SECONDS)
        except queue.Empty:
            break
        powers.append(float(microphone.var()))
        if listener and any(decision.phrase for decision in listener.feed(microphone, played)):
            return "word"
    if not any(powers):
        return "zeros"
    smooth = np.convolve(powers, np.ones(blocks(0.1)), "same")
    return "sound" if smooth.max() > _SWELL * np.percentile(smooth, 25) else "hiss"
