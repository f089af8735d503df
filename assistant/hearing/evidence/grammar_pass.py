"""Forces the sound into the question's small grammar, and hears it again as everyday words."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.words import Phrase
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.events import Candidate, Features, Utterance
from assistant.hearing.evidence.recogniser import DecoderGrammar, Tokens, Transcript
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.front.clip import LEAD_IN, Clip
from assistant.language.sounds import unlikeness

# No recogniser looks further below its best transcript than this.
BEAM = 8.0
_MOST_FROM_A_GRAMMAR = 3


@dataclass(frozen=True)
class _Match:
    phrase: Phrase
    # Its score is freed of the grammar's weights.
    heard: Transcript
    # How far it lay behind the best transcript in its grammar, and ahead of silence.
    behind: float
    over_nothing: float
    among_everything: bool


def candidates(clip: Clip, vocabulary: Vocabulary) -> tuple[list[Candidate], Tokens]:
    """One for each meaning that it may have had, and the everyday words that rival them all."""
    by_meaning: dict[object, list[_Match]] = defaultdict(list)
    matches, everyday = vocabulary.recogniser.hear(clip.cleaned, vocabulary.grammars)
    for grammar, transcripts in zip(vocabulary.grammars, matches, strict=True):
        found = list(_matches(transcripts, grammar, vocabulary))
        meanings = list(dict.fromkeys(match.phrase.meaning for match in found))
        for match in found:
            if match.phrase.meaning in meanings[:_MOST_FROM_A_GRAMMAR]:
                by_meaning[match.phrase.meaning].append(match)
    # Words that are over before the utterance starts are somebody else's.
    ours = tuple(word for word in everyday.words if word.end > seconds(LEAD_IN))
    everyday = replace(everyday, words=ours)
    rivals = [_candidate(found, everyday, clip, vocabulary) for found in by_meaning.values()]
    return against_rivals(rivals, over_everyday=BEAM, like_everyday=1.0), everyday.tokens


def with_features(candidate: Candidate, more: Features) -> Candidate:
    features = {**candidate.features, **more}
    return replace(candidate, features={name: float(value) for name, value in features.items()})


def against_rivals(rivals: list[Candidate], **greatest_leads: float) -> list[Candidate]:
    """Adds to each candidate its lead over the best other, in each named feature."""

    def leads(ours: Candidate) -> Iterator[tuple[str, float]]:
        for name, most in greatest_leads.items():
            over = (ours.features[name] - c.features[name] for c in rivals if c is not ours)
            yield f"{name}_lead", min([most, *over])

    return [with_features(candidate, dict(leads(candidate))) for candidate in rivals]


def utterance_features(said: Utterance) -> dict[str, float]:
    """Nothing here says how much talk there has been: that would make a chatty table unheard."""
    return {
        "snr_db": said.snr_db,
        "length": said.length,
        "pause": min(seconds(said.offered_at - said.end), 0.4),
        "quiet_before": min(said.quiet_before, 0.8),
        "under_last_words": said.under_last_words_db,
        "level_is_known": said.under_answers_db is not None,
        "under_answers": said.under_answers_db or 0.0,
        "over_host": said.over_host,
        "breaks_in": said.break_in is not None,
        "break_in_doubt": 1 - said.break_in.chance if said.break_in else 0.0,
        "break_in_talk": 10 ** (-said.break_in.over_talk_db / 20) if said.break_in else 0.0,
    }


def _matches(
    transcripts: list[Transcript], grammar: DecoderGrammar, vocabulary: Vocabulary
) -> Iterator[_Match]:
    for heard in transcripts:
        if phrase := vocabulary.read(heard.tokens):
            share = sum(weight for words, weight in grammar.items() if words[0] == heard.tokens[0])
            # The recogniser may also start in mid-sentence.
            share = share or 1
            best = transcripts[0].score
            nothing = max((t.score for t in transcripts if not t.words), default=best - BEAM)
            yield _Match(
                phrase,
                replace(heard, score=heard.score + math.log(sum(grammar.values()) / share)),
                behind=best - heard.score,
                over_nothing=heard.score - nothing,
                among_everything=grammar is vocabulary.everything,
            )


def _candidate(
    found: list[_Match], everyday: Transcript, clip: Clip, vocabulary: Vocabulary
) -> Candidate:
    is_rare = vocabulary.is_seldom_said
    best = max(found, key=lambda m: m.heard.score - m.behind - BEAM / 2 * is_rare(m.phrase))
    phrase, heard, overheard = best.phrase, best.heard, everyday.tokens
    phones, theirs = vocabulary.phones(heard.tokens), vocabulary.phones(overheard)
    denied = any(map(vocabulary.is_denial, {*overheard} - {*heard.tokens}))
    features = {
        **utterance_features(clip.utterance),
        **_placing(heard, clip),
        **{
            name: min((m.behind for m in found if m.among_everything == among), default=BEAM)
            for name, among in (("behind_answers", False), ("behind_everything", True))
        },
        "answers": math.log1p(len(vocabulary.answers)),
        "is_command": phrase.role == "command",
        "is_correction": phrase.role == "correction",
        "is_seldom_said": is_rare(phrase),
        "is_not_offered": vocabulary.is_not_offered(phrase),
        "like_an_answer": vocabulary.likeness_to_an_answer(phrase),
        "padding": len(heard.words) - len(phrase.words),
        "phones": len(phones),
        "seconds_a_phone": (heard.words[-1].end - heard.words[0].start) / max(len(phones), 1),
        "over_nothing": best.over_nothing,
        "over_everyday": heard.score - everyday.score,
        "like_everyday": 1 - unlikeness(phones, theirs),
        "everyday_words": len(overheard),
        "everyday_phones_more": len(theirs) - len(phones),
        "denied": denied,
        # In a word or two, "not" may have been "no".
        "denied_at_length": denied and len(overheard) > 2,
    }
    return Candidate(
        phrase,
        " ".join(heard.tokens),
        features,
        may_go_on=vocabulary.may_go_on(phrase),
        rest=vocabulary.words_after(phrase, phrase.words[-1]),
    )


def _placing(heard: Transcript, clip: Clip) -> dict[str, float]:
    """How well the words cover the sound."""
    track = clip.snr_track
    inside = np.zeros(len(track), bool)
    for word in heard.words:
        inside[max(0, blocks(word.start) - 1) : blocks(word.end) + 4] = True
    powers = 10 ** (track / 10)
    return {
        "starts_after": heard.words[0].start - seconds(LEAD_IN),
        "ends_before": seconds(LEAD_IN) + clip.utterance.length - heard.words[-1].end,
        "mean_snr_db": float(track[inside].sum() / max(inside.sum(), 1)),
        "prominence": float(track[inside].max(initial=0) - track[~inside].max(initial=0)),
        "share_of_power": float(powers[inside].sum() / powers.sum()),
    }
