"""Recordings of a table, with the truth about what was said in them."""

import csv
from dataclasses import dataclass

import numpy as np

from assistant.hearing.audio import RATE
from assistant.language.phrases import Name
from benchmarks.hearing import rooms, voices

PLAYERS = tuple(map(Name, ("Marvin", "Sheila", "Leo", "Priya")))
ANSWERS = {
    "noise": {"clink": "clink", "oomph": "oomph", "splash": "splash"},
    "choice": {"disturb and join in": "join", "shut the door": "shut", "call the police": "police"},
    "direction": {"clockwise": "clockwise", "left": "clockwise", "right": "counterclockwise"},
    "yes-no": {"yes": "yes", "no": "no"},
    "player": {"marvin": "Marvin", "sheila": "Sheila"},
    "die": {"one": "1", "two": "2", "three": "3"},
}
# Each command's one word, which is also its value, and a longer way to say it.
COMMANDS = {
    "repeat": "say that again",
    "help": "what can I say",
    "score": "what's the score",
    "rules": "how do we play",
    "undo": "take that back",
    "pause": "pause the game",
    "faster": "talk faster",
    "slower": "talk slower",
    "louder": "speak up",
}
STRAYS = ("bed", "bird", "cat", "dog", "happy", "house", "wow", "down", "seven", "eight", "nine")
TALK = (
    "I would never call the police on a neighbour.",
    "Did anybody shut the door of the fridge?",
    "That was such a big splash when he fell in.",
    "Sheila always gets the good cards.",
    "Can you pass me the crisps? Thank you.",
    "We had three of those at my old house.",
    "No way, that is not what happened at all.",
    "Hang on. I need another drink.",
    "My brother wants to join in next time.",
    "There is far too much garlic in this dip.",
    "Turn left at the church and it is right there.",
    "What time does your train go?",
    "Marvin said he would help with the dishes.",
    "Honestly, I have no idea what the score is.",
    "Look at the cat! She is asleep in the box.",
)
PAUSE = 1.8


@dataclass(frozen=True)
class Speakers:
    """Clips by their text, and stretches of talk."""

    label: str
    clips: dict
    talk: list


def synthetic(cast=voices.VOICES, speeds=(1.0, 1.12)):
    texts = [*(text for said in ANSWERS.values() for text in said), *STRAYS, "garlic"]
    texts += [*COMMANDS, *COMMANDS.values()]
    clips = {text: [voices.say(text, v, s) for v in cast for s in speeds] for text in texts}
    return Speakers("synthetic", clips, [voices.say(line, v) for line in TALK for v in cast])


def recorded(folder):
    """The people of a folder with a manifest.tsv, and apart from them its synthetic voices."""
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    talk = [voices.load(folder / row["path"]) for row in rows if row["kind"] == "chatter"]
    people, machines = Speakers("human", {}, talk), Speakers("synthetic", {}, talk)
    for row in rows:
        if row["kind"] == "word":
            speakers = machines if row["path"].startswith("synthetic/") else people
            speakers.clips.setdefault(row["text"], []).append(voices.load(folder / row["path"]))
    return [speakers for speakers in (people, machines) if speakers.clips]


def together(groups):
    """One cast from several. A text that people say is left to them."""
    clips = {text: said for group in reversed(groups) for text, said in group.clips.items()}
    return Speakers(" and ".join(group.label for group in groups), clips, groups[0].talk)


@dataclass(frozen=True)
class Said:
    start: float
    end: float
    value: str | None


@dataclass(frozen=True)
class Scene:
    kind: str
    sound: np.ndarray
    truth: list
    played: np.ndarray | None = None


def in_turn(kind, clips, talk, below, rng, pause=PAUSE, loop=rooms.LOOP):
    """(sound, value) pairs said round the table, over babble `below` decibels under them."""
    truth, at = [], 2.0
    for clip, value in clips:
        truth.append(Said(at, at + len(clip) / RATE, value))
        at = truth[-1].end + pause * rng.uniform(1, 1.25)
    track = rooms.babble(talk, round((at + 1) * RATE), below, rng, loop)
    for seat, ((clip, _), said) in enumerate(zip(clips, truth, strict=True)):
        level = rooms.VOICE_LEVEL * rooms.decibels(rng.uniform(-3, 3))
        rooms.add(track, rooms.from_seat(clip, seat, level), said.start)
    return Scene(kind, track, truth)


def _shuffled(speakers, values, rng, each):
    clips = [(c, value) for t, value in values.items() for c in speakers.clips.get(t, [])[:each]]
    return [clips[i] for i in rng.permutation(len(clips))]


def answers(speakers, kind, below, rng, each=None):
    return in_turn(kind, _shuffled(speakers, ANSWERS[kind], rng, each), speakers.talk, below, rng)


def commands(speakers, kind, below, rng, *, long=False):
    values = {longer if long else word: word for word, longer in COMMANDS.items()}
    clips = _shuffled(speakers, values, rng, None)
    return in_turn(kind, clips, speakers.talk, below, rng)


def babble(speakers, kind, rng, minutes=5):
    """A party across the room, while the table says nothing."""
    return Scene(kind, rooms.babble(speakers.talk, minutes * 60 * RATE, 12, rng, loop=None), [])


def now_and_then(speakers, kind, rng, count=15):
    """The same party, while the table answers about every twenty seconds."""
    clips = _shuffled(speakers, ANSWERS[kind], rng, None)[:count]
    return in_turn(kind, clips, speakers.talk, 12, rng, pause=18, loop=None)


def strays(speakers, kind, rng):
    clips = _shuffled(speakers, dict.fromkeys(STRAYS), rng, None)
    return in_turn(kind, clips, speakers.talk, 30, rng)


def chatter(speakers, kind, rng):
    clips = [(speakers.talk[i], None) for i in rng.permutation(len(speakers.talk))]
    return in_turn(kind, clips, speakers.talk, 30, rng, pause=0.4)


def screams(speakers, count, rng):
    """Choruses of four, out of step and loud enough to clip."""
    shouts, truth = speakers.clips["garlic"], []
    track = rooms.babble(speakers.talk, (4 * count + 3) * RATE, 12, rng)
    for at in range(2, 4 * count, 4):
        end = at
        for seat, i in enumerate(rng.choice(len(shouts), 4)):
            start = at + rng.uniform(0, 0.25)
            rooms.add(track, rooms.from_seat(shouts[i], seat, 0.3), start)
            end = max(end, start + len(shouts[i]) / RATE)
        truth.append(Said(at, end, "garlic"))
    return Scene("garlic", track, truth)
