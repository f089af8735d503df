"""The phrases that an utterance may have been, and the recogniser's evidence on each.

Nothing is weighed here. The names of the evidence are those in the judge's data file, so a change
to either needs a new fit.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.words import Phrase
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.evidence.recogniser import DecoderGrammar, Recogniser, Tokens, Transcript
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.front.segmenter import LEAD_IN, Utterance
from assistant.language.sounds import unlikeness

Evidence = Mapping[str, float]

# No recogniser looks further below its best transcript than this.
BEAM = 8.0
_MOST_FROM_A_GRAMMAR = 3


@dataclass(frozen=True)
class Candidate:
    phrase: Phrase
    # The words in which it was heard, padding included, and the everyday words that rival them.
    heard: Tokens
    overheard: Tokens
    evidence: Evidence

    @property
    def is_denied(self) -> bool:
        """As in "I'd never call the police". In a word or two, "not" may have been "no"."""
        return bool(self.evidence["denied"]) and len(self.overheard) > 2


@dataclass(frozen=True)
class _Reading:
    phrase: Phrase
    # Its score is freed of the grammar's weights.
    heard: Transcript
    # How far it lay behind the best transcript in its grammar, and ahead of silence.
    behind: float
    over_nothing: float
    among_everything: bool


def candidates(said: Utterance, vocabulary: Vocabulary, recogniser: Recogniser) -> list[Candidate]:
    by_meaning: dict[object, list[_Reading]] = defaultdict(list)
    matches, everyday = recogniser.hear(said.cleaned, vocabulary.grammars)
    for grammar, transcripts in zip(vocabulary.grammars, matches, strict=True):
        found = list(_readings(transcripts, grammar, vocabulary))
        meanings = list(dict.fromkeys(reading.phrase.meaning for reading in found))
        for reading in found:
            if reading.phrase.meaning in meanings[:_MOST_FROM_A_GRAMMAR]:
                by_meaning[reading.phrase.meaning].append(reading)
    around = setting(said) | {"answers": math.log1p(len(vocabulary.answers))}
    return against_rivals(
        [_candidate(found, everyday, said, around, vocabulary) for found in by_meaning.values()],
        over_everyday=BEAM,
        like_everyday=1.0,
    )


def against_rivals(rivals: list[Candidate], **greatest_leads: float) -> list[Candidate]:
    """Adds to each candidate its lead over the best other, in each named piece of evidence."""

    def leads(ours: Candidate) -> Iterator[tuple[str, float]]:
        for name, most in greatest_leads.items():
            over = (ours.evidence[name] - c.evidence[name] for c in rivals if c is not ours)
            yield f"{name}_lead", min([most, *over])

    return [replace(c, evidence={**c.evidence, **dict(leads(c))}) for c in rivals]


def _readings(
    transcripts: list[Transcript], grammar: DecoderGrammar, vocabulary: Vocabulary
) -> Iterator[_Reading]:
    for heard in transcripts:
        if phrase := vocabulary.read(heard.tokens):
            share = sum(weight for words, weight in grammar.items() if words[0] == heard.tokens[0])
            # The recogniser may also start in mid-sentence.
            share = share or 1
            best = transcripts[0].score
            nothing = max((t.score for t in transcripts if not t.words), default=best - BEAM)
            yield _Reading(
                phrase,
                replace(heard, score=heard.score + math.log(sum(grammar.values()) / share)),
                behind=best - heard.score,
                over_nothing=heard.score - nothing,
                among_everything=grammar is vocabulary.everything,
            )


def setting(said: Utterance) -> dict[str, float]:
    """Nothing here says how much talk there has been: that would make a chatty table unheard."""
    return {
        "snr_db": said.snr_db,
        "length": said.length,
        "pause": min(seconds(said.pause), 0.4),
        "quiet_before": min(said.quiet_before, 0.8),
        "under_last_words": said.under_last_words,
        "level_is_known": said.under_answers is not None,
        "under_answers": said.under_answers or 0.0,
    }


def _candidate(
    found: list[_Reading],
    everyday: Transcript,
    said: Utterance,
    around: Evidence,
    vocabulary: Vocabulary,
) -> Candidate:
    # Words that are over before the utterance starts are somebody else's.
    overheard = tuple(word.text for word in everyday.words if word.end > seconds(LEAD_IN))
    is_rare = vocabulary.is_seldom_said
    best = max(found, key=lambda r: r.heard.score - r.behind - BEAM / 2 * is_rare(r.phrase))
    phrase, heard = best.phrase, best.heard
    phones, theirs = (
        tuple(phone for token in tokens for phone in vocabulary.recogniser.phones(token))
        for tokens in (heard.tokens, overheard)
    )
    inside = np.zeros(len(said.snr_track), bool)
    for word in heard.words:
        inside[max(0, blocks(word.start) - 1) : blocks(word.end) + 4] = True
    powers, lasts = 10 ** (said.snr_track / 10), heard.words[-1].end - heard.words[0].start
    behind = {
        name: min((r.behind for r in found if r.among_everything == among), default=BEAM)
        for name, among in (("behind_answers", False), ("behind_everything", True))
    }
    evidence = {
        "is_command": phrase.role == "command",
        "is_correction": phrase.role == "correction",
        "is_seldom_said": is_rare(phrase),
        "padding": len(heard.words) - len(phrase.words),
        "phones": len(phones),
        "seconds_a_phone": lasts / max(len(phones), 1),
        "starts_after": heard.words[0].start - seconds(LEAD_IN),
        "ends_before": seconds(LEAD_IN) + said.length - heard.words[-1].end,
        "mean_snr_db": said.snr_track[inside].sum() / max(inside.sum(), 1),
        "prominence": said.snr_track[inside].max(initial=0)
        - said.snr_track[~inside].max(initial=0),
        "share_of_power": powers[inside].sum() / powers.sum(),
        "over_nothing": best.over_nothing,
        "over_everyday": heard.score - everyday.score,
        "like_everyday": 1 - unlikeness(phones, theirs),
        "everyday_words": len(overheard),
        "everyday_phones_more": len(theirs) - len(phones),
        "denied": any(map(vocabulary.is_denial, {*overheard} - {*heard.tokens})),
    }
    return Candidate(phrase, heard.tokens, overheard, {**around, **behind, **evidence})
