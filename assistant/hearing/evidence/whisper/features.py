"""What Whisper makes of the recogniser's candidates. It knows all of English, and so tells a phrase
from talk that only sounds like it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from anyascii import anyascii

from assistant.engine.words import Name
from assistant.hearing.audio import BLOCK, RATE, blocks
from assistant.hearing.evidence.earlier_answers import Embedding
from assistant.hearing.evidence.grammar_pass import Candidate, against_rivals
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.evidence.whisper.model import Encoded, TextScore, Whisper, by_position
from assistant.hearing.front.segmenter import LEAD_IN, Utterance
from assistant.language.grammar import DIGITS
from assistant.language.names import written_words
from assistant.language.sentence import words_of

_SKIPPED, _SOFT_START, _SOFT_END = blocks(0.1), blocks(0.04), blocks(0.08)
_MOST_REMEMBERED = 2000
_NUMERALS = {word: str(digit) for digit, word in enumerate(DIGITS)}


class SecondOpinion:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        # A rare word is unlikely whatever was said. Its fit to a hiss shows by how much.
        hiss = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
        self._hiss = whisper.encode(hiss, np.zeros_like(hiss))
        self._to_hiss: dict[str, TextScore] = {}
        # An utterance may be heard as a phrase, as a sentence and as a name.
        self._latest: tuple[Utterance, Encoded] | None = None

    def listen(self, said: Utterance) -> Encoded:
        """The slow part, which needs no candidates and so can run beside the recogniser."""
        if not (self._latest and self._latest[0] is said):
            self._latest = said, self._whisper.encode(said.sound[_SKIPPED * BLOCK :], said.earlier)
        return self._latest[1]

    def embedding(self, said: Utterance) -> Embedding:
        start = LEAD_IN - _SKIPPED
        end = start + said.end - said.start
        sounds = by_position(self.listen(said))[start - _SOFT_START : end + _SOFT_END]
        return np.asarray(sounds / np.linalg.norm(sounds, axis=1, keepdims=True), np.float16)

    def added_to(
        self, rivals: list[Candidate], heard: Encoded, vocabulary: Vocabulary
    ) -> list[Candidate]:
        spellings = [_spellings(candidate, vocabulary) for candidate in rivals]
        texts = [text for ways in spellings for text in ways]
        everyday = _sentence(rivals[0].overheard or ("oh",))
        fits, no_speech = self._whisper.scores(heard, [*texts, everyday])
        if len(self._to_hiss) > _MOST_REMEMBERED:
            self._to_hiss.clear()
        if new := [text for text in texts if text not in self._to_hiss]:
            self._to_hiss |= self._whisper.scores(self._hiss, new)[0]

        def opinion(ways: list[str]) -> dict[str, float]:
            best = max((fits[way] for way in ways), key=lambda fit: fit.words + fit.ending)
            words, by_chance = (
                float(np.logaddexp.reduce([scores[way].words for way in ways]))
                for scores in (fits, self._to_hiss)
            )
            return {
                "whisper_words": words,
                "whisper_log": -math.log(0.1 - min(words, 0)),
                "whisper_ending": best.ending,
                "whisper_regret": math.log1p(best.worst_regret),
                "whisper_instead": best.instead,
                "whisper_by_chance": by_chance,
                "whisper_gain": words - by_chance,
                "whisper_over_everyday": words - fits[everyday].words,
                "whisper_everyday": fits[everyday].words,
                "whisper_no_speech": no_speech,
            }

        heard_twice = [
            replace(candidate, evidence={**candidate.evidence, **opinion(ways)})
            for candidate, ways in zip(rivals, spellings, strict=True)
        ]
        return against_rivals(heard_twice, whisper_words=10, whisper_gain=10)

    def writing(self, said: Utterance, after: Sequence[str]) -> Iterator[str]:
        """With so short a sound it often starts over, and is stopped there."""
        for text in self._whisper.writing(self.listen(said), after):
            words = words_of(text)
            if len(words) > 3 and words[-2:] == words[:2]:
                yield text.rsplit(maxsplit=2)[0]
                return
            yield text

    def regrets(self, said: Utterance, texts: Sequence[str]) -> dict[str, float]:
        """How far each text's pieces and ending lie under Whisper's own choice, on average."""
        prose = {text: _in_prose(text) for text in texts}
        fits = self._whisper.scores(self.listen(said), [*prose.values()])[0] if texts else {}
        ours = {text: fits[written] for text, written in prose.items()}
        return {text: fit.mean_regret - fit.ending / fit.pieces for text, fit in ours.items()}

    def on_sentences(
        self, said: Utterance, wordings: Sequence[Sequence[str]], likeliest: str
    ) -> list[dict[str, float]]:
        """For each meaning's wordings. `likeliest` is the recogniser's own best try."""
        texts = [[_in_prose(text) for text in ways] for ways in (*wordings, [likeliest])]
        fits, no_speech = self._whisper.scores(self.listen(said), [t for ts in texts for t in ts])
        *bests, top = (max((fits[t] for t in ways), key=_whole) for ways in texts)
        return [
            {
                "whisper_log": -math.log(0.1 - min(best.words, 0)),
                "whisper_a_piece": best.words / best.pieces,
                "whisper_ending": best.ending,
                "whisper_regret": math.log1p(best.worst_regret),
                "whisper_mean_regret": math.log1p(best.mean_regret),
                "whisper_instead": best.instead,
                "whisper_over_likeliest": _whole(best) - _whole(top),
                "whisper_lead": min(
                    [10, *(_whole(best) - _whole(b) for b in bests if b is not best)]
                ),
                "whisper_no_speech": no_speech,
            }
            for best in bests
        ]


def _whole(fit: TextScore) -> float:
    return fit.words + fit.ending


def _in_prose(text: str) -> str:
    return _sentence(re.sub(r"\bi\b", "I", anyascii(text) or "oh").split())


def _spellings(candidate: Candidate, vocabulary: Vocabulary) -> list[str]:
    """As it was heard, as it is written, in its usual wording, as a numeral, and as any word that
    sounds just the same ("role" for "roll")."""
    written = _sentence(candidate.phrase.words)
    usual = _sentence(vocabulary.usual(candidate.phrase).words)
    lower = written.lower()
    ways = [_sentence(candidate.heard), written, lower, usual, _NUMERALS.get(lower, lower)]
    alike = (_sentence([word]) for word in vocabulary.written_alike(lower))
    return list(dict.fromkeys((*ways, *alike)))


def _sentence(words: Sequence[str | Name]) -> str:
    text = " ".join(" ".join(written_words(w)).title() if isinstance(w, Name) else w for w in words)
    return text[:1].upper() + text[1:]
