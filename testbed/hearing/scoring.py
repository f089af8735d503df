"""Sets what was heard against what was said."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from assistant.engine.words import QUESTION

# A decision belongs to an answer until this many seconds after it.
_PATIENCE = 1.5


@dataclass
class Tally:
    outcomes: Counter = field(default_factory=Counter)
    # Seconds of audio from the end of each right answer to its decision.
    delays: list = field(default_factory=list)
    # Answers that were taken more than once.
    twice: int = 0
    # The verdicts that belong to no answer. It is a "reply" if talk was answered as a question.
    unprompted: Counter = field(default_factory=Counter)

    def add(self, truth, heard):
        answers = [said for said in truth if said.value]
        for said in answers:
            ours = [h for h in heard if h.value and belongs(h, said)]
            taken = next((h for h in ours if h.verdict == "accept"), None)
            self.twice += sum(h.verdict == "accept" for h in ours) > 1
            if taken is None:
                self.outcomes["asked" if ours else "missed"] += 1
            elif taken.value == said.value:
                self.outcomes["right"] += 1
                self.delays.append(taken.at - said.end)
            else:
                self.outcomes["wrong"] += 1
        strays = (h for h in heard if not any(belongs(h, said) for said in answers))
        self.unprompted.update("reply" if _is_a_question(h) else h.verdict for h in strays)
        return self

    def percent(self, outcome):
        return 100 * self.outcomes[outcome] / (self.outcomes.total() or np.nan)

    def shares(self):
        return [round(self.percent(o), 1) for o in ("right", "asked", "missed", "wrong")]

    def delay_ms(self, percentile):
        return np.round(1000 * np.percentile(self.delays or [np.nan], percentile))


def _is_a_question(heard):
    phrase = heard.decision and heard.decision.phrase
    return bool(phrase and phrase.value == QUESTION)


def belongs(heard, said):
    return said.start < heard.at < said.end + _PATIENCE
