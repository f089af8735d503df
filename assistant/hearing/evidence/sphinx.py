"""PocketSphinx with its built-in model: the fallback, for a quiet room."""

import math
from collections.abc import Sequence
from pathlib import Path

from pocketsphinx import Decoder, get_model_path

from assistant.engine.words import Name
from assistant.hearing.audio import Samples
from assistant.hearing.evidence.native_paths import reachable
from assistant.hearing.evidence.recogniser import (
    DecoderGrammar,
    Decodings,
    TimedWord,
    Tokens,
    Transcript,
    pcm,
)
from assistant.language.language import Language
from assistant.language.names import latin_words
from assistant.language.sounds import PHONES, Phones, pronounce

_FRAMES_A_SECOND = 100
# Brings its scores to about the range of Vosk's.
_SCALE = 80.0
# The chances of going round a search again.
_NEXT_SENTENCE = 0.01
_NEXT_PHONE = 1e-3


class SphinxRecogniser:
    name = "sphinx"

    def __init__(self, language: Language) -> None:
        self._names = language.names
        # With every state scored in every frame, the scores of two searches can be compared.
        with reachable(Path(get_model_path("en-us/en-us"))) as folder:
            self._decoder = Decoder(
                hmm=folder,
                lm=None,
                dict=None,
                loglevel="FATAL",
                compallsen=True,
                bestpath=False,
                cmn="batch",
                topn=2,
            )
        loop = [(0, 0, _NEXT_PHONE, self._token((phone,))) for phone in PHONES]
        self._add_search("phones", [*loop, (0, 1, 1.0)])

    def spellings(self, word: str | Name) -> Sequence[Tokens]:
        if isinstance(word, Name):
            ways = self._names.pronunciations(word)
        else:
            ways = pronounce(word) if word.isascii() else pronounce("".join(latin_words(word)))
        return [(self._token(way),) for way in ways]

    def knows(self, word: str) -> bool:
        return False

    def transcribe(self, sound: Samples, corpus: Sequence[str]) -> list[Transcript]:
        """It mishears too much to be trusted with sentences."""
        return []

    def phones(self, token: str) -> Phones:
        return tuple(token.upper().split("_"))

    def expect(self, grammars: Sequence[DecoderGrammar]) -> None:
        """Its searches are quick to make."""

    def hear(self, sound: Samples, grammars: Sequence[DecoderGrammar]) -> Decodings:
        everyday = next(iter(self._decode("phones", sound)), Transcript((), 0.0))
        return Decodings([self._match(sound, grammar) for grammar in grammars], everyday)

    def _match(self, sound: Samples, grammar: DecoderGrammar) -> list[Transcript]:
        total, states = sum(grammar.values()), 2
        arcs: list[tuple[object, ...]] = []
        for tokens, weight in grammar.items():
            path = [0, *range(states, states + len(tokens) - 1), 1]
            states += len(tokens) - 1
            for i, token in enumerate(tokens):
                arcs.append((path[i], path[i + 1], 1.0 if i else weight / total, token))
        self._add_search("question", [*arcs, (1, 0, _NEXT_SENTENCE)])
        tries = self._decode("question", sound)
        if tries and tries[0].tokens not in grammar:
            # A room's ring often passes for one more word, so try a single sentence too.
            self._add_search("question", arcs)
            tries += self._decode("question", sound)
        return tries

    def _token(self, phones: Phones) -> str:
        """A word is named after its phones, so nothing that a user typed reaches the library."""
        token = "_".join(phones).lower()
        if self._decoder.lookup_word(token) is None:
            self._decoder.add_word(token, " ".join(phones), False)
        return token

    def _add_search(self, name: str, arcs: Sequence[tuple[object, ...]]) -> None:
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, 0, 1, arcs))

    def _decode(self, search: str, sound: Samples) -> list[Transcript]:
        decoder = self._decoder
        decoder.activate_search(search)
        decoder.start_utt()
        decoder.process_raw(pcm(sound), full_utt=True)
        decoder.end_utt()
        if (best := decoder.hyp()) is None or best.score <= 0:
            return []
        words = tuple(
            TimedWord(
                part.word, part.start_frame / _FRAMES_A_SECOND, part.end_frame / _FRAMES_A_SECOND
            )
            for part in decoder.seg()
            if part.word[0].isalpha()
        )
        return [Transcript(words, _SCALE * math.log(best.score))]
