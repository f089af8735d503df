"""Hears an utterance as any run of the cues' words, and has the interpreter read the best tries."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from assistant.engine.question import Question
from assistant.hearing.audio import seconds
from assistant.hearing.events import Candidate, Features
from assistant.hearing.evidence.corpus import Corpus
from assistant.hearing.evidence.grammar_pass import BEAM, with_features
from assistant.hearing.evidence.recogniser import Transcript
from assistant.hearing.evidence.whisper.features import Opinion
from assistant.hearing.front.clip import LEAD_IN, Clip
from assistant.language.interpreter import Interpreter
from assistant.language.reading import Fit, Reading

_MOST_MEANINGS = 4
_WORDINGS_EACH = 2


@dataclass(frozen=True)
class _Try:
    heard: Transcript
    text: str
    reading: Reading


def as_a_candidate(text: str, reading: Reading, features: Features) -> Candidate:
    words = len(text.split())
    of_the_reading = {
        "is_whole": reading.fit == Fit.WHOLE,
        "is_partial": reading.fit < Fit.PLAIN,
        "is_everyday": reading.everyday,
        "is_unfinished": reading.gap == "unfinished",
        "strange": reading.strange,
        "words": words,
        "cued": reading.cued,
        "share_cued": reading.cued / words if words else 0,
    }
    return Candidate(
        reading.phrase,
        text,
        {**features, **of_the_reading},
        reading.gap,
        is_sentence=True,
        is_partial=reading.fit < Fit.PLAIN,
        is_everyday=reading.everyday,
    )


class SentencePass:
    def __init__(self, question: Question, corpus: Corpus, interpreter: Interpreter) -> None:
        self._corpus, self._interpreter = corpus, interpreter
        self._an_answer = next((phrase.text for phrase in question.answers), "")

    def candidates(self, clip: Clip, whisper: Opinion | None) -> list[Candidate]:
        tries = [
            _Try(heard, text, self._interpreter.read(text))
            for heard, text in self._corpus.as_sentences(clip)
        ]
        by_meaning: dict[object, list[_Try]] = {}
        for each in tries:
            if each.reading.fit >= Fit.PARTIAL:
                by_meaning.setdefault(each.reading.meaning, []).append(each)
        rivals = list(by_meaning.values())[:_MOST_MEANINGS]
        found = [self._candidate(ours, tries, clip) for ours in rivals]
        if not (found and whisper):
            return found
        wordings = [[each.text for each in _likeliest(ours)] for ours in rivals]
        return [*map(with_features, found, whisper.on_sentences(wordings, tries[0].text))]

    def _candidate(self, ours: Sequence[_Try], every: Sequence[_Try], clip: Clip) -> Candidate:
        best, top, length = _likeliest(ours)[0], every[0], clip.utterance.length
        words = best.heard.words
        phones = sum(len(self._corpus.recogniser.phones(token)) for token in best.heard.tokens)
        features = {
            "behind": min(top.heard.score - best.heard.score, BEAM),
            "meaning_behind": min(top.heard.score - ours[0].heard.score, BEAM),
            "share": _weight(ours, top) / _weight(every, top),
            "share_of_tries": len(ours) / len(every),
            "tries": math.log(len(every)),
            "last_try_behind": min(top.heard.score - every[-1].heard.score, BEAM),
            "score_a_second": best.heard.score / seconds(len(clip.snr_track)),
            "phones": math.log1p(phones),
            "seconds_a_phone": (words[-1].end - words[0].start) / max(phones, 1),
            "starts_after": words[0].start - seconds(LEAD_IN),
            "ends_before": seconds(LEAD_IN) + length - words[-1].end,
            "share_in_words": sum(word.end - word.start for word in words) / length,
        }
        candidate = as_a_candidate(best.text, best.reading, features)
        if best.reading.gap != "unfinished":
            return candidate
        finished = self._interpreter.read(f"{best.text} {self._an_answer}")
        return replace(candidate, denies=finished.gap == "denied")


def _likeliest(tries: Sequence[_Try]) -> list[_Try]:
    """Those that the interpreter wholly understands come first."""
    return sorted(tries, key=lambda each: each.reading.fit < Fit.PLAIN)[:_WORDINGS_EACH]


def _weight(tries: Iterable[_Try], top: _Try) -> float:
    return sum(math.exp(each.heard.score - top.heard.score) for each in tries)
