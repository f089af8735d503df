"""Runs the passes that an utterance is worth, for one question."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.engine.question import Delivery, Question
from assistant.hearing.decide.context import stands_apart
from assistant.hearing.decide.parameters import DEFAULTS, MANNERS
from assistant.hearing.events import Candidate, Candidates, Evidence
from assistant.hearing.evidence import grammar_pass
from assistant.hearing.evidence.corpus import Corpus
from assistant.hearing.evidence.duet.duet_pass import DuetPass
from assistant.hearing.evidence.duet.network import shipped_network
from assistant.hearing.evidence.new_names import as_it_sounded
from assistant.hearing.evidence.question_pass import QuestionPass
from assistant.hearing.evidence.sentence_pass import SentencePass
from assistant.hearing.evidence.table_memory import TableMemory
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.evidence.whisper.features import Opinion
from assistant.hearing.front.clip import Clip
from assistant.hearing.models import Models
from assistant.language.interpreter import Interpreter

# The best of the grammar's candidates, and its chance by the sound alone.
Likeliest = Callable[[Sequence[Candidate]], tuple[Candidate | None, float]]


class Gatherer:
    def __init__(self, question: Question, models: Models, memory: TableMemory) -> None:
        self._question, self._language, self._memory = question, models.language, memory
        self._manner = MANNERS[question.delivery]
        # Whisper writes letters in too many ways.
        self._whisper = None if question.delivery is Delivery.LETTERS else models.second_opinion
        self._vocabulary = Vocabulary(question, models.recogniser, models.language)
        # Hundreds of names would swamp every sentence.
        typeable = question.typeable
        corpus = Corpus(typeable, models.recogniser, models.language)
        interpreter = Interpreter(typeable, models.language)
        self._sentences = SentencePass(typeable, corpus, interpreter)
        self._questions = QuestionPass(corpus, interpreter, models.language.topics)
        self._duets = None
        if question.delivery is Delivery.DUET:
            self._duets = DuetPass(question, shipped_network(models.language.folder))
        self._at_the_pause: Evidence | None = None
        models.recogniser.expect(self._vocabulary.grammars)

    @property
    def has_whisper(self) -> bool:
        return self._whisper is not None

    def first_look(self, clip: Clip) -> Evidence:
        """The quick passes."""
        evidence = self._by_the_grammar(clip)
        if not self._duets:
            return evidence
        is_ready = evidence.grammar is not None and clip.utterance.is_final
        duet = self._duets.candidates(clip) if is_ready else ()
        return replace(evidence, duet=duet)

    def _by_the_grammar(self, clip: Clip) -> Evidence:
        """It isn't run again if nothing has been said since the last pause."""
        said = self._memory.beside_the_answers(clip.utterance)
        evidence = Evidence(said, grammar_pass.utterance_features(said))
        usual = DEFAULTS.longest_phrase if said.is_final else DEFAULTS.longest_at_a_pause
        if said.is_echo or said.length > (self._manner.longest_seconds or usual):
            return evidence
        if self._is_a_scream(clip):
            return replace(evidence, scream=Candidate(self._question.answers[0], ""))
        earlier = self._at_the_pause
        if earlier and (earlier.utterance.start, earlier.utterance.end) == (said.start, said.end):
            return replace(evidence, grammar=earlier.grammar)
        self._at_the_pause = replace(evidence, grammar=self._grammar(replace(clip, utterance=said)))
        return self._at_the_pause

    def second_look(
        self, clip: Clip, first: Evidence, likeliest: Likeliest, *, expected: bool
    ) -> Evidence:
        """The slower passes, once it is over. It is `expected` if it came soon after a question."""
        said, clip = first.utterance, replace(clip, utterance=first.utterance)
        best, chance = likeliest(first.grammar or ())
        is_sure = best and chance >= DEFAULTS.costs.sure_chance and not best.may_go_on
        if said.is_echo or first.scream or first.is_a_duet or is_sure:
            return first
        evidence = first
        if chance >= DEFAULTS.faint_chance:
            slowed = clip.slowed(DEFAULTS.slowing)
            evidence = replace(evidence, slowed=self._grammar(slowed, as_it_was_said=False))
        audible = said.under_players_db < DEFAULTS.audible_db < said.snr_db
        if not (self._manner.sentences and audible and said.length <= DEFAULTS.longest_sentence):
            return evidence
        whisper = self._whisper.on(clip) if self._whisper else None
        sentences = map(self._with_its_rest, self._sentences.candidates(clip, whisper))
        evidence = replace(evidence, sentences=(*sentences,))
        if not whisper:
            return evidence
        whisper.wait()
        return self._written_down(clip, evidence, whisper, best, expected=expected)

    def withdrawal_regret(self, clip: Clip) -> float | None:
        said = clip.utterance
        fits = DEFAULTS.shortest_sentence < said.length < DEFAULTS.longest_phrase
        if not (self._whisper and fits) or said.is_echo:
            return None
        withdrawals = self._language.hearing_hints["withdrawals"]
        return min(self._whisper.on(clip).regrets(withdrawals).values())

    def _grammar(self, clip: Clip, *, as_it_was_said: bool = True) -> Candidates:
        whisper = self._whisper.on(clip) if self._whisper else None
        found, overheard = grammar_pass.candidates(clip, self._vocabulary)
        if whisper:
            whisper.wait()
            found = whisper.added_to(found, overheard, self._vocabulary)
            if as_it_was_said:
                self._memory.note_sound(clip.utterance, whisper.embedding())
        return (*self._memory.added_to(found, clip.utterance, self._question.phrases),)

    def _with_its_rest(self, sentence: Candidate) -> Candidate:
        """ "She'd shut" may go on with "the door", just as "shut" may."""
        if not (sentence.phrase and sentence.is_answer):
            return sentence
        last = sentence.text.rpartition(" ")[2]
        return replace(sentence, rest=self._vocabulary.words_after(sentence.phrase, last))

    def _written_down(
        self,
        clip: Clip,
        evidence: Evidence,
        whisper: Opinion,
        best: Candidate | None,
        *,
        expected: bool,
    ) -> Evidence:
        said = clip.utterance
        apart = stands_apart(said, DEFAULTS)
        if self._question.topics and said.length >= DEFAULTS.shortest_sentence:
            expected = expected and apart and not said.over_host
            found, features = self._questions.candidates(clip, whisper, expected=expected)
            evidence = replace(
                evidence, questions=(*found,), features={**evidence.features, **features}
            )
        if self._question.delivery is Delivery.NEW_NAME and apart:
            name = as_it_sounded(whisper, best.phrase if best else None, self._language)
            evidence = replace(evidence, new_name=Candidate(name, name.text) if name else None)
        return evidence

    def _is_a_scream(self, clip: Clip) -> bool:
        said = clip.utterance
        loud = said.peak > DEFAULTS.scream_peak and said.snr_db > DEFAULTS.near_db
        is_wanted = self._question.delivery is Delivery.SCREAM and bool(self._question.answers)
        return is_wanted and loud and said.length > 2 * DEFAULTS.wait_to_take
