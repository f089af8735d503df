"""From recorded evidence to the labelled rows that each network is fitted on."""

from dataclasses import dataclass, replace

from assistant.engine.words import QUESTION
from assistant.hearing.events import Evidence
from fitting.recording import is_meant, said_during

_BY_WHISPER = ("whisper", "earlier")
# Rare wordings, and lone words that answer nothing, are made far more often than people say them,
# so that a network learns how they sound. They count for this much. In noise it can't tell the lone
# words apart, and would only learn to distrust answers.
_RARER_IN_LIFE = 0.25
_LONE_WORDS = ("near miss", "idiom", "word", "aside")
_CLEAR_DB = 17
# Where it can, a rhyme counts for more, since no context tells one from an answer.
_NEAR_MISS = 2.0


@dataclass(frozen=True)
class Example:
    # Each candidate's features, and whether it is right.
    rows: list
    right: list
    weight: float = 1.0


def for_the_grammar(recordings, *, whisper):
    found = []
    for recording in recordings:
        last = None
        for evidence, row in _labelled(recording):
            # An utterance that ended at its first pause has that pause's grammar pass.
            if evidence.grammar and evidence.utterance.end != last:
                heard = evidence if whisper else _without_whisper(evidence)
                found.append(_example(heard.grammar, row))
            last = evidence.utterance.end
    return found


def for_all_passes(recordings, scorer, *, whisper, sentences):
    """Without `sentences`, as a recogniser that knows only the grammar would have heard it."""
    found = []
    for evidence, row in (pair for recording in recordings for pair in _labelled(recording)):
        evidence = evidence if whisper else _without_whisper(evidence)
        evidence = evidence if sentences else _without_sentences(evidence)
        if evidence.has_slow_passes and (rivals := scorer.side_by_side(evidence)):
            found.append(_example(rivals, row))
    return found


def _labelled(recording):
    """Something that was meant for the host and ran into other talk teaches nothing."""
    for evidence in recording.events:
        if isinstance(evidence, Evidence):
            during = said_during(evidence.utterance, recording.truth)
            if len(during) < 2 or not any(row["key"] for row in during):
                yield evidence, during[0] if during else {"kind": "babble", "key": None}


def _example(rivals, row):
    right = [bool(row["key"]) and is_meant(rival, row) for rival in rivals]
    if not any(right) and isinstance(row["key"], list) and row["key"][0][1] == QUESTION:
        # A reply on another topic is better than silence.
        right = [rival.is_question for rival in rivals]
    meant = [rival for rival, is_right in zip(rivals, right, strict=True) if is_right]
    if meant:
        weight = _RARER_IN_LIFE if meant[0].features.get("is_seldom_said") else 1.0
    elif row["kind"] in _LONE_WORDS and row["below"] < _CLEAR_DB:
        weight = _RARER_IN_LIFE
    else:
        weight = _NEAR_MISS if row["kind"] == "near miss" else 1.0
    return Example([rival.features for rival in rivals], right, weight)


def _without_whisper(evidence):
    def kept(features):
        return {name: value for name, value in features.items() if not name.startswith(_BY_WHISPER)}

    passes = {
        name: found and tuple(replace(each, features=kept(each.features)) for each in found)
        for name in ("grammar", "slowed", "sentences")
        for found in [getattr(evidence, name)]
    }
    return replace(evidence, features=kept(evidence.features), questions=None, **passes)


def _without_sentences(evidence):
    questions = evidence.questions
    written = questions and tuple(each for each in questions if each.features["is_as_written"])
    return replace(evidence, sentences=evidence.sentences and (), questions=written)
