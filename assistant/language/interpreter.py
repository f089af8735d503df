"""From words to a meaning, whether they were typed or heard.

A sentence is understood when it holds a cue, such as "phoned the cops", and its other words are
glue, such as "I bet she". What is left over lowers its fit, and the caller decides what will do.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from assistant.engine.question import Question
from assistant.engine.words import Entry, Name, Phrase, Role
from assistant.language import answers, typos
from assistant.language.asking import as_a_question
from assistant.language.cues import Cue, Span
from assistant.language.language import Language
from assistant.language.reading import Fit, Piece, Reading, covered
from assistant.language.sentence import NUMBERS, PLAYER, STRANGER, Sentence, Word, Words, words_of

# It bounds the work that a pasted paragraph can cause.
_MOST_WORDS = 30
_MOST_STRANGE = 3
_AROUND_A_COMMAND = ("courtesy", "asking", "choosing", "small", "so", "because", "doubt")


def exact(line: str, phrases: Iterable[Phrase]) -> Phrase | None:
    """The first phrase that the line spells."""
    typed = words_of(line)
    return next((phrase for phrase in phrases if typed and words_of(phrase.text) == typed), None)


class Interpreter:
    """For one question, with whatever is heard beside it."""

    def __init__(self, question: Question, language: Language) -> None:
        self._question, self._language = question, language

    def read(self, text: str, *, typed: bool = False) -> Reading:
        if phrase := exact(text, self._question.phrases):
            return Reading(phrase, Fit.WHOLE, cued=len(phrase.words))
        sentence = self.sentence(text)
        if len(sentence) > _MOST_WORDS:
            return Reading()
        reading = self._best(sentence)
        if typed and reading.fit < Fit.PLAIN:
            reading = max(reading, self._best(self._mended(sentence)), key=lambda r: r.rank)
        if typed and not (reading.phrase and reading.fit > Fit.FAINT) and reading.gap != "denied":
            reading = max([*self._but_for_a_word(sentence), reading], key=lambda r: r.rank)
        return reading

    def numbered(self, text: str) -> int | None:
        """The number in a line such as "2 please"."""
        sentence = self.sentence(text).part(0, _MOST_WORDS)
        polite = [piece for piece in self._glue(sentence) if piece.kind == "courtesy"]
        rest = [p for p in covered(len(sentence), polite) if p.kind == "strange"]
        word = sentence.words[rest[0].start].text if len(rest) == 1 else ""
        return NUMBERS.index(word) if word in NUMBERS else None

    def _best(self, sentence: Sentence) -> Reading:
        glue = self._glue(sentence)
        answer = self._answer(sentence, glue, "answer")
        if self._objects(sentence, answer):
            answer = Reading()
        readings = [self._correction(sentence, answer), self._oneself(sentence, glue), answer]
        readings.insert(0, self._in_their_own_name(sentence))
        best = max([*readings, *self._commands(sentence, glue)], key=lambda reading: reading.rank)
        about = self._player_in(sentence, (0, len(sentence)))
        asked = as_a_question(sentence, best, self._language.topics, self._question.topics, about)
        if asked and asked.fit > Fit.FAINT:
            return asked
        if best.fit > Fit.FAINT and not asked:
            return best
        return self._meant_for_the_host(sentence, glue) or asked or best

    def _in_their_own_name(self, sentence: Sentence) -> Reading:
        """ "I'm Sam, I say shut" is Sam's answer, whoever was asked."""
        spans = self._language.cues["introduction", "speaker"].spans(sentence)
        if not (spans and self._question.player):
            return Reading()
        start, end = max(spans, key=lambda span: span[1] - span[0])
        rest = replace(sentence, words=sentence.words[:start] + sentence.words[end:])
        reading = self._answer(rest, self._glue(rest), "answer")
        if not reading.phrase:
            return Reading()
        phrase = replace(reading.phrase, subject=self._player_in(sentence, (start, end)))
        return replace(reading, phrase=phrase, cued=len(sentence))

    def _meant_for_the_host(self, sentence: Sentence, glue: Sequence[Piece]) -> Reading | None:
        """It leads up to something, or calls the host by name."""
        cues, cut = self._language.cues, covered(len(sentence), [*glue, *self._people(sentence)])
        strange = sum(piece.kind == "strange" for piece in cut)
        ends = [end for _, end in cues["glue", "unfinished"].spans(sentence)]
        if len(sentence) in ends and not strange:
            return Reading(None, Fit.PLAIN, "unfinished", everyday=True)
        if any(start == 0 for start, _ in cues["introduction", "host"].spans(sentence)):
            return Reading(None, Fit.PARTIAL, "puzzling", strange=strange)
        return None

    def _but_for_a_word(self, sentence: Sentence) -> Iterator[Reading]:
        """A word may stand within a command's cue: "how does this even work"."""
        denials = self._language.cues["glue", "denial"].spans(sentence)
        for at in range(1, len(sentence) - 1):
            shorter = Sentence(sentence.words[:at] + sentence.words[at + 1 :])
            if (at, at + 1) not in denials:
                for reading in self._commands(shorter, self._glue(shorter)):
                    if reading.fit >= Fit.PLAIN and reading.cued > 1:
                        yield replace(reading, fit=Fit.PARTIAL, strange=1)

    def _answer(self, sentence: Sentence, glue: Sequence[Piece], role: Role) -> Reading:
        named = any(_name_in(p) for ps in self._entries[role].values() for p in ps)
        found: dict[Span, list[Phrase]] = defaultdict(list)
        glue = [piece for piece in glue if piece.kind != "asking"]
        weak = {(piece.start, piece.end) for piece in glue}
        for entry, phrases in self._entries[role].items():
            for span, cue, meant in self._cued(sentence, entry, phrases):
                if not cue or not cue.alone or _is_alone(sentence, span, glue):
                    found[span] += meant
                    weak |= {span} if cue and cue.everyday else set()
        if role == "answer":
            for span, meant in self._pointed_at(sentence):
                if span not in found:
                    found[span], weak = meant, weak | {span}
        cues = [Piece(*span, "cue", tuple(meant), span in weak) for span, meant in found.items()]
        # Where the answers are names, any other name must not pass for a small word.
        people = [] if named else self._people(sentence)
        return answers.settle(sentence, covered(len(sentence), [*cues, *glue, *people]))

    def _pointed_at(self, sentence: Sentence) -> Iterator[tuple[Span, list[Phrase]]]:
        """The answers that are given as "the first one" or "same as Leo"."""
        question, cues = self._question, self._language.cues
        offered = [list(option.phrases[:1]) for option in question.options]
        if len(offered) < 2 or question.sealed or question.is_yes_or_no or not all(offered):
            return
        for key in cues.keys("position"):
            if int(key) < len(offered):
                yield from ((s, offered[int(key)]) for s in cues["position", key].spans(sentence))
        for key in cues.keys("relative"):
            for span in cues["relative", key].spans(sentence):
                player = self._player_in(sentence, span)
                theirs = [value for who, value in question.earlier if player in (None, who)][-1:]
                meant = [way for (way,) in offered if (way.value in theirs) == (key == "same")]
                yield span, meant if theirs else []

    def _oneself(self, sentence: Sentence, glue: Sequence[Piece]) -> Reading:
        """ "I did" names nobody, since the host can't tell voices apart."""
        if not (self._question.seat is None and any(map(_name_in, self._question.answers))):
            return Reading()
        spans = self._language.cues["introduction", "oneself"].spans(sentence)
        if any(_is_alone(sentence, span, glue) for span in spans):
            return Reading(None, Fit.WHOLE, "who", cued=len(sentence))
        return Reading()

    def _objects(self, sentence: Sentence, answer: Reading) -> bool:
        """A bare "no, splash" is about an earlier answer, even when there is none to correct."""
        leads = self._language.cues["glue", "objecting"].spans(sentence)
        bare = (0, len(sentence) - answer.cued) in leads
        return bare and not self._question.is_yes_or_no

    def _correction(self, sentence: Sentence, as_an_answer: Reading) -> Reading:
        cues = self._language.cues
        for kind in ("correcting", "objecting") if self._entries["correction"] else ():
            lead = max((end for at, end in cues["glue", kind].spans(sentence) if not at), default=0)
            rest = sentence.part(lead)
            reading = self._answer(rest, self._glue(rest), "correction") if lead else Reading()
            # "No, I think she'd join in" is somebody's own view.
            own_view = kind == "objecting" and reading.fit < Fit.WHOLE and as_an_answer.phrase
            if reading.phrase and not own_view:
                phrase = self._language.grammar.correction(reading.phrase, kind)
                return replace(reading, phrase=phrase, cued=len(sentence))
        return Reading()

    def _commands(self, sentence: Sentence, glue: Sequence[Piece]) -> Iterator[Reading]:
        around = [piece for kind in _AROUND_A_COMMAND for piece in glue if piece.kind == kind]
        around += self._people(sentence)
        for entry, phrases in self._entries["command"].items():
            pieces = [
                Piece(*span, "cue", (self._filled(meant[0], sentence, span, cue),), weak)
                for span, cue, meant in self._cued(sentence, entry, phrases)
                if not (cue and cue.alone) or _is_alone(sentence, span, glue)
                for weak in [bool(cue and cue.everyday)]
            ]
            if pieces:
                yield _command(sentence, covered(len(sentence), [*pieces, *around]), glue)

    def _filled(self, phrase: Phrase, sentence: Sentence, span: Span, cue: Cue | None) -> Phrase:
        """With whom the command is about, and which of its replies is wanted."""
        if not cue:
            return phrase
        strangers = [at for at in range(*span) if sentence.words[at].mark == STRANGER]
        subject = self._player_in(sentence, span)
        given: tuple[str, ...] = ()
        if cue.detail in ("named", "stranger"):
            subject = _as_written(sentence.part(strangers[0], strangers[-1] + 1))
        elif cue.detail == "new-name":
            given = (_as_written(sentence.part(strangers[0], strangers[-1] + 1)),)
        elif cue.detail == "listed":
            given = sentence.texts[slice(*span)]
        elif cue.detail == "not-theirs":
            subject = self._player_denied(sentence.part(*span))
        return replace(phrase, subject=phrase.subject or subject, detail=cue.detail, given=given)

    def _player_denied(self, sentence: Sentence) -> str | None:
        """The one beside the "not", in "that was Ava, not Tom" and "Tom didn't say that"."""
        for start, end in self._language.cues["introduction", "denied"].spans(sentence):
            return self._player_in(sentence, (start, end))
        return None

    def _cued(
        self, sentence: Sentence, entry: Entry | None, phrases: Sequence[Phrase]
    ) -> Iterator[tuple[Span, Cue | None, list[Phrase]]]:
        """Where the sentence has one of an entry's cues or phrases, and what that may mean."""
        for cue in self._language.cues.of(entry):
            for span in cue.pattern.spans(sentence):
                player = self._player_in(sentence, span)
                meant = [p for p in phrases if not player or self._owner(p) in (None, player)]
                if meant:
                    yield span, cue, meant
        for phrase in phrases:
            for span in _runs(self._spelt(phrase), sentence.texts):
                yield span, None, [phrase]

    def _glue(self, sentence: Sentence) -> list[Piece]:
        cues = self._language.cues
        kinds = (k for k in cues.keys("glue") if k not in ("correcting", "objecting", "unfinished"))
        glue = [Piece(*span, kind) for kind in kinds for span in cues["glue", kind].spans(sentence)]
        clauses = [word.clause for word in sentence.words]
        openings = {clauses.index(clause) for clause in clauses}
        openings |= {piece.end for piece in glue if piece.kind == "courtesy"}
        return [piece for piece in glue if piece.kind != "query" or piece.start in openings]

    def _people(self, sentence: Sentence) -> list[Piece]:
        return [
            Piece(at, at + 1, "small")
            for at, word in enumerate(sentence.words)
            if word.mark == PLAYER or (word.mark == STRANGER and self._is_a_name(word.text))
        ]

    def sentence(self, text: str) -> Sentence:
        return self._marked(Sentence.read(text, self._language.cues.contractions, self._name_words))

    def _marked(self, sentence: Sentence) -> Sentence:
        def mark(word: Word) -> Word:
            if word.text in self._name_words:
                return replace(word, mark=PLAYER)
            ordinary = word.text in self._language.cues.words or word.text in self._own_words
            common = word.text in self._language.common_words and not self._is_a_name(word.text)
            return replace(word, mark=" " if ordinary or common else STRANGER)

        return replace(sentence, words=tuple(map(mark, sentence.words)))

    def _mended(self, sentence: Sentence) -> Sentence:
        known, common = self._language.cues.words, self._language.common_words
        asks = self._language.topics.opens_as_a_question(sentence)

        def mend(word: Word) -> Word:
            if word.text in known or word.text in self._own_words:
                return word
            mended = typos.mended(word.text, self._own_words, common)
            if mended == word.text and asks and not self._is_a_name(mended):
                mended = typos.mended(mended, self._language.topics.words, common)
            return replace(word, text=mended)

        return self._marked(replace(sentence, words=tuple(map(mend, sentence.words))))

    def _is_a_name(self, word: str) -> bool:
        return word in self._language.first_name_words

    def _player_in(self, sentence: Sentence, span: Span) -> str | None:
        """The longest name comes first: "Sarah the Panda" before "Sarah"."""
        texts = sentence.texts[slice(*span)]
        return next((who for words, who in self._players if any(_runs(words, texts))), None)

    def _owner(self, phrase: Phrase) -> str | None:
        name = _name_in(phrase)
        return dict(self._players)[words_of(name.text)] if name else None

    def _spelt(self, phrase: Phrase) -> Words:
        return _spelt(phrase.text, self._language, self._name_words)

    @cached_property
    def _entries(self) -> dict[Role, dict[Entry | None, list[Phrase]]]:
        entries: dict[Role, dict[Entry | None, list[Phrase]]] = defaultdict(dict)
        for phrase in self._question.phrases:
            bare = replace(phrase, words=phrase.words[phrase.lead :], lead=0)
            entries[phrase.role].setdefault(phrase.entry, []).append(bare)
        return entries

    @cached_property
    def _players(self) -> list[tuple[Words, str]]:
        """Each way to name someone, and who that is."""
        players: dict[Words, str] = {}
        for phrase in sorted(self._question.phrases, key=lambda phrase: not phrase.subject):
            if name := _name_in(phrase):
                players.setdefault(words_of(name.text), phrase.subject or name.text)
        return sorted(players.items(), key=lambda player: -len(player[0]))

    @cached_property
    def _name_words(self) -> frozenset[str]:
        return frozenset(word for words, _ in self._players for word in words)

    @cached_property
    def _own_words(self) -> frozenset[str]:
        return frozenset(word for p in self._question.phrases for word in words_of(p.text))


