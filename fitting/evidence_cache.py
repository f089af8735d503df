"""Gathers the evidence that a fit needs, once. This is the slow part."""

import hashlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import get_context

import numpy as np

from assistant.hearing.decide.scorer import Scorer
from assistant.hearing.events import EVIDENCE_VERSION
from assistant.hearing.models import load_sphinx
from fitting import tables
from fitting.cast import Cast
from fitting.recording import Recording, record
from fitting.sayings import CALIBRATING_EVERY
from testbed import model_cache, phrases
from testbed.hearing import asking, cast, corpus, trials
from testbed.shipped import ENGLISH

QUESTIONS = "questions"
# A scream is not scored.
TRIALS = (*(name for name in trials.TRIALS if name != "screams"), QUESTIONS)
# What multiplies the share of whole sentences, at tables for the grammar pass and for all passes.
_FEW_SENTENCES = 0.4
_MANY_SENTENCES = 2.5
# The share of tables that know how loud their players are, and how they say their answers.
_LEARNING = 0.8


@dataclass(frozen=True)
class Batch:
    """Made-up tables, one for each seed. They are of the one `kind`, or else of all in turn."""

    seeds: range
    recogniser: str = "vosk"
    all_passes: bool = False
    kind: str | None = None


def fingerprint(recordings):
    return hashlib.sha256((recordings / "manifest.tsv").read_bytes()).hexdigest()


class EvidenceCache:
    def __init__(self, recordings, folder=model_cache.CACHE / "evidence"):
        name = f"{EVIDENCE_VERSION}-{tables.VERSION}-{fingerprint(recordings)[:12]}"
        self._recordings, self._folder = recordings, folder / name

    def tables(self, batch, first_weights=None):
        """`first_weights` gives those that say what is worth the slower passes, if any are run."""
        files = {seed: self._folder / batch.recogniser / f"{seed}.gz" for seed in batch.seeds}
        if missing := [(seed, file) for seed, file in files.items() if not file.exists()]:
            weights = first_weights() if batch.all_passes else None
            _in_parallel(partial(_record_table, self._recordings, batch, weights), missing)
        return [*map(Recording.load, files.values())]

    def trials(self, first_weights):
        """Each trial's recordings, by its name."""
        if missing := [name for name in TRIALS if not (self._folder / name / "done").exists()]:
            _in_parallel(
                partial(_record_trial, self._recordings, self._folder, first_weights()), missing
            )
        files = {name: sorted((self._folder / name).glob("*.gz")) for name in TRIALS}
        return {name: [*map(Recording.load, ours)] for name, ours in files.items()}


def _in_parallel(work, jobs):
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for done, _ in enumerate(pool.map(work, jobs), 1):
            print(f"Gathered {done} of {len(jobs)}", end="\r", flush=True)


@cache
def _models(recogniser):
    models = model_cache.speech_models()
    return models if recogniser == "vosk" else replace(models, recogniser=load_sphinx(ENGLISH))


_cast = cache(Cast)


@cache
def _calibrating_speakers(recordings):
    return cast.together(cast.recorded(recordings, corpus.CALIBRATION))


def _record_table(recordings, batch, weights, job):
    (seed, file), models = job, _models(batch.recogniser)
    rng = np.random.default_rng(seed)
    sentences = _MANY_SENTENCES if batch.all_passes else _FEW_SENTENCES
    scene = tables.table(_cast(recordings), rng, sentences=sentences, kind=batch.kind)
    likeliest = weights and Scorer(weights, batch.recogniser, whisper=True).likeliest
    record(scene, models, likeliest, learns=rng.random() < _LEARNING).save(file)


def _record_trial(recordings, folder, weights, name):
    speakers = _calibrating_speakers(recordings)
    if name == QUESTIONS:
        rows = phrases.read(speakers.readers.questions)[::CALIBRATING_EVERY]
        scenes = [scene for _, scene in asking.tables(rows, speakers, np.random.default_rng(5))]
    else:
        scenes = trials.scenes_of(name, speakers)
    (folder / name).mkdir(parents=True, exist_ok=True)
    likeliest = Scorer(weights, "vosk", whisper=True).likeliest
    for number, scene in enumerate(scenes):
        recording = record(scene, _models("vosk"), likeliest, knows_the_level=name == QUESTIONS)
        recording.save(folder / name / f"{number}.gz")
    (folder / name / "done").touch()
