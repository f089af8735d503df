"""How much of what families type is understood, beside the small grammar's phrases alone."""

import statistics
import time
from collections import Counter
from unittest import mock

from assistant.language.interpreter import Interpreter
from assistant.language.reading import Reading
from testbed import phrases


def measure(label, rows):
    meant, idle, times = Counter(), Counter(), []
    for row in rows:
        began = time.perf_counter()
        (idle if row.means.endswith("-") else meant)[phrases.outcome(row)] += 1
        times.append(1000 * (time.perf_counter() - began))
    print(
        f"{label:<34}{meant['right']} of {meant.total()} understood, {meant['wrong']} wrongly.",
        f"No move: {idle['wrong']} of {idle.total()} taken.",
        f"Median {statistics.median(times):.1f} ms",
    )


if __name__ == "__main__":
    for file in (phrases.SEEN, phrases.UNSEEN, phrases.SEEN_QUESTIONS, phrases.UNSEEN_QUESTIONS):
        measure(file.stem, phrases.read(file))
        with mock.patch.object(Interpreter, "read", return_value=Reading()):
            measure(f"{file.stem}, phrases alone", phrases.read(file))
