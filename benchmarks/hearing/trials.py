"""The benchmark's trials by name. Each makes its scenes from the speakers that it is given."""

from functools import partial

from benchmarks.hearing import scenes
from benchmarks.hearing.scenes import LIVELY, NOISE, PARTY

_THREE = ("noise", "choice", "player")


def _for(kinds, make, **options):
    return lambda speakers, rng: [make(speakers, kind, rng=rng, **options) for kind in kinds]


_every_question = partial(_for, scenes.ANSWERS)
_noise_and_choice = partial(_for, ("noise", "choice"))

ANSWERS = {name: _every_question(scenes.answers, below=below) for name, below in NOISE.items()}
TRIALS = {
    **ANSWERS,
    "children": lambda speakers, rng: ANSWERS["party"](speakers.sped_up(1.25), rng),
    "banter-before": _every_question(scenes.banter, after=False),
    "banter-after": _every_question(scenes.banter, after=True),
    "late": _every_question(scenes.banter, after=False, each=3, pause=30),
    "commands": _noise_and_choice(scenes.commands, below=PARTY),
    "slow": _for(["choice"], scenes.word_by_word),
    "screams": lambda speakers, rng: [scenes.screams(speakers, 30, rng)],
    "rhymes": _noise_and_choice(scenes.lone_words, texts=scenes.RHYMES, below=LIVELY),
    "strays": _for(_THREE, scenes.lone_words, texts=scenes.STRAYS, below=NOISE["quiet"]),
    "remarks": _noise_and_choice(scenes.remarks),
    "noises": _for(("noise", "yes-no", "player"), scenes.household),
    "chatter": _for(_THREE, scenes.chatter),
    "chatter-asked": _for(_THREE, scenes.chatter, asked_every=10),
    "babble": _for(("noise", "yes-no", "player"), scenes.babble),
}
