"""Vosk, given only grammars that cannot crash it."""

import json
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

import numpy as np

from assistant.engine.words import Name
from assistant.hearing.audio import RATE, Samples
from assistant.hearing.evidence.recogniser import (
    DecoderGrammar,
    Decodings,
    TimedWord,
    Tokens,
    Transcript,
    pcm,
)
from assistant.hearing.evidence.soundalikes import sound_alikes
from assistant.language.language import Language
from assistant.language.names import latin_words, written_words
from assistant.language.sounds import Phones, looked_up, pronounce

_UNKNOWN = "[unk]"
# How many transcripts a decoder gives.
_TRIES = 12
_TRIES_AT_A_SENTENCE = 20
# A decoder keeps every part of its graph that it has met, so it is replaced now and then.
_LIFETIME = 300 * RATE
_HISS = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
_side_by_side = ThreadPoolExecutor(2, "vosk")


class VoskRecogniser:
    name = "vosk"

    def __init__(self, model: Any, language: Language) -> None:
        self._model, self._language = model, language
        self._spelt: dict[str | Name, Sequence[Tokens]] = {}
        self._lately_used = lru_cache(maxsize=4)(self._warmed_up)
        self._for_sentences = lru_cache(maxsize=3)(
            partial(_Decoder, model, tries=_TRIES_AT_A_SENTENCE)
        )
        everyday = filter(self.knows, (*language.everyday_words, *language.hearing_hints["rhymes"]))
        self._everyday = _Decoder(model, [*everyday, _UNKNOWN], 1)

    def spellings(self, word: str | Name) -> Sequence[Tokens]:
        if word not in self._spelt:
            found = self._spell_name(word) if isinstance(word, Name) else self._spell_word(word)
            self._spelt[word] = tuple(dict.fromkeys(found))
        return self._spelt[word]

    def phones(self, token: str) -> Phones:
        return next(iter(pronounce(token)), ())

    def expect(self, grammars: Sequence[DecoderGrammar]) -> None:
        for grammar in grammars:
            self._lately_used(_sentences(grammar))

    def hear(self, sound: Samples, grammars: Sequence[DecoderGrammar]) -> Decodings:
        """Side by side, since the table is waiting. Equal grammars would share a decoder."""
        decoders = [self._lately_used(_sentences(grammar)).result() for grammar in grammars]
        tries = {d: _side_by_side.submit(d.decode, sound) for d in dict.fromkeys(decoders)}
        everyday = next(iter(self._everyday.decode(sound)), Transcript((), 0.0))
        return Decodings([tries[decoder].result() for decoder in decoders], everyday)

    def transcribe(self, sound: Samples, corpus: Sequence[str]) -> list[Transcript]:
        return self._for_sentences(tuple(corpus)).decode(sound)

    def _warmed_up(self, sentences: Sequence[str]) -> "Future[_Decoder]":
        """A decoder builds its graph as it goes, so it is quicker the second time."""

        def make() -> _Decoder:
            decoder = _Decoder(self._model, sentences, _TRIES)
            decoder.decode(_HISS)
            return decoder

        return _side_by_side.submit(make)

    def knows(self, word: str) -> bool:
        plain = word.isascii() and word.replace("'", "").isalpha()
        return plain and self._model.vosk_model_find_word(word) >= 0

    def _spell_word(self, word: str) -> list[Tokens]:
        alike = self._language.hearing_hints["sound-alikes"].get(word, ())
        listed = [tuple(text.split()) for text in (word, *alike)]
        known = [tokens for tokens in listed if tokens and all(map(self.knows, tokens))]
        return known or self._imitate(pronounce("".join(latin_words(word))))

    def _spell_name(self, name: Name) -> list[Tokens]:
        written, names = written_words(name), self._language.names
        if not all(map(self.knows, written)):
            return self._imitate(names.pronunciations(name))
        if not names.respelling_of(name):
            return [written]
        usual = looked_up(written[0]) if len(written) == 1 else ()
        unusual = [way for way in names.pronunciations(name) if way not in usual]
        return [written, *self._imitate(unusual)]

    def _imitate(self, ways: Sequence[Phones]) -> list[Tokens]:
        return [run for way in ways for run in sound_alikes(way, self.knows, 2)]


def _sentences(grammar: DecoderGrammar) -> tuple[str, ...]:
    return tuple(" ".join(tokens) for tokens, weight in grammar.items() for _ in range(weight))


class _Decoder:
    def __init__(self, model: Any, sentences: Sequence[str], tries: int) -> None:
        self._model, self._tries = model, tries
        # An empty grammar would crash the process.
        self._grammar = json.dumps(sentences or [_UNKNOWN])
        self._renew()

    def _renew(self) -> None:
        """SetGrammar leaks, and macOS lacks it, so each grammar has a recogniser of its own."""
        import vosk

        self._vosk = vosk.KaldiRecognizer(self._model, RATE, self._grammar)
        self._vosk.SetMaxAlternatives(self._tries)
        self._vosk.SetWords(True)
        # Vosk times its words from the first sound that it ever had.
        self._samples_fed = 0

    def decode(self, sound: Samples) -> list[Transcript]:
        if self._samples_fed > _LIFETIME:
            self._renew()
        began = self._samples_fed / RATE
        self._samples_fed += len(sound)
        self._vosk.AcceptWaveform(pcm(sound))
        return [
            Transcript(
                tuple(
                    TimedWord(word["word"], word["start"] - began, word["end"] - began)
                    for word in heard.get("result", ())
                    if word["word"] != _UNKNOWN
                ),
                heard["confidence"],
            )
            for heard in json.loads(self._vosk.FinalResult()).get("alternatives", ())
        ]
