"""Hears an utterance again as a whole sentence, and gives the evidence for each thing it may mean.

The recogniser gets made-up sentences to learn the order of words from, beside the everyday words,
and the interpreter reads its best tries. Nothing is weighed here.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.audio import seconds
from assistant.hearing.evidence.grammar_pass import BEAM, Evidence, setting
from assistant.hearing.evidence.recogniser import Recogniser, Tokens, Transcript
from assistant.hearing.front.segmenter import LEAD_IN, Utterance
from assistant.hearing.models import Models
from assistant.language.examples import Example, examples, questions
from assistant.language.interpreter import Interpreter
from assistant.language.language import Language
from assistant.language.reading import Fit, Reading

_LONGEST_SECONDS = 4.0
# Anything fainter, or this far under the players, is most likely a swell in the babble.
_FAINTEST_DB, _UNDER_PLAYERS_DB = 14.0, 12.0
_MOST_MEANINGS, _WORDINGS_EACH = 4, 2
_NEAR, _LITTLE_REGRET, _WORDS_A_CUED_WORD = 2.5, 0.5, 1.5


@dataclass(frozen=True)
class SentenceCandidate:
    reading: Reading
    text: str
    evidence: Evidence

    @property
    def to_the_point(self) -> float:
        """Multiplies its odds. Any long run of talk has a cue somewhere in it."""
        reading, words = self.reading, len(self.text.split())
        is_answer = reading.phrase is not None and reading.phrase.role == "answer"
        if reading.gap or reading.fit >= (Fit.PLAIN if is_answer else Fit.WHOLE):
            return 1.0
        return min(1.0, _WORDS_A_CUED_WORD * reading.cued / words) ** 2

    @property
    def is_as_whisper_heard(self) -> bool:
        return self.evidence.get("whisper_mean_regret", math.inf) < _LITTLE_REGRET


@dataclass(frozen=True)
class _Try:
    heard: Transcript
    text: str
    reading: Reading


def may_be_a_sentence(said: Utterance) -> bool:
    near = said.snr_db > _FAINTEST_DB and said.under_players < _UNDER_PLAYERS_DB
    return near and said.length <= _LONGEST_SECONDS


class SentencePass:
    def __init__(self, question: Question, models: Models) -> None:
        self._question, self._models = question, models
        self.interpreter = Interpreter(question, models.language)

    def candidates(self, said: Utterance, quick: Mapping[Phrase, float]) -> list[SentenceCandidate]:
        """`quick` has the chances that the small grammar gave."""
        transcripts = self._models.recogniser.transcribe(said.cleaned, self._corpus)
        tries = [self._read(heard) for heard in transcripts]
        by_meaning: dict[object, list[_Try]] = {}
        for each in tries:
            # Almost any talk has a few small words among its poorer tries.
            far_behind = tries[0].heard.score - each.heard.score > _NEAR
            idle = each.reading.gap == "unfinished" and far_behind
            if each.reading.fit >= Fit.PARTIAL and not idle:
                by_meaning.setdefault(each.reading.meaning, []).append(each)
        rivals = list(by_meaning.values())[:_MOST_MEANINGS]
        found = [_candidate(ours, tries, said, quick, self._models.recogniser) for ours in rivals]
        if not (found and self._models.second_opinion):
            return found
        wordings = [[each.text for each in _likeliest(ours)] for ours in rivals]
        opinions = self._models.second_opinion.on_sentences(said, wordings, tries[0].text)
        return [
            replace(candidate, evidence={**candidate.evidence, **opinion})
            for candidate, opinion in zip(found, opinions, strict=True)
        ]

    def as_questions(self, said: Utterance) -> list[str]:
        """The recogniser's best tries, when it expects a question."""
        return [*map(self._text, self._models.recogniser.transcribe(said.cleaned, self._questions))]

    def _read(self, heard: Transcript) -> _Try:
        return _Try(heard, text := self._text(heard), self.interpreter.read(text))

    def _text(self, heard: Transcript) -> str:
        text = f" {' '.join(heard.tokens)} "
        for imitation, word in self._imitations:
            text = text.replace(f" {imitation} ", f" {word} ")
        return text.strip()

    @cached_property
    def _questions(self) -> tuple[str, ...]:
        models = self._models
        return _spelt_questions(
            models.language, models.recogniser, self._question.topics, self._names
        )

    @cached_property
    def _names(self) -> tuple[Name, ...]:
        words = (word for phrase in self._question.phrases for word in phrase.words)
        return tuple(dict.fromkeys(word for word in words if isinstance(word, Name)))

    @cached_property
    def _corpus(self) -> tuple[str, ...]:
        language, recogniser, phrases = (
            self._models.language,
            self._models.recogniser,
            self._question.phrases,
        )
        corrected = (p for p in phrases if p.role == "correction" and p.detail == "objecting")
        # What may be said in place of a name would crowd out "that's all of us".
        unlisted = self._question.unlisted * (self._question.delivery is Delivery.NEW_NAME)
        requests = [phrase for option in unlisted for phrase in option.phrases]
        answers = (
            *(phrase for phrase in self._question.answers if phrase not in requests),
            *(replace(p, words=p.words[p.lead :]) for p in corrected),
        )
        commands = (*(phrase for phrase in phrases if phrase.role == "command"), *requests)
        return (
            *_spelt(language, recogniser, "answer", answers, self._names),
            *_spelt(language, recogniser, "command", commands, self._names),
            *_spelt(language, recogniser, "aside", (), self._names),
            *filter(recogniser.knows, language.everyday_words),
        )

    @cached_property
    def _imitations(self) -> list[tuple[str, str]]:
        """What stands in for a word that the recogniser lacks, longest first."""
        words = {word for phrase in self._question.phrases for word in phrase.words}
        ordinary = self._models.language.cues.words | self._models.language.common_words
        pairs = (
            (" ".join(tokens), word.text if isinstance(word, Name) else word)
            for word in words
            for tokens in self._models.recogniser.spellings(word)
        )
        unlike = (pair for pair in pairs if pair[0] != pair[1] and pair[0] not in ordinary)
        return sorted(unlike, key=lambda pair: (-len(pair[0]), pair))