@lru_cache(maxsize=4096)
def _spelt(text: str, language: Language, names: frozenset[str]) -> Words:
    return Sentence.read(text, language.cues.contractions, names).texts


def _command(sentence: Sentence, cut: Sequence[Piece], glue: Sequence[Piece]) -> Reading:
    cues = [piece for piece in cut if piece.kind == "cue"]
    if not cues:
        return Reading()
    longest, cued = max(cues, key=len), sum(map(len, cues))
    clause = sentence.words[longest.start].clause
    reason = next((p.start for p in cut if p.kind == "because"), len(sentence))
    strange = [piece.start for piece in cut if piece.kind == "strange"]
    near = [at for at in strange if sentence.words[at].clause == clause and at < reason]
    if any(piece.kind == "denial" and piece.start in near for piece in glue):
        return Reading()
    if not strange:
        polite = all(piece.kind in ("cue", "courtesy", "asking") for piece in cut)
        fit = Fit.WHOLE if polite else Fit.PLAIN
    elif len(near) < cued:
        fit = Fit.PARTIAL
    else:
        fit = Fit.FAINT if len(near) <= _MOST_STRANGE else Fit.NONE
    everyday = all(piece.weak for piece in cues)
    return Reading(longest.meanings[0] if fit else None, fit, None, cued, len(strange), everyday)


def _is_alone(sentence: Sentence, span: Span, glue: Sequence[Piece]) -> bool:
    """But for courtesies, and for being said again."""
    again = _runs(sentence.texts[slice(*span)], sentence.texts)
    polite = [piece for piece in glue if piece.kind in ("courtesy", "asking")]
    cut = covered(len(sentence), [*(Piece(*run, "cue") for run in again), *polite])
    return all(piece.kind != "strange" for piece in cut)


def _as_written(name: Sentence) -> str:
    written = dict.fromkeys(word.written for word in name.words)
    return " ".join(written).replace("\u2019", "'").removesuffix("'s")


def _runs(words: Words, within: Words) -> Iterator[Span]:
    for start in range(len(within) - len(words) + 1 if words else 0):
        if within[start : start + len(words)] == words:
            yield start, start + len(words)


def _name_in(phrase: Phrase) -> Name | None:
    return next((word for word in phrase.words if isinstance(word, Name)), None)
