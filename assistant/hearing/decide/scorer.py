"""Turns evidence into log-odds, by the networks that `python -m fitting` writes."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from assistant.engine.words import Name
from assistant.errors import UserError
from assistant.hearing.decide.merging import merged
from assistant.hearing.decide.network import Network, chances
from assistant.hearing.events import EVIDENCE_VERSION, ONE_VOICE, Candidate, Evidence, Scored
from assistant.language.language import Language

Weights = Mapping[str, Any]
_LogOdds = tuple[tuple[Candidate, float], ...]

_CERTAIN = 20.0


def weights_file(language: Language) -> Path:
    return language.folder / "hearing-weights.json"


@cache
def shipped_weights(language: Language) -> Weights:
    weights: Weights = json.loads(weights_file(language).read_bytes())
    return weights


def network_name(stage: str, recogniser: str, *, whisper: bool) -> str:
    return f"{stage}: {recogniser}{' and whisper' * whisper}"


class Scorer:
    """The first network scores the grammar's candidates, and the second all passes together."""

    def __init__(self, weights: Weights, recogniser: str, *, whisper: bool) -> None:
        if (version := weights["evidence_version"]) != EVIDENCE_VERSION:
            raise UserError(
                f"The listener's weights are for evidence of version {version}, "
                f"and it gathers version {EVIDENCE_VERSION}. Fit them again."
            )
        self._networks, self._recogniser, self._whisper = weights["networks"], recogniser, whisper
        self._network = cache(self._load)

    def score(self, evidence: Evidence) -> Scored:
        if evidence.scream:
            return Scored(evidence, ((evidence.scream, _CERTAIN),))
        if evidence.duet and evidence.is_a_duet:
            return Scored(evidence, _by_their_chances(evidence.duet))
        if evidence.features.get("whisper_asks_a_person"):
            # "Did you shut the door?" is not for the host, however well its words fit.
            return Scored(evidence, ())
        if evidence.has_slow_passes:
            log_odds = self._scored("merged", self.side_by_side(evidence))
        else:
            log_odds = self._scored("grammar", evidence.grammar or ())
        if evidence.duet is not None:
            log_odds = tuple((ONE_VOICE if c.is_answer else c, odds) for c, odds in log_odds)
        if evidence.new_name and not _is_more_than_a_name(log_odds):
            return Scored(evidence, ((evidence.new_name, _CERTAIN),))
        return Scored(evidence, log_odds)

    def side_by_side(self, evidence: Evidence) -> list[Candidate]:
        looks = (
            self._scored("grammar", each or ()) for each in (evidence.grammar, evidence.slowed)
        )
        return [c for c in merged(evidence, *looks) if self._whisper or not _is_a_loose_command(c)]

    def likeliest(self, grammar: Sequence[Candidate]) -> tuple[Candidate | None, float]:
        """Of the grammar's candidates, with its chance by the sound alone."""
        likely = chances([log_odds for _, log_odds in self._scored("grammar", grammar)])
        return max(zip(grammar, likely, strict=True), key=lambda pair: pair[1], default=(None, 0.0))

    def _scored(self, stage: str, rivals: Sequence[Candidate]) -> _LogOdds:
        log_odds = self._network(stage).log_odds([rival.features for rival in rivals])
        return tuple(zip(rivals, log_odds, strict=True))

    def _load(self, stage: str) -> Network:
        return Network(self._networks[network_name(stage, self._recogniser, whisper=self._whisper)])


def _by_their_chances(candidates: Sequence[Candidate]) -> _LogOdds:
    least, ours = math.exp(-_CERTAIN), [candidate.features["chance"] for candidate in candidates]
    log_odds = (math.log(max(chance, least) / max(1 - sum(ours), least)) for chance in ours)
    return tuple(zip(candidates, log_odds, strict=True))


def _is_more_than_a_name(log_odds: _LogOdds) -> bool:
    """Among hundreds of known names one always fits fairly well, so that alone says little."""

    def is_a_known_name(candidate: Candidate) -> bool:
        phrase = None if candidate.is_sentence else candidate.phrase
        return bool(phrase and isinstance(phrase.words[0], Name))

    return any(odds > 0 and not is_a_known_name(candidate) for candidate, odds in log_odds)


def _is_a_loose_command(candidate: Candidate) -> bool:
    """The sentence pass forces any clear talk into the cues' words, which only Whisper can tell."""
    is_command = candidate.phrase is not None and candidate.phrase.role == "command"
    return is_command and candidate.is_sentence and not candidate.features.get("sentence_is_whole")