@lru_cache(maxsize=12)
def _spelt(
    language: Language,
    recogniser: Recogniser,
    kind: str,
    phrases: tuple[Phrase, ...],
    names: tuple[Name, ...],
) -> list[str]:
    """Only what the question itself has is worth imitating. Any other unknown word is left out."""
    ours = {*names, *(word for phrase in phrases for word in phrase.words)}
    return _in_tokens(examples(language, kind, phrases, names), ours, recogniser)


@lru_cache(maxsize=2)
def _spelt_questions(
    language: Language, recogniser: Recogniser, topics: tuple[str, ...], names: tuple[Name, ...]
) -> tuple[str, ...]:
    made_up = _in_tokens(questions(language, topics, names), {*names}, recogniser)
    return *made_up, *filter(recogniser.knows, language.everyday_words)


def _in_tokens(
    made_up: Iterable[Example], ours: set[str | Name], recogniser: Recogniser
) -> list[str]:
    def tokens(example: Example, turn: int) -> Iterator[str]:
        for word in example:
            if word in ours and (ways := recogniser.spellings(word)):
                yield from ways[turn % len(ways)]
            elif isinstance(word, str) and recogniser.knows(word):
                yield word

    spelt = (" ".join(tokens(example, turn)) for turn, example in enumerate(made_up))
    return list(filter(None, spelt))


def _likeliest(tries: Sequence[_Try]) -> list[_Try]:
    """Those that the interpreter wholly understands come first."""
    return sorted(tries, key=lambda each: each.reading.fit < Fit.PLAIN)[:_WORDINGS_EACH]


def _candidate(
    ours: Sequence[_Try],
    every: Sequence[_Try],
    said: Utterance,
    quick: Mapping[Phrase, float],
    recogniser: Recogniser,
) -> SentenceCandidate:
    best, top = _likeliest(ours)[0], every[0]
    reading, words = best.reading, best.heard.words
    role = reading.phrase.role if reading.phrase else None
    same = sum(chance for phrase, chance in quick.items() if phrase.meaning == reading.meaning)
    phones = _phones(best.heard.tokens, recogniser)
    evidence = {
        "behind": min(top.heard.score - best.heard.score, BEAM),
        "meaning_behind": min(top.heard.score - ours[0].heard.score, BEAM),
        "share": _weight(ours, top) / _weight(every, top),
        "share_of_tries": len(ours) / len(every),
        "tries": math.log(len(every)),
        "last_try_behind": min(top.heard.score - every[-1].heard.score, BEAM),
        "score_a_second": best.heard.score / seconds(len(said.snr_track)),
        "is_whole": reading.fit == Fit.WHOLE,
        "strange": reading.strange,
        "is_everyday": reading.everyday,
        "is_command": role == "command",
        "is_correction": role == "correction",
        "is_no_move": role is None,
        "words": len(words),
        "cued": reading.cued,
        "phones": math.log1p(phones),
        "seconds_a_phone": (words[-1].end - words[0].start) / max(phones, 1),
        "starts_after": words[0].start - seconds(LEAD_IN),
        "ends_before": seconds(LEAD_IN) + said.length - words[-1].end,
        "share_in_words": sum(word.end - word.start for word in words) / said.length,
        "quick_same": _log_odds(same),
        "quick_other": _log_odds(sum(quick.values()) - same),
    }
    return SentenceCandidate(reading, best.text, setting(said) | evidence)


def _weight(tries: Iterable[_Try], top: _Try) -> float:
    return sum(math.exp(each.heard.score - top.heard.score) for each in tries)


def _phones(tokens: Tokens, recogniser: Recogniser) -> int:
    return sum(len(recogniser.phones(token)) for token in tokens)


def _log_odds(chance: float) -> float:
    bounded = float(np.clip(chance, 0.002, 0.998))
    return math.log(bounded / (1 - bounded))
