"""Whisper's features for the recogniser's candidates.

It knows all of English, and so tells a phrase from talk that only sounds like it.
"""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from assistant.engine.words import Name
from assistant.hearing.audio import BLOCK, RATE, blocks
from assistant.hearing.events import Candidate
from assistant.hearing.evidence.earlier_answers import Embedding
from assistant.hearing.evidence.grammar_pass import against_rivals, with_features
from assistant.hearing.evidence.recogniser import Tokens
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.evidence.whisper.model import TextScore, Whisper, by_position
from assistant.hearing.evidence.whisper.tokens import in_prose
from assistant.hearing.front.clip import LEAD_IN, Clip
from assistant.language.names import written_words

# How much of the lead-in Whisper doesn't get.
_SKIPPED = blocks(0.1)
# How far an embedding reaches past an utterance's ends, for its soft sounds.
_SOFT_START = blocks(0.04)
_SOFT_END = blocks(0.08)
_MOST_REMEMBERED = 2000
_encoder_thread = ThreadPoolExecutor(1, "whisper")


class SecondOpinion:
    def __init__(self, whisper: Whisper) -> None:
        self.whisper = whisper
        hiss = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
        self._hiss = whisper.encode(hiss)
        self._on_hiss: dict[str, TextScore] = {}

    def on(self, clip: Clip) -> "Opinion":
        return Opinion(self, clip)

    def by_chance(self, texts: Sequence[str]) -> dict[str, TextScore]:
        """A rare word is unlikely whatever was said. Its score on a hiss shows by how much."""
        if len(self._on_hiss) > _MOST_REMEMBERED:
            self._on_hiss.clear()
        if new := [text for text in texts if text not in self._on_hiss]:
            self._on_hiss |= self.whisper.scores(self._hiss, new)[0]
        return self._on_hiss


class Opinion:
    """On one clip. It is encoded on another thread, beside the recogniser's work."""

    def __init__(self, source: SecondOpinion, clip: Clip) -> None:
        self._source, self._whisper, self._said = source, source.whisper, clip.utterance
        sound = clip.sound[_SKIPPED * BLOCK :]
        self._encoding = _encoder_thread.submit(self._whisper.encode, sound)

    def wait(self) -> None:
        """Raises the encoder's error, if it had one, whether or not its work is needed."""
        self._encoding.result()

    def embedding(self) -> Embedding:
        start = LEAD_IN - _SKIPPED
        end = start + self._said.end - self._said.start
        sounds = by_position(self._encoding.result())[start - _SOFT_START : end + _SOFT_END]
        return np.asarray(sounds / np.linalg.norm(sounds, axis=1, keepdims=True), np.float16)

    def added_to(
        self, rivals: list[Candidate], overheard: Tokens, vocabulary: Vocabulary
    ) -> list[Candidate]:
        if not rivals:
            return []
        spellings = [_spellings(candidate, vocabulary) for candidate in rivals]
        texts = [text for ways in spellings for text in ways]
        everyday = _sentence(overheard or ("oh",))
        scores, no_speech = self._scores([*texts, everyday])
        on_hiss = self._source.by_chance(texts)

        def features(ways: list[str]) -> dict[str, float]:
            best = max((scores[way] for way in ways), key=_whole)
            words, by_chance = (
                float(np.logaddexp.reduce([each[way].words for way in ways]))
                for each in (scores, on_hiss)
            )
            return {
                "whisper_words": words,
                "whisper_log": -math.log(0.1 - min(words, 0)),
                "whisper_ending": best.ending,
                "whisper_regret": math.log1p(best.worst_regret),
                "whisper_instead": best.instead,
                "whisper_by_chance": by_chance,
                "whisper_gain": words - by_chance,
                "whisper_over_everyday": words - scores[everyday].words,
                "whisper_everyday": scores[everyday].words,
                "whisper_no_speech": no_speech,
            }

        heard_twice = [*map(with_features, rivals, map(features, spellings))]
        return against_rivals(heard_twice, whisper_words=10, whisper_gain=10)

    def writing(self) -> Iterator[str]:
        return self._whisper.writing(self._encoding.result())

    def regrets(self, texts: Sequence[str]) -> dict[str, float]:
        """How far each text's pieces and ending lie under Whisper's own choice, on average."""
        prose = {text: in_prose(text) for text in texts}
        scores = self._scores([*prose.values()])[0] if texts else {}
        ours = {text: scores[written] for text, written in prose.items()}
        return {text: each.mean_regret - each.ending / each.pieces for text, each in ours.items()}

    def on_sentences(
        self, wordings: Sequence[Sequence[str]], likeliest: str
    ) -> list[dict[str, float]]:
        """For each meaning's wordings. `likeliest` is the recogniser's own best try."""
        texts = [[in_prose(text) for text in ways] for ways in (*wordings, [likeliest])]
        scores, no_speech = self._scores([text for ways in texts for text in ways])
        *bests, top = (max((scores[text] for text in ways), key=_whole) for ways in texts)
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

    def _scores(self, texts: Sequence[str]) -> tuple[dict[str, TextScore], float]:
        return self._whisper.scores(self._encoding.result(), texts)


def _whole(score: TextScore) -> float:
    return score.words + score.ending


def _spellings(candidate: Candidate, vocabulary: Vocabulary) -> list[str]:
    """As it was heard, as it is written, as a name's owner says it, in its usual wording, and as
    any word that sounds just the same ("role" for "roll")."""
    assert candidate.phrase
    words, usual = candidate.phrase.words, vocabulary.usual(candidate.phrase).words
    said = [Name(w.said_like) if isinstance(w, Name) and w.said_like else w for w in words]
    written = _sentence(words)
    ways = _sentence(candidate.text.split()), written, _sentence(said), _sentence(usual)
    alike = (_sentence([word]) for word in vocabulary.written_alike(written.lower()))
    return list(dict.fromkeys((*ways, *alike)))


def _sentence(words: Sequence[str | Name]) -> str:
    text = " ".join(" ".join(written_words(w)).title() if isinstance(w, Name) else w for w in words)
    return text[:1].upper() + text[1:]
