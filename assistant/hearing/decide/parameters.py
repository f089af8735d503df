"""Every number that was set by hand to choose what is heard and what is done about it.

The chances at which a phrase is taken or asked about follow from the costs. How much the context
counts is fitted, and is in the weights file. The constants of signal processing stand beside their
filters in `front/`.
"""

from dataclasses import dataclass

from assistant.engine.question import Delivery


@dataclass(frozen=True)
class Costs:
    """What each outcome costs the table. A right answer that is taken at once costs nothing."""

    # "Was that splash?", whether or not it was.
    question: float = 1.0
    # An answer that gets no reply.
    silence: float = 3.0
    # A move that nobody made.
    wrong_move: float = 3.7
    # A reply that nobody asked for. The host checks any command that could do harm.
    needless_reply: float = 2.7
    # A wrong "roll", or a wrong name, which is read back anyway.
    harmless_move: float = 0.4
    # The quarter of a second that it takes to hear an utterance out.
    delay: float = 0.3

    @property
    def sure_chance(self) -> float:
        """From here on, the risk in taking a guess is less than the cost of hearing more."""
        return 1 - self.delay / self.wrong_move

    @property
    def likely_chance(self) -> float:
        """From here on, the risk in taking a guess is less than the cost of asking about it."""
        return 1 - self.question / self.wrong_move


@dataclass(frozen=True)
class Parameters:
    costs: Costs = Costs()

    # Seconds of quiet before a sure phrase is taken. The gaps within a word are shorter.
    wait_to_take: float = 0.12
    # Seconds of quiet before the host asks. A correction that comes sooner is the speaker's own.
    wait_to_ask: float = 0.56
    # Seconds of quiet that end someone's turn to speak, and come before "I missed that". Word by
    # word, people pause for less. A word after twice as long was said to the host.
    turn_gap: float = 1.0
    # Seconds after a phrase within which "the door" or "never mind" still belongs to it.
    phrase_gap: float = 1.3
    # Seconds after "I'd never..." within which an answer is its end.
    denial_gap: float = 2.0

    # Most answers come within the first of these seconds. By the second, the table has moved on,
    # from a question or from a remark.
    attentive_seconds: float = 10.0
    late_seconds: float = 30.0

    # A voice at the table stands this many decibels over the noise.
    near_db: float = 18.0
    # Seconds that a word or two lasts at most. Anything longer is a sentence or a laugh.
    brief_seconds: float = 1.0

    # Nats by which Whisper expects more words after a short form, if it is the start of talk.
    goes_on: float = 2.0
    # A wording is disputed if Vosk gives it less than a clear lead over an everyday word, and
    # Whisper prefers a firm choice of its own by more than `disputed`. All three are in nats.
    clear_lead: float = 5.0
    firm_choice: float = -1.0
    disputed: float = 1.0
    # The context adds at most these log-odds to one, in a silent room and in a loud one. It shows
    # that the host is being spoken to, but "blink" comes after a hush just as "clink" does.
    most_from_context: tuple[float, float] = (-0.7, 3.5)

    # Under this chance by the sound alone, slowing down is not worth its time.
    faint_chance: float = 0.02
    # Both models know unhurried grown-ups best, so a doubtful sound is slowed by this factor.
    slowing: float = 1.2
    # Seconds. No wording of the grammar is longer than the first, and no sentence than the second.
    longest_phrase: float = 2.4
    longest_sentence: float = 4.0
    # Seconds. Anything longer is nearly always talk, and is heard only once it is over.
    longest_at_a_pause: float = 1.6
    # Seconds. Anything shorter is no question, withdrawal or scream.
    shortest_sentence: float = 0.45
    # A sound less far over the noise, or further under the players, gets no sentence pass.
    audible_db: float = 14.0

    # A word that broke into talk with this chance was somebody's own, whatever it was.
    clear_break_in: float = 0.85

    # Multiplies the odds that two voices differ. They do so four times as often in a duel as in
    # the network's mixtures, and in a voice that it has never met it overlooks the softer word.
    differing_odds: float = 6.0

    # No recogniser was trained on screams, so one counts by this share of the microphone's limit.
    scream_peak: float = 0.8
    # Whisper's mean regret over "never mind", in nats. A laugh or a mumble can have as little as 2.
    withdrawal_regret: float = 1.6
    # A word that sounded doubtful in the practice gets up to this many times the odds.
    most_practice_odds: float = 4.0


DEFAULTS = Parameters()


@dataclass(frozen=True)
class Manner:
    """How the listener waits for one kind of answer."""

    # Whole sentences are heard, and not only the grammar's wordings.
    sentences: bool = True
    # It is one voice and one phrase, which may be picked out of other talk.
    over_talk: bool = True
    # A wrong answer does no harm, or is read back.
    harmless: bool = False
    # Seconds that an answer may last, and of the pause that ends it, where they aren't the usual.
    longest_seconds: float | None = None
    longest_gap: float | None = None
    # The table has been left to talk, so nothing is expected and nothing is asked about. These are
    # the seconds of quiet that end the wait before any talk and after some, and the longest wait.
    lull: tuple[float, float, float] | None = None


MANNERS = {
    Delivery.WORDS: Manner(),
    Delivery.DUET: Manner(over_talk=False),
    Delivery.SCREAM: Manner(over_talk=False, harmless=True, longest_seconds=5),
    Delivery.NEW_NAME: Manner(harmless=True, longest_seconds=3),
    Delivery.LETTERS: Manner(
        sentences=False, over_talk=False, harmless=True, longest_seconds=10, longest_gap=1
    ),
    Delivery.PRACTICE: Manner(sentences=False, harmless=True),
    Delivery.TALK: Manner(sentences=False, lull=(4, 2.5, 90)),
    Delivery.STORY: Manner(sentences=False, lull=(12, 15, 600)),
}
