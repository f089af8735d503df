"""Vosk, given only grammars that cannot crash it."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from assistant.hearing.audio import RATE, Samples
from assistant.hearing.decoding import Grammar, Tokens, Transcript, Word, decoys, pcm
from assistant.hearing.soundalikes import respellings, sound_alikes
from assistant.language.names import latin_words, pronunciations, written_words
from assistant.language.phrases import Name
from assistant.language.sounds import Phones, looked_up, pronounce

_UNKNOWN = "[unk]"
_TRIES = 12


class VoskRecogniser:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._spelt: dict[str | Name, Sequence[Tokens]] = {}

    def spellings(self, word: str | Name) -> Sequence[Tokens]:
        if word not in self._spelt:
            found = self._spell_name(word) if isinstance(word, Name) else self._spell_word(word)
            self._spelt[word] = tuple(dict.fromkeys(found))
        return self._spelt[word]

    def match(self, sound: Samples, grammar: Grammar) -> list[Transcript]:
        sentences = [" ".join(tokens) for tokens, weight in grammar.items() for _ in range(weight)]
        return _decode(self._decoder(sentences, _TRIES), sound)

    def overhear(self, sound: Samples) -> Transcript:
        return next(iter(_decode(self._everyday, sound)), Transcript((), 0.0))

    @cached_property
    def _everyday(self) -> Any:
        return self._decoder([word for word in decoys() if self._knows(word)], 1)

    def _decoder(self, sentences: list[str], tries: int) -> Any:
        import vosk

        # SetGrammar leaks, and macOS lacks it. The unknown word keeps a grammar from being empty.
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps([*sentences, _UNKNOWN]))
        decoder.SetMaxAlternatives(tries)
        decoder.SetWords(True)
        return decoder

    def _knows(self, word: str) -> bool:
        plain = word.isascii() and word.replace("'", "").isalpha()
        return plain and self._model.vosk_model_find_word(word) >= 0

    def _spell_word(self, word: str) -> list[Tokens]:
        listed = [(word,), *(tuple(text.split()) for text in respellings().get(word, ()))]
        known = [tokens for tokens in listed if all(map(self._knows, tokens))]
        return known or self._imitate(pronounce("".join(latin_words(word))))

    def _spell_name(self, name: Name) -> list[Tokens]:
        written, ways = written_words(name), pronunciations(name)
        if not all(map(self._knows, written)):
            return self._imitate(ways)
        usual = looked_up(written[0]) if len(written) == 1 else ()
        return [written, *self._imitate([way for way in ways if way not in usual])]

    def _imitate(self, ways: Sequence[Phones]) -> list[Tokens]:
        return [run for way in ways for run in sound_alikes(way, self._knows, 2)]


def _decode(decoder: Any, sound: Samples) -> list[Transcript]:
    decoder.AcceptWaveform(pcm(sound))
    return [
        Transcript(
            tuple(
                Word(word["word"], word["start"], word["end"])
                for word in heard.get("result", ())
                if word["word"] != _UNKNOWN
            ),
            heard["confidence"],
        )
        for heard in json.loads(decoder.FinalResult()).get("alternatives", ())
    ]
