"""A folder of recordings, parted by speaker: half to fit the judge on, and half to measure it."""

import csv
import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from testbed.hearing import voices


@dataclass(frozen=True)
class Recording:
    file: Path
    kind: str
    text: str
    speakers: frozenset
    synthetic: bool

    @property
    def sound(self):
        return voices.load(self.file)


def _read(folder):
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        return [
            Recording(
                folder / row["path"],
                row["kind"],
                row["text"],
                frozenset((row.get("speaker") or row["path"]).split(",")),
                row["path"].startswith("synthetic/"),
            )
            for row in csv.DictReader(manifest, delimiter="\t")
        ]


def for_fitting(folder):
    """A speaker's side depends on their name alone, so more recordings move nobody across."""

    def chosen(speaker):
        return hashlib.sha256(speaker.encode()).digest()[0] % 2

    return [recording for recording in _read(folder) if any(map(chosen, recording.speakers))]


def held_out(folder):
    seen = frozenset().union(*(recording.speakers for recording in for_fitting(folder)))
    return [recording for recording in _read(folder) if not recording.speakers & seen]


def sounds(recordings, kind):
    return [recording.sound for recording in recordings if recording.kind == kind]


def by_text(recordings, kind):
    clips = defaultdict(list)
    for recording in recordings:
        if recording.kind == kind:
            clips[recording.text].append(recording.sound)
    return dict(clips)
