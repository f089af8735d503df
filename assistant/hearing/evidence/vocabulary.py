"""A question's phrases as a recogniser's grammar, and its transcripts as phrases again."""

from collections.abc import Sequence
from itertools import islice, product, takewhile

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.evidence.recogniser import Recogniser, Tokens
from assistant.language.language import Language

_MOST_SPELLINGS = 8
# Most of what is said to the host is an answer: this many shares go to answers, one to each other.
_ANSWER_SHARES = 120


class Vocabulary:
    def __init__(self, question: Question, recogniser: Recogniser, language: Language) -> None:
        self.recogniser, self._language = recogniser, language
        self._spelling = question.delivery is Delivery.LETTERS
        self._phrases: dict[Tokens, Phrase] = {}
        for phrase in sorted(question.phrases, key=lambda phrase: phrase.role != "answer"):
            for tokens in self._spell(phrase.words):
                self._phrases.setdefault(tokens, phrase)
        self._before, self._after = self._padding("before"), self._padding("after")
        if question.delivery is Delivery.NEW_NAME:
            self._before += self._padding("before-a-name")
        answers = [tokens for tokens, phrase in self._phrases.items() if phrase.role == "answer"]
        self.answers = dict.fromkeys(answers, max(1, _ANSWER_SHARES // max(1, len(answers))))
        others = dict.fromkeys([*self._before, *self._after, *self._phrases], 1)
        self.everything = others | self.answers
        # Answers get a grammar of their own too, as in noise they are lost among many commands.
        self.grammars = list(filter(None, (self.answers, self.everything)))

    def read(self, tokens: Tokens) -> Phrase | None:
        """The phrase that these words say, with any padding around it."""
        if phrase := self._phrases.get(tokens) or self._run_of_answers(tokens):
            return phrase
        shorter = [tokens[len(pad) :] for pad in self._before if tokens[: len(pad)] == pad]
        shorter += [tokens[: -len(pad)] for pad in self._after if tokens[-len(pad) :] == pad]
        return next(filter(None, map(self.read, shorter)), None)

    def is_seldom_said(self, phrase: Phrase) -> bool:
        return phrase.words[-1] in self._language.hearing_hints["seldom-said"]

    def is_denial(self, word: str) -> bool:
        return word in self._language.hearing_hints["denials"]

    def written_alike(self, word: str) -> list[str]:
        return list(self._language.hearing_hints["written-alike"].get(word, ()))

    def usual(self, phrase: Phrase) -> Phrase:
        """The phrase itself or, for a rare wording such as "yep", the first one: "yes"."""
        first = next((p for p in self._phrases.values() if p.meaning == phrase.meaning), phrase)
        return first if self.is_seldom_said(phrase) else phrase

    def words_after(self, phrase: Phrase) -> list[str | Name]:
        """What longer wordings go on with: "the door", after "shut"."""
        last = phrase.words[-1]
        alike = (p.words for p in self._phrases.values() if p.meaning == phrase.meaning)
        rests = (takewhile(lambda w: w != last, words[::-1]) for words in alike if last in words)
        return list(dict.fromkeys(word for rest in rests for word in rest))

    def _run_of_answers(self, tokens: Tokens) -> Phrase | None:
        """Letters in a row, or one answer said again and again."""
        run: list[Phrase] = []
        while tokens:
            length = next((n for n in range(len(tokens), 0, -1) if tokens[:n] in self._phrases), 0)
            if not length or self._phrases[tokens[:length]].role != "answer":
                return None
            run.append(self._phrases[tokens[:length]])
            tokens = tokens[length:]
        if run and self._spelling:
            if any(len(phrase.value) > 1 for phrase in run):
                return None
            words = tuple(word for phrase in run for word in phrase.words)
            return Phrase(words, "".join(phrase.value for phrase in run))
        return run[0] if len({phrase.value for phrase in run}) == 1 else None

    def _padding(self, place: str) -> list[Tokens]:
        wordings = self._language.grammar.wordings("padding", place)
        return [tokens for words in wordings for tokens in self._spell(words)]

    def _spell(self, words: Sequence[str | Name]) -> list[Tokens]:
        ways = product(*map(self.recogniser.spellings, words))
        return [sum(way, ()) for way in islice(ways, _MOST_SPELLINGS) if way]
