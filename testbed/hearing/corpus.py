"""A folder of recordings, split by speaker: to fit on, to calibrate on, and to report."""

import csv
import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from testbed.hearing import voices

FIT = "fit"
CALIBRATION = "calibration"
REPORT = "report"


@dataclass(frozen=True)
class Recording:
    file: Path
    kind: str
    text: str
    speakers: frozenset
    synthetic: bool
    dataset: str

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
                row.get("dataset", ""),
            )
            for row in csv.DictReader(manifest, delimiter="\t")
        ]


def _split_of(speaker):
    """A half and two quarters. It depends on the name alone, so more recordings move nobody."""
    bits = hashlib.sha256(speaker.encode()).digest()[0]
    return FIT if bits & 1 else REPORT if bits & 2 else CALIBRATION


def split(folder, name):
    """A recording of several speakers goes to the first split that one of them is in. Their other
    recordings are left out of the later splits."""
    left = _read(folder)
    for each in (FIT, CALIBRATION, REPORT):
        ours = [recording for recording in left if each in map(_split_of, recording.speakers)]
        if each == name:
            return ours
        used = frozenset().union(*(recording.speakers for recording in ours))
        left = [recording for recording in left if not recording.speakers & used]
    raise ValueError(name)


def sounds(recordings, kind):
    return [recording.sound for recording in recordings if recording.kind == kind]


def by_text(recordings, kind):
    clips = defaultdict(list)
    for recording in recordings:
        if recording.kind == kind:
            clips[recording.text].append(recording.sound)
    return dict(clips)
