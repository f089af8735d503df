"""Fits the listener's weights on a folder of recordings, and writes the weights file."""

import argparse
import json
import os
import re
from collections import Counter
from functools import cache
from pathlib import Path

from assistant.hearing.decide.scorer import Scorer, network_name, weights_file
from assistant.hearing.events import EVIDENCE_VERSION
from fitting import calibration, cast, examples, network, replay, tables
from fitting.evidence_cache import Batch, EvidenceCache, fingerprint
from testbed.hearing import corpus
from testbed.hearing.cast import READERS
from testbed.shipped import ENGLISH

# Each table is about 100 s of sound.
BATCHES = {
    "grammar pass": Batch(range(90)),
    "drills": Batch(range(4000, 4024), kind="drill"),
    "all passes": Batch(range(1000, 1075), all_passes=True),
    "talkative": Batch(range(2000, 2016), all_passes=True, kind="talkative"),
    "commanding": Batch(range(3000, 3010), all_passes=True, kind="commanding"),
    "overlap": Batch(range(5000, 5009), all_passes=True, kind="overlap"),
    "television": Batch(range(6000, 6005), all_passes=True, kind="television"),
    "fallback": Batch(range(14), "sphinx"),
    "fallback, commanding": Batch(range(3000, 3005), "sphinx", kind="commanding"),
}


def grammar_networks(recogniser, recordings):
    return {
        network_name("grammar", recogniser, whisper=whisper): network.fit(
            examples.for_the_grammar(recordings, whisper=whisper)
        )
        for whisper in (False, True)
    }


def merged_networks(weights, recordings):
    """The fallback's are fitted on Vosk's evidence too, less the sentences that it can't hear."""
    return {
        network_name("merged", recogniser, whisper=whisper): network.fit(
            examples.for_all_passes(
                recordings,
                Scorer(weights, "vosk", whisper=whisper),
                whisper=whisper,
                sentences=recogniser == "vosk",
            )
        )
        for recogniser in ("vosk", "sphinx")
        for whisper in (False, True)
    }


def fit(evidence, batches=BATCHES):
    def versioned(networks):
        return {"evidence_version": EVIDENCE_VERSION, "networks": networks}

    def recordings(recogniser, *, all_passes=False):
        ours = (
            b for b in batches.values() if (b.recogniser, b.all_passes) == (recogniser, all_passes)
        )
        return [table for batch in ours for table in evidence.tables(batch, first_weights)]

    first_weights = cache(lambda: versioned(grammar_networks("vosk", first)))
    first = recordings("vosk")
    second = recordings("vosk", all_passes=True)
    networks = grammar_networks("vosk", first + second)
    networks |= grammar_networks("sphinx", recordings("sphinx"))
    weights = versioned(networks | merged_networks(versioned(networks), second))
    trials = evidence.trials(first_weights)
    scored = {name: replay.scored(weights, recordings) for name, recordings in trials.items()}
    return {"context": calibration.fit(scored), **weights}


def provenance(recordings):
    def described(split, voices):
        ours = corpus.split(recordings, split)
        return {
            "speakers": len(frozenset().union(*(recording.speakers for recording in ours))),
            "recordings": dict(sorted(Counter(recording.dataset for recording in ours).items())),
            "synthetic_voices": sorted(set(voices)),
        }

    readers = [voice for voice, _ in READERS[corpus.CALIBRATION].voices]
    return {
        "manifest_sha256": fingerprint(recordings),
        "tables": {"version": tables.VERSION} | {n: len(b.seeds) for n, b in BATCHES.items()},
        "networks": described(corpus.FIT, cast.VOICES),
        "context": described(corpus.CALIBRATION, readers),
    }


def write(weights, file):
    """One line for each feature."""
    text = json.dumps(weights, indent=1)
    text = re.sub(r"\[[^]]*]", lambda row: "".join(row[0].split()), text)
    file.write_text(f"{text}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--out", type=Path, default=weights_file(ENGLISH), help="the weights file")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    weights = fit(EvidenceCache(options.recordings))
    write({"data": provenance(options.recordings), **weights}, options.out)
