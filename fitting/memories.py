"""Adds to each look how like the table's earlier answers it was."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from assistant.hearing.evidence.earlier_answers import EarlierAnswers

# A made-up table is brief, so most start with up to so many of each answer from other tables.
_BORROWED = (0, 0, 1, 3, 6)
_AS_NOISY_DB, _QUIET_DB, _FAINTEST_DB = 8, 30, 12


def with_earlier_answers(tables):
    """From each table's looks, in their order, to one list."""
    rng, answers = np.random.default_rng(0), defaultdict(list)
    for looks in tables:
        for look in filter(_teaches, looks):
            answers[look.heard.rivals[look.right].phrase.words].append((look, looks))
    found = []
    for looks in filter(None, tables):
        earlier, latest = _borrowed(looks, answers, rng), None
        for look in looks:
            heard = look.heard
            # One utterance is looked at several times, and must not meet itself.
            if latest and latest.heard.end < heard.start:
                earlier.learn(*_lesson(latest))
                latest = None
            rivals = earlier.added_to(heard.rivals, heard.embedding, heard.question.phrases)
            found.append(replace(look, evidence=[rival.evidence for rival in rivals]))
            latest = look if _teaches(look) else latest
    return found


def _teaches(look):
    return look.right is not None and look.evidence[look.right]["snr_db"] > _FAINTEST_DB


def _lesson(look):
    return look.heard.rivals[look.right].phrase, look.heard.embedding


def _borrowed(looks, answers, rng):
    earlier, most, below = EarlierAnswers(), rng.choice(_BORROWED), min(looks[0].below, _QUIET_DB)
    ours = dict.fromkeys(phrase.words for phrase in looks[0].heard.question.answers)
    everything = list(answers)
    for words in (*(everything[n] for n in rng.integers(len(everything), size=most)), *ours):
        elsewhere = [
            look
            for look, table in answers.get(words, ())
            if table is not looks and abs(min(look.below, _QUIET_DB) - below) <= _AS_NOISY_DB
        ]
        for n in rng.permutation(len(elsewhere))[: rng.integers(most + 1)]:
            earlier.learn(*_lesson(elsewhere[n]))
    return earlier
