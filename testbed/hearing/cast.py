"""Who speaks in the scenes: a split's recorded people, and its synthetic voices."""

from dataclasses import dataclass, replace
from pathlib import Path

import soxr

from assistant.hearing.audio import RATE
from testbed import phrases
from testbed.hearing import corpus, texts, voices


@dataclass(frozen=True)
class Readers:
    """Synthetic voices, each with its speed, for whatever nobody has recorded."""

    voices: tuple[tuple[str, float], ...]
    sentences: Path = phrases.UNSEEN
    questions: Path = phrases.UNSEEN_QUESTIONS

    def say(self, text, turn, speed=1.0):
        voice, its_speed = self.voices[turn % len(self.voices)]
        return voices.say(text, voice, its_speed * speed)

    def each_says(self, text, speeds=(1.0,)):
        return [self.say(text, n, speed) for n in range(len(self.voices)) for speed in speeds]


READERS = {
    corpus.CALIBRATION: Readers(
        tuple(("en_US-john-medium", speed) for speed in (0.97, 1.08, 1.2)),
        phrases.SEEN,
        phrases.SEEN_QUESTIONS,
    ),
    corpus.REPORT: Readers((("slt", 1), ("rms", 1), ("awb", 1))),
}


@dataclass(frozen=True)
class Speakers:
    label: str
    readers: Readers
    # Words and short sentences, by their text.
    clips: dict
    remarks: dict
    # Stretches of talk, laughs, and other sounds of a home.
    talk: list
    laughs: tuple = ()
    sounds: tuple = ()

    def sped_up(self, speed):
        """Higher and quicker, as children are."""
        clips = {
            text: [soxr.resample(clip, RATE * speed, RATE) for clip in said]
            for text, said in self.clips.items()
        }
        return replace(self, clips=clips)


def synthetic(readers=READERS[corpus.REPORT], speeds=(1.0, 1.12)):
    answers = (text for said in texts.ANSWERS.values() for text in said)
    words = (*answers, *texts.STRAYS, *texts.RHYMES, "garlic", *texts.COMMANDS)
    clips = {text: readers.each_says(text, speeds) for text in words}
    remarks = {text: readers.each_says(text) for text in texts.TALK}
    talk = [clip for said in remarks.values() for clip in said]
    return Speakers("synthetic", readers, clips, remarks, talk)


def two_voices(speeds=(1.0,)):
    return synthetic(Readers((("slt", 1), ("rms", 1))), speeds)


def recorded(folder, split=corpus.REPORT):
    """A split's people, and apart from them its synthetic voices."""
    recordings = corpus.split(folder, split)
    laughs = tuple(r.sound for r in recordings if r.kind == "event" and "laugh" in str(r.file))
    talk, sounds = corpus.sounds(recordings, "chatter"), tuple(corpus.sounds(recordings, "event"))
    remarks, groups = corpus.by_text(recordings, "remark"), []
    for label in ("human", "synthetic"):
        ours = [r for r in recordings if r.synthetic == (label == "synthetic")]
        if clips := corpus.by_text(ours, "word"):
            groups.append(Speakers(label, READERS[split], clips, remarks, talk, laughs, sounds))
    return groups


def together(groups):
    """One cast from several. A text that people say is left to them."""
    clips = {text: said for group in reversed(groups) for text, said in group.clips.items()}
    return replace(groups[0], clips=clips)
