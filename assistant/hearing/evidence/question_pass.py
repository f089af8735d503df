"""Hears a question to the host, which may be in any words.

Whisper writes the sound down, and the recogniser tries the words of the topics, some of which
Whisper seldom expects. Whisper then says how well each of these wordings fits the sound.
"""

from collections.abc import Iterator

from assistant.engine.words import QUESTION
from assistant.hearing.events import Candidate, Features
from assistant.hearing.evidence.corpus import Corpus
from assistant.hearing.evidence.grammar_pass import with_features
from assistant.hearing.evidence.sentence_pass import as_a_candidate
from assistant.hearing.evidence.whisper.features import Opinion
from assistant.hearing.front.clip import Clip
from assistant.language.interpreter import Interpreter
from assistant.language.reading import Fit, Reading
from assistant.language.topics import Topics

_WORDS_OF_AN_OPENING = 3
_MOST_TRIES = 8


class QuestionPass:
    def __init__(self, corpus: Corpus, interpreter: Interpreter, topics: Topics) -> None:
        self._corpus, self._interpreter, self._topics = corpus, interpreter, topics
        self._telling = {QUESTION, *topics.commands}

    def candidates(
        self, clip: Clip, whisper: Opinion, *, expected: bool
    ) -> tuple[list[Candidate], Features]:
        """With features of the whole utterance. Writing takes time, so what neither starts like a
        question nor was `expected` is left after its first words."""
        writing, topics = whisper.writing(), self._topics
        opening, is_all = _opening(writing)
        starts_so = topics.may_start_so(self._interpreter.sentence(opening))
        if not (opening and (is_all or starts_so or expected)):
            return [], {"whisper_wrote_nothing": not opening}
        *_, written = opening, *writing
        sentence, own = self._interpreter.sentence(written), self._interpreter.read(written)
        asks = topics.opens_as_a_question(sentence)
        features = {
            "whisper_wrote_all": True,
            "whisper_word_count": len(written.split()),
            "whisper_starts_so": starts_so,
            "whisper_asks": asks,
            "whisper_asks_a_person": asks and topics.is_for_a_person(sentence),
            "whisper_only_mentions": own.fit == Fit.FAINT,
        }
        is_a_move = own.fit >= Fit.PLAIN and not self._tells(own)
        worth_trying = " " in written and (starts_so or expected) and not is_a_move
        tries = self._corpus.as_questions(clip)[:_MOST_TRIES] if worth_trying else []
        return self._by_topic(whisper, written, own, tries), features

    def _by_topic(
        self, whisper: Opinion, written: str, own: Reading, tries: list[str]
    ) -> list[Candidate]:
        readings = {text: self._interpreter.read(text) for text in tries if " " in text}
        readings = {text: reading for text, reading in readings.items() if self._tells(reading)}
        if own.fit >= Fit.PARTIAL or self._tells(own):
            readings[written] = own
        regrets, found = whisper.regrets([*readings]), dict[object, list[Candidate]]()
        for text in sorted(readings, key=regrets.__getitem__):
            reading = readings[text]
            features = {
                "share": reading.share or reading.cued / len(text.split()),
                "regret": regrets[text],
                "regret_behind": regrets[text] - min(regrets.values()),
                "is_as_written": text == written,
                "better_tries": tries.index(text) if text in tries else 0,
                "opens": self._topics.opens_as_a_question(self._interpreter.sentence(text)),
                "has_no_topic": bool(reading.phrase and not reading.phrase.detail),
            }
            candidate = as_a_candidate(text, reading, features)
            found.setdefault(candidate.key, []).append(candidate)
        return [with_features(ours[0], {"wordings": len(ours)}) for ours in found.values()]

    def _tells(self, reading: Reading) -> bool:
        """Whether the host would only tell something in reply."""
        phrase = reading.phrase
        if not (phrase and phrase.value in self._telling):
            return False
        return phrase.value == QUESTION or reading.fit >= Fit.PLAIN


def _opening(writing: Iterator[str]) -> tuple[str, bool]:
    """The first few words, and whether they are all that there is."""
    text = ""
    for text in writing:
        if len(text.split()) == _WORDS_OF_AN_OPENING:
            return text, False
    return text, True
