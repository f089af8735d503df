"""The values that the listener's stages pass on: frozen, with no audio, and good as JSON.

Times count 20 ms blocks since listening began. A `Decision` is in `engine/words.py`, since the
dialogue takes it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from assistant.engine.question import Delivery
from assistant.engine.words import QUESTION, Decision, Gap, Phrase
from assistant.hearing.audio import seconds

# Raise it when a feature is added, removed or measured differently, and then fit again.
EVIDENCE_VERSION = 3

Features = Mapping[str, float]


@dataclass(frozen=True)
class BreakIn:
    """How a voice stood out from the talk that it broke into."""

    # That it was another voice at all.
    chance: float
    over_talk_db: float


@dataclass(frozen=True)
class Utterance:
    """A stretch of speech, at a pause in it or at its end."""

    start: int
    end: int
    offered_at: int
    # The quiet since its end is long enough for it to be over.
    is_final: bool
    # Its peak over the room's noise, and on the microphone's own scale.
    snr_db: float
    level_db: float
    # Seconds since anything nearly as loud.
    quiet_before: float
    # How far it lies under the loudest sound of the two seconds before it.
    under_last_words_db: float = 0.0
    # How far it lies under this table's usual answer, once that is known.
    under_answers_db: float | None = None
    # The largest sample, where 1 is the microphone's limit.
    peak: float = 0.0
    # The longest stretch in which it stayed near its peak.
    held_seconds: float = 0.0
    # It is what followed something that was taken, with no real pause: "splash, no wait, clink".
    trailing: bool = False
    # The host was still speaking when it ended.
    over_host: bool = False
    # Seconds since the host's voice last reached the microphone.
    since_host: float = 60.0
    # It is the host's own voice, or can't be told from it.
    is_echo: bool = False
    # It was found amid other talk, which has been turned down in its sound and its levels.
    break_in: BreakIn | None = None

    @property
    def length(self) -> float:
        return seconds(self.end - self.start)

    @property
    def under_players_db(self) -> float:
        return max(self.under_last_words_db, self.under_answers_db or 0.0)


@dataclass(frozen=True)
class Candidate:
    """One thing that an utterance may have meant, as one pass heard it."""

    # None for a sentence that settles nothing, and `gap` then says why.
    phrase: Phrase | None
    text: str
    features: Features = field(default_factory=dict)
    gap: Gap | None = None
    # It was heard in a whole sentence, and not as one of the grammar's wordings.
    is_sentence: bool = False
    # The sentence has words that the interpreter can't place.
    is_partial: bool = False
    # People say this to each other too: "okay", "what?"
    is_everyday: bool = False
    # An unfinished sentence that would deny an answer after it: "I'd never".
    denies: bool = False
    # More may follow that changes it, as after a letter or "no".
    may_go_on: bool = False
    # What its longer wordings go on with: "the door", after "shut".
    rest: tuple[str, ...] = ()
    # What the practice has shown: this table's way of saying it deserves so many times the odds.
    practice_odds: float = 1.0

    @property
    def key(self) -> object:
        """The same for every wording. Questions differ by their topic."""
        if not self.phrase:
            return self.gap
        return self.phrase.meaning, self.phrase.detail if self.is_question else ""

    @property
    def is_answer(self) -> bool:
        return self.phrase is not None and self.phrase.role == "answer"

    @property
    def is_correction(self) -> bool:
        return self.phrase is not None and self.phrase.role == "correction"

    @property
    def is_question(self) -> bool:
        return self.phrase is not None and self.phrase.value == QUESTION

    @property
    def is_a_request(self) -> bool:
        """A question or a command, in the speaker's own words."""
        return self.is_sentence and not (self.is_answer or self.is_correction)


Candidates = tuple[Candidate, ...]

# An answer in one voice, where two should be.
ONE_VOICE = Candidate(None, "", gap="alone")


@dataclass(frozen=True)
class Evidence:
    """All that the speech models made of an utterance. A pass that wasn't run is None."""

    utterance: Utterance
    # Of the utterance as a whole.
    features: Features = field(default_factory=dict)
    grammar: Candidates | None = None
    slowed: Candidates | None = None
    sentences: Candidates | None = None
    questions: Candidates | None = None
    # Where two people are to answer at once. It is empty until the utterance is over.
    duet: Candidates | None = None
    # A scream, or a name that the host has never met. No network knows these.
    scream: Candidate | None = None
    new_name: Candidate | None = None
    # How badly "never mind" and the like fit it, if it came just after an answer.
    withdrawal_regret: float | None = None
    type: Literal["evidence"] = "evidence"

    @property
    def at(self) -> int:
        return self.utterance.offered_at

    @property
    def is_a_duet(self) -> bool:
        """More likely than not, it was the answers' words, from two voices or from one."""
        return sum(candidate.features["chance"] for candidate in self.duet or ()) > 0.5

    @property
    def has_slow_passes(self) -> bool:
        return any(each is not None for each in (self.slowed, self.sentences, self.questions))


@dataclass(frozen=True)
class Prompt:
    """What the policy needs to know of a question that has just been put."""

    at: int = 0
    question_id: int = 0
    kind: str = ""
    # The values of its answers.
    answers: tuple[str, ...] = ()
    delivery: Delivery = Delivery.WORDS
    lenient: bool = False
    sealed: bool = False
    type: Literal["prompt"] = "prompt"


@dataclass(frozen=True)
class Resumed:
    """The last utterance has gone on after its pause, or somebody else has spoken."""

    at: int
    type: Literal["resumed"] = "resumed"


@dataclass(frozen=True)
class Tick:
    at: int


@dataclass(frozen=True)
class Scored:
    """Each meaning's candidate, with its log-odds against "none of them" by the sound alone."""

    evidence: Evidence
    log_odds: tuple[tuple[Candidate, float], ...]

    @property
    def at(self) -> int:
        return self.evidence.at


@dataclass(frozen=True)
class Guess:
    """The chance of each candidate once the context is counted, likeliest first."""

    evidence: Evidence
    chances: tuple[tuple[Candidate, float], ...] = ()

    @property
    def utterance(self) -> Utterance:
        return self.evidence.utterance

    @property
    def no_move(self) -> Candidate | None:
        """The sentence that settles nothing, if it more likely than not was one."""
        ours = [(candidate, chance) for candidate, chance in self.chances if candidate.gap]
        return ours[0][0] if sum(chance for _, chance in ours) > 0.5 else None

    @property
    def best(self) -> Candidate | None:
        """The likeliest phrase."""
        phrases = (candidate for candidate, _ in self.chances if candidate.phrase)
        return None if self.no_move else next(phrases, None)

    @property
    def chance(self) -> float:
        """That the best is right. A question counts with those on other topics."""
        if not (best := self.best):
            return 0.0
        return sum(p for c, p in self.chances if c is best or (best.is_question and c.is_question))

    @property
    def addressed(self) -> float:
        """The chance that any of the phrases was said."""
        return sum(chance for candidate, chance in self.chances if candidate.phrase)

    @property
    def unfinished(self) -> float:
        """The chance that the speaker has only paused for thought."""
        return sum(chance for candidate, chance in self.chances if candidate.gap == "unfinished")


@dataclass(frozen=True)
class Outcome:
    """A decision, with all that led to it."""

    at: int
    decision: Decision
    prompt: Prompt
    guess: Guess
    # It was so likely that it may be learnt from.
    is_sure: bool = False
