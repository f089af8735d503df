"""The trials by name. Each makes its scenes from the speakers that it is given."""

import zlib
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

import numpy as np

from assistant.hearing.audio import RATE
from testbed.hearing import cast, rooms, scenes, talking_over, texts
from testbed.hearing.scenes import LIVELY, NOISE, PARTY, QUIET
from testbed.table import FOUR, listened_for

_THREE = ("noise", "choice", "player")
_SHORT_WORDS = ("noise", "yes-no", "player")


def _for(kinds, make, **options):
    return lambda speakers, rng: [make(speakers, kind, rng=rng, **options) for kind in kinds]


def _just_asked(trial):
    """The listener is most ready to take things in a question's first ten seconds."""
    return lambda *given: [scene and replace(scene, asked_every=10) for scene in trial(*given)]


def _pyjamaparty(speakers, rng):
    """One game is too few turns to tell two listeners apart."""
    games = (listened_for("pyjamaparty", FOUR, seed) for seed in range(5))
    turns = ([q for q in game if q.kind in ("roll", "move", "noise")] for game in games)
    return [scenes.turns(speakers, questions, rng) for questions in turns]


def _in_known_voices(others):
    """Only synthetic voices say both the answers and other things."""

    def trial(speakers, rng):
        known = cast.synthetic(speakers.readers)
        return [scenes.after_answers(known, kind, others(known, rng), rng) for kind in _SHORT_WORDS]

    return _just_asked(trial)


def _amid_clear_talk(speakers, rng):
    """The recorded talk is hard to make out, and a listener that makes it out may reply to it."""
    known, said = cast.synthetic(speakers.readers), enumerate(texts.MORE_TALK)
    talk = [(speakers.readers.say(text, turn), None) for turn, text in said]
    return [scenes.among_remarks(known, kind, talk, rng) for kind in ("noise", "choice")]


def _mentions_by_a_television(speakers, rng):
    """The end of "I'd never call the police" must not be taken for a voice that broke in."""
    said = (scenes.sentences(speakers, kind, rng, meant=False) for kind in ("noise", "choice"))
    return [scenes.with_television(scene, speakers, rng) for scene in said]


def _rhymes(speakers, _):
    return [clip for text in texts.RHYMES for clip in speakers.clips[text]]


def _scraps(speakers, rng):
    return [
        rooms.snatch(speakers.talk, round(RATE * rng.uniform(0.3, 1.5)), rng) for _ in range(60)
    ]


def with_echo(speakers, rng, loudspeaker, count, *, host=talking_over.DEFAULT_VOICE, **how):
    """The host asks aloud, 25 times through each of `count` loudspeakers."""
    kinds = [kind for kind in talking_over.QUESTIONS if {*texts.ANSWERS[kind]} & {*speakers.clips}]
    tables = []
    for kind in islice(cycle(kinds), count):
        box = loudspeaker(rng)
        wait = box.delay + 0.3 if loudspeaker is talking_over.late_loudspeaker and how else 0
        tables.append(
            talking_over.questions(speakers, kind, 25, box.echo, rng, wait=wait, host=host, **how)
        )
    return tables


def _over_the_host(speakers, rng, *, talk=False, loudspeaker=talking_over.near_loudspeaker, **how):
    """As loud as its echo."""
    clips = talking_over.remarks(speakers, rng) if talk else None
    return with_echo(speakers, rng, loudspeaker, 4, above=0, clips=clips, **how)


def _twice(trial):
    """A quarter of the speakers give few answers, so each is heard in two stretches of noise."""
    return lambda *given: [*trial(*given), *trial(*given)]


_every_question = partial(_for, texts.ANSWERS)
_noise_and_choice = partial(_for, ("noise", "choice"))

ANSWERS = {
    name: _twice(_every_question(scenes.answers, below=below)) for name, below in NOISE.items()
}
TRIALS = {
    **ANSWERS,
    "children": lambda speakers, rng: ANSWERS["party"](speakers.sped_up(1.25), rng),
    "banter-before": _every_question(scenes.banter, after=False),
    "banter-after": _every_question(scenes.banter, after=True),
    "banter-at-once": _every_question(scenes.banter, after=True, heels=(0, 0.25)),
    "overlap": _every_question(scenes.overlap),
    "television": _every_question(scenes.television),
    "strays-in-talk": _just_asked(_for(_THREE, scenes.overlap, words=texts.STRAYS, each=1)),
    "mentions-by-a-television": _just_asked(_mentions_by_a_television),
    "late": _every_question(scenes.banter, after=False, each=3, pause=30),
    "clear-talk": _just_asked(_amid_clear_talk),
    "commands": _noise_and_choice(scenes.commands, below=PARTY),
    "slow": _for(["choice"], scenes.word_by_word),
    "screams": lambda speakers, rng: [scenes.screams(speakers, 30, rng)],
    "rhymes": _just_asked(_noise_and_choice(scenes.lone_words, words=texts.RHYMES, below=LIVELY)),
    "strays": _just_asked(_for(_THREE, scenes.lone_words, words=texts.STRAYS, below=QUIET)),
    "remarks": _just_asked(_noise_and_choice(scenes.remarks)),
    "noises": _just_asked(_for(_SHORT_WORDS, scenes.household)),
    "chatter": _for(_THREE, scenes.chatter),
    "chatter-asked": _just_asked(_for(_THREE, scenes.chatter)),
    "babble": _for(_SHORT_WORDS, scenes.babble, minutes=5),
    "babble-asked": _just_asked(_for(_SHORT_WORDS, scenes.babble, minutes=5)),
    "sentences": _noise_and_choice(scenes.sentences),
    "no-moves": _just_asked(_noise_and_choice(scenes.sentences, meant=False)),
    "pyjamaparty": _pyjamaparty,
    "known-rhymes": _in_known_voices(_rhymes),
    "known-talk": _in_known_voices(_scraps),
    "over-the-host": partial(_over_the_host, answer="during"),
    "at-its-end": partial(_over_the_host, answer="end"),
    "after-late-echo": partial(
        _over_the_host, answer="end", loudspeaker=talking_over.late_loudspeaker
    ),
    "talk-over-the-host": partial(_over_the_host, answer="during", talk=True),
}


def scenes_of(name, speakers):
    """Seeded by its name. A trial that is "-asked" has the same sound as the one that isn't."""
    rng = np.random.default_rng(zlib.crc32(name.removesuffix("-asked").encode()))
    return [scene for scene in TRIALS[name](speakers, rng) if scene]
