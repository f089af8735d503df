"""The whole listener in simulated rooms. `test_accuracy.py` has larger trials, as recorded."""

from dataclasses import replace

from assistant.hearing.decide.scorer import Scorer, shipped_weights
from assistant.hearing.events import Evidence
from fitting.recording import Recording, record
from testbed.hearing import rooms, scenes, texts
from testbed.hearing.scoring import Tally
from testbed.hearing.systems import Product
from testbed.shipped import ENGLISH
from tests.hearing import recorded


def test_a_faint_microphone_hears_a_party_as_well_as_a_usual_one(vosk, speakers, rng):
    usual = scenes.answers(speakers, "noise", scenes.PARTY, rng, each=1)
    faint = replace(usual, sound=usual.sound * rooms.decibels(-18))
    heard = [[(h.at, h.verdict, h.value) for h in Product(vosk)(scene)] for scene in (usual, faint)]
    assert heard[0] == heard[1] != []


def test_the_fallback_hears_a_quiet_room(sphinx, speakers, rng):
    tally = Tally()
    for kind in texts.ANSWERS:
        scene = scenes.answers(speakers, kind, scenes.QUIET, rng, each=1)
        tally.add(scene.truth, Product(sphinx)(scene))
    assert tally.percent("right") >= 85
    assert tally.outcomes["wrong"] == 0


def test_without_the_second_opinion_it_still_hears_amid_banter(vosk_alone, speakers, rng):
    scene = scenes.banter(speakers, "choice", rng, after=False, each=1)
    tally = Tally().add(scene.truth, Product(vosk_alone)(scene))
    assert tally.outcomes == {"right": 3}
    assert not tally.unprompted["accept"] + tally.unprompted["reply"]


def test_every_scream_counts(models, speakers, rng):
    scene = scenes.screams(speakers, 5, rng)
    assert Tally().add(scene.truth, Product(models)(scene)).outcomes == {"right": 5}


def test_the_recorded_evidence_is_still_what_the_models_give(vosk, speakers):
    """Vosk dithers, so this compares the likeliest phrases and the names of their features."""
    scorer = Scorer(shipped_weights(ENGLISH), "vosk", whisper=True)

    def outline(recording):
        heard = (each for each in recording.events if isinstance(each, Evidence) and each.grammar)
        likeliest = ((each.utterance, *scorer.likeliest(each.grammar)) for each in heard)
        return {
            (said.start, best.key, *sorted(best.features))
            for said, best, _ in likeliest
            if said.snr_db > 17
        }

    fresh = record(recorded.scene("party", "choice", speakers), vosk)
    assert outline(fresh) == outline(Recording.load(recorded.file("party", "choice"))) != set()
