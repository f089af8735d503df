"""How the listener waits for each kind of answer."""

from dataclasses import dataclass

from assistant.engine.question import Delivery
from assistant.hearing.audio import blocks
from assistant.hearing.decide.guess import PROBABLE, SURE
from assistant.hearing.front.lull import Quiet
from assistant.hearing.front.segmenter import LONGEST_GAP


@dataclass(frozen=True)
class Manner:
    longest_seconds: float = 2.4
    longest_gap: int = LONGEST_GAP
    # Multiplies the odds of an answer, where a mistake costs nothing or the host reads it back.
    leniency: float = 1.0
    sentences: bool = True
    # The chance, by the sound alone, without which it waits for the utterance to be over.
    before_its_end: float = PROBABLE
    # The table has been left to talk, so nothing is expected, and nothing is asked about.
    amid_talk: bool = False
    lull: Quiet | None = None


MANNERS = {
    Delivery.WORDS: Manner(),
    Delivery.SCREAM: Manner(5, leniency=20),
    Delivery.NEW_NAME: Manner(3, leniency=20, before_its_end=SURE),
    Delivery.LETTERS: Manner(10, blocks(1), leniency=20, sentences=False),
    Delivery.PRACTICE: Manner(leniency=20, sentences=False),
    Delivery.TALK: Manner(sentences=False, amid_talk=True, lull=Quiet(4, 2.5, 90)),
    Delivery.STORY: Manner(sentences=False, amid_talk=True, lull=Quiet(12, 15, 600)),
}
