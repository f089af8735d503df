from assistant.hearing.decide.scorer import Scorer, shipped_weights
from fitting.recording import record
from testbed import model_cache
from testbed.hearing import cast
from testbed.shipped import ENGLISH
from tests.hearing.recorded import TRIALS, file, scene

models, speakers = model_cache.speech_models(), cast.two_voices()
likeliest = Scorer(shipped_weights(ENGLISH), "vosk", whisper=True).likeliest
for name, (_, kinds) in TRIALS.items():
    for kind in kinds:
        record(scene(name, kind, speakers), models, likeliest).save(file(name, kind))
