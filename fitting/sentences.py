"""What the judge of whole sentences learns from."""

import numpy as np

from assistant.hearing.decide.judge import Judge
from assistant.hearing.evidence.sentence_pass import may_be_a_sentence
from fitting.looks import Look, looks
from fitting.tables import table


def sentence_looks(cast, models, seed):
    rng = np.random.default_rng([seed, 1])
    made_up = table(cast, rng, in_sentences=True)
    judge, found = Judge(made_up.question, models), []
    for said, event in looks(made_up, rng, finished=True):
        if not may_be_a_sentence(said):
            continue
        if rivals := judge.sentences.candidates(said, judge.look(said)[0]):
            kind, meaning = (event.kind, event.meaning) if event else ("babble", None)
            right = next((n for n, c in enumerate(rivals) if c.reading.meaning == meaning), None)
            found.append(Look([c.evidence for c in rivals], right, kind, made_up.below))
    return found
