"""Evidence that the real models gathered on seeded scenes, in flite's voices.

`python -m tests.hearing.recorded` gathers it again, which is needed when the evidence changes.
"""

from functools import partial
from pathlib import Path

import numpy as np

from fitting.recording import Recording
from testbed.hearing import scenes, texts

_LONGER_FORMS = {
    "say that again": "repeat",
    "what's the score": "score",
    "pause the game": "pause",
    "how do we play": "rules",
    "what can I say": "help",
    "talk slower": "slower",
}


def _longer_forms(speakers, kind, rng):
    said = _LONGER_FORMS.items()
    clips = [(clip, value) for text, value in said for clip in speakers.readers.each_says(text)]
    return scenes.in_turn(kind, clips, speakers.talk, scenes.LIVELY, rng)


_TWO = ("noise", "choice")
# What makes each trial's scene, and the kinds of question that it is made for.
TRIALS = {
    "party": (partial(scenes.answers, below=scenes.PARTY), texts.ANSWERS),
    "banter-before": (partial(scenes.banter, after=False), texts.ANSWERS),
    "banter-after": (partial(scenes.banter, after=True), texts.ANSWERS),
    "overlap": (scenes.overlap, ("noise", "choice", "yes-no", "player")),
    "television": (scenes.television, ("noise", "choice", "yes-no", "player")),
    "late": (partial(scenes.banter, after=False, each=1, pause=35), ["choice"]),
    "slow": (partial(scenes.word_by_word, readers=[1], gaps=(0.45, 1.0)), ["choice"]),
    "chatter": (scenes.chatter, ["choice"]),
    "babble": (partial(scenes.babble, minutes=2), ["yes-no"]),
    "strays": (partial(scenes.lone_words, words=texts.STRAYS, below=scenes.QUIET), _TWO),
    "rhymes": (partial(scenes.lone_words, words=texts.RHYMES, below=scenes.QUIET), _TWO),
    "commands": (partial(scenes.commands, below=scenes.LIVELY), _TWO),
    "longer-forms": (_longer_forms, ["noise"]),
}


def scene(name, kind, speakers):
    seed = [*TRIALS[name][1]].index(kind)
    return TRIALS[name][0](speakers, kind, rng=np.random.default_rng(seed))


def file(name, kind):
    return Path(__file__).with_name(f"{name}.{kind}.jsonl.gz")


def recordings(name):
    return [Recording.load(file(name, kind)) for kind in TRIALS[name][1]]
