"""Sets the passes over one utterance side by side: a row of features for each meaning."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain

from assistant.hearing.decide.network import OFFSET, chances
from assistant.hearing.events import Candidate, Evidence

LogOdds = Iterable[tuple[Candidate, float]]

# The log-odds of a meaning that the grammar didn't find.
_UNHEARD = -5.0


def merged(evidence: Evidence, grammar: LogOdds, slowed: LogOdds) -> list[Candidate]:
    """`grammar` and `slowed` are those passes' candidates, already scored."""
    scored = {"grammar": {c.key: (c, x) for c, x in grammar}}
    scored |= {"slowed": {c.key: (c, x) for c, x in slowed}} if evidence.slowed is not None else {}
    unscored = {"sentence": evidence.sentences, "question": evidence.questions}
    found = {name: {c.key: c for c in cs} for name, cs in unscored.items() if cs is not None}
    ran = {f"{name}_ran": 1.0 for name in (*scored, *found)}
    rows = []
    for key in dict.fromkeys(chain(*scored.values(), *found.values())):
        wordings = [each[key] for each in scored.values() if key in each]
        wording, log_odds = max(wordings, key=lambda pair: pair[1], default=(None, _UNHEARD))
        sentences = [each[key] for each in found.values() if key in each]
        candidate = _spokesman(wording, log_odds, sentences)
        features = {**evidence.features, **ran, **_kind(candidate), OFFSET: max(log_odds, _UNHEARD)}
        for name, looks in scored.items():
            features |= _standing(name, key, looks)
        for name, others in found.items():
            features |= _found(name, key, others)
        rows.append(replace(candidate, features=features))
    return rows


def _spokesman(wording: Candidate | None, log_odds: float, sentences: list[Candidate]) -> Candidate:
    """The grammar knows its own wordings best, but not which of a command's replies is wanted."""
    sentence = min(sentences, key=lambda candidate: candidate.is_partial, default=None)
    if wording and wording.phrase and sentence and sentence.phrase:
        if log_odds < 0 and " " in sentence.text:
            return sentence
        return replace(wording, phrase=replace(wording.phrase, detail=sentence.phrase.detail))
    return wording or sentences[0]


def _kind(candidate: Candidate) -> dict[str, float]:
    return {
        "is_answer": candidate.is_answer,
        "is_correction": candidate.is_correction,
        "is_question": candidate.is_question,
        "is_no_move": candidate.phrase is None,
    }


def _standing(
    name: str, key: object, looks: Mapping[object, tuple[Candidate, float]]
) -> dict[str, float]:
    likely = dict(zip(looks, chances([log_odds for _, log_odds in looks.values()]), strict=True))
    ours = likely.get(key, 0.0)
    return {
        f"{name}_found": key in looks,
        f"{name}_same": _logit(ours),
        f"{name}_other": _logit(sum(likely.values()) - ours),
    }


def _found(name: str, key: object, found: Mapping[object, Candidate]) -> dict[str, float]:
    others = [candidate for other, candidate in found.items() if other != key]

    def most_share(rivals: Iterable[Candidate]) -> float:
        return max((rival.features["share"] for rival in rivals), default=0.0)

    ours = found[key].features if key in found else {}
    return {
        f"{name}_found": key in found,
        f"{name}_other_share": most_share(others),
        f"{name}_no_move_share": most_share(rival for rival in others if rival.gap),
        **{f"{name}_{feature}": value for feature, value in ours.items()},
    }


def _logit(chance: float) -> float:
    bounded = min(max(chance, 0.002), 0.998)
    return math.log(bounded / (1 - bounded))
