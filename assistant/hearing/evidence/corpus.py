"""Made-up sentences from which the recogniser learns the order of words, and decoding with them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.evidence.recogniser import Recogniser, Transcript
from assistant.hearing.front.clip import Clip
from assistant.language.examples import Example, examples, questions
from assistant.language.language import Language


class Corpus:
    def __init__(self, question: Question, recogniser: Recogniser, language: Language) -> None:
        self._question, self.recogniser, self._language = question, recogniser, language

    def as_sentences(self, clip: Clip) -> list[tuple[Transcript, str]]:
        """The recogniser's best tries, with their texts, when it expects an answer or a command."""
        tries = self.recogniser.transcribe(clip.cleaned, self._sentences)
        return [(heard, self._text(heard)) for heard in tries]

    def as_questions(self, clip: Clip) -> list[str]:
        """The same, when it expects a question."""
        return [*map(self._text, self.recogniser.transcribe(clip.cleaned, self._questions))]

    def _text(self, heard: Transcript) -> str:
        text = f" {' '.join(heard.tokens)} "
        for imitation, word in self._imitations:
            text = text.replace(f" {imitation} ", f" {word} ")
        return text.strip()

    @cached_property
    def _questions(self) -> tuple[str, ...]:
        return _spelt_questions(self._language, self.recogniser, self._question.topics, self._names)

    @cached_property
    def _names(self) -> tuple[Name, ...]:
        words = (word for phrase in self._question.phrases for word in phrase.words)
        return tuple(dict.fromkeys(word for word in words if isinstance(word, Name)))

    @cached_property
    def _sentences(self) -> tuple[str, ...]:
        language, recogniser, phrases = self._language, self.recogniser, self._question.phrases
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
        ordinary = self._language.cues.words | self._language.common_words
        pairs = (
            (" ".join(tokens), word.text if isinstance(word, Name) else word)
            for word in words
            for tokens in self.recogniser.spellings(word)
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
