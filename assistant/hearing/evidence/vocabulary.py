"""A question's phrases as a recogniser's grammar, and its transcripts as phrases again."""

from collections.abc import Sequence
from itertools import islice, product, takewhile

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.evidence.recogniser import Recogniser, Tokens
from assistant.language.language import Language
from assistant.language.sounds import Phones, unlikeness

_MOST_SPELLINGS = 8
# Most of what is said to the host is an answer: this many shares go to answers, one to each other.
_ANSWER_SHARES = 120


class Vocabulary:
    def __init__(self, question: Question, recogniser: Recogniser, language: Language) -> None:
        self.recogniser, self._language = recogniser, language
        self._spelling = question.delivery is Delivery.LETTERS
        self._phrases: dict[Tokens, Phrase] = {}
        # People often answer "Was that clink?" with "splash".
        usual = question.delivery is Delivery.WORDS and not question.is_yes_or_no
        self._not_offered = {p for option in question.unlisted * usual for p in option.phrases}
        correcting = any(phrase.role == "correction" for phrase in question.also_heard)
        self._objections = (
            language.grammar.wordings("correction", "objecting") if correcting else ()
        )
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

    def is_not_offered(self, phrase: Phrase) -> bool:
        return phrase in self._not_offered

    def likeness_to_an_answer(self, phrase: Phrase) -> float:
        """From 0 to 1, for a command of one word: "rules" is much like "roll"."""
        if phrase.role != "command" or not phrase.is_a_word:
            return 0.0
        ours, theirs = map(self.phones, self._spell(phrase.words)), map(self.phones, self.answers)
        return max((1 - unlikeness(a, b) for a, b in product(ours, theirs)), default=0.0)

    def may_go_on(self, phrase: Phrase) -> bool:
        """More letters may follow a letter, and an answer may follow "no". "No, splash" is much
        like "not splash", which takes the whole sentence to tell."""
        return self._spelling or phrase.role == "correction" or phrase.words in self._objections

    def is_denial(self, word: str) -> bool:
        return word in self._language.hearing_hints["denials"]

    def written_alike(self, word: str) -> list[str]:
        return list(self._language.hearing_hints["written-alike"].get(word, ()))

    def usual(self, phrase: Phrase) -> Phrase:
        """The phrase itself or, for a rare wording such as "yep", the first one: "yes"."""
        first = next((p for p in self._phrases.values() if p.meaning == phrase.meaning), phrase)
        return first if self.is_seldom_said(phrase) else phrase

    def words_after(self, phrase: Phrase, last: str | Name) -> tuple[str, ...]:
        """What longer wordings go on with: "the door", after "shut"."""
        alike = (p.words for p in self._phrases.values() if p.meaning == phrase.meaning)
        rests = (takewhile(lambda w: w != last, words[::-1]) for words in alike if last in words)
        words = (word.text if isinstance(word, Name) else word for rest in rests for word in rest)
        return tuple(dict.fromkeys(words))

    def phones(self, tokens: Tokens) -> Phones:
        return tuple(phone for token in tokens for phone in self.recogniser.phones(token))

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
