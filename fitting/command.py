"""Fits the judge's weights on half of a folder's speakers, and writes the judge's data file."""

import argparse
import json
import os
import re
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from assistant.hearing.decide import scorer
from assistant.hearing.decide.judge import Judge
from assistant.hearing.models import Models, load_second_opinion, load_sphinx, load_vosk
from fitting import network
from fitting.cast import Cast
from fitting.looks import Heard, Look, looks
from fitting.memories import with_earlier_answers
from fitting.sentences import sentence_looks
from fitting.tables import table
from testbed import model_cache
from testbed.shipped import ENGLISH

# Each recogniser's loader, and its share of the tables.
_RECOGNISERS = {
    "vosk": (lambda: load_vosk(model_cache.vosk_model(), ENGLISH), 1),
    "sphinx": (lambda: load_sphinx(ENGLISH), 0.15),
}
_BY_WHISPER = ("whisper", "earlier")


@cache
def _equipment(folder, name):
    recogniser, second_opinion = _RECOGNISERS[name][0](), load_second_opinion(model_cache.whisper())
    return Cast(folder), Models(ENGLISH, recogniser, second_opinion)


def examples(folder, name, seed, drill=False):
    cast, models = _equipment(folder, name)
    rng = np.random.default_rng(seed)
    made_up = table(cast, rng, drill=drill)
    judge, found = Judge(made_up.question, models), []
    for said, event in looks(made_up, rng):
        if rivals := judge.candidates(said):
            kind, meaning = (event.kind, event.meaning) if event else ("babble", None)
            right = next((n for n, c in enumerate(rivals) if c.phrase.meaning == meaning), None)
            embedding = models.second_opinion.embedding(said)
            heard = Heard(made_up.question, rivals, embedding, said.start, said.end)
            found.append(Look([c.evidence for c in rivals], right, kind, made_up.below, heard))
    return found


def sentence_examples(folder, seed):
    return sentence_looks(*_equipment(folder, "vosk"), seed)


def networks(name, tables):
    found = list(chain(*tables)) if name == scorer.SENTENCES else with_earlier_answers(tables)
    answers = sum(example.right is not None for example in found)
    print(f"{name}: {len(found)} looks, {answers} of them at a phrase", flush=True)
    everything = list(found[0].evidence[0])
    alone = [evidence for evidence in everything if not evidence.startswith(_BY_WHISPER)]
    return {
        scorer.key(name, second_opinion=False): network.fit(found, alone),
        scorer.key(name, second_opinion=True): network.fit(found, everything),
    }


def write(fitted, file):
    """One line for each piece of evidence."""
    text = re.sub(r"\[[^]]*]", lambda row: "".join(row[0].split()), json.dumps(fitted, indent=1))
    file.write_text(f"{text}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--tables", type=int, default=200, help="each is about 100 s of sound")
    parser.add_argument("--drills", type=int, default=80, help="more tables, of near misses")
    parser.add_argument("--sentences", type=int, default=130, help="tables with whole sentences")
    parser.add_argument("--only", choices=("phrases", scorer.SENTENCES))
    options, file = parser.parse_args(), scorer.file(ENGLISH)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for name, (_, share) in _RECOGNISERS.items() if options.only != scorer.SENTENCES else ():
        tables, drills = (round(share * count) for count in (options.tables, options.drills))
        seeds, make = range(tables + drills), partial(examples, options.recordings, name)
        _fit(file, name, make, seeds, [seed >= tables for seed in seeds])
    # Last, since the chances of the phrases are among its evidence.
    if options.only != "phrases":
        make = partial(sentence_examples, options.recordings)
        _fit(file, scorer.SENTENCES, make, range(options.sentences))


def _fit(file, name, make, *arguments):
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        tables = list(pool.map(make, *arguments))
    write(json.loads(file.read_bytes()) | networks(name, tables), file)
