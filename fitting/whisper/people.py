"""Runs of words from people's talk, cut out where Vosk is sure of them."""

import json
import re

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.recogniser import pcm
from assistant.hearing.evidence.vosk.model import import_vosk
from testbed import model_cache

_SURE = 0.9
_MOST_WORDS = 7
# Seconds. Anything shorter is slurred past knowing once it is cut out.
_SHORTEST = 0.3
_LONGEST = 4
_SPELT_OUT = re.compile(r"(?<!\S)[b-hj-z](?!\S)")


def runs_of_words(recordings):
    """Each is a text and its sound. The recorded lone words are left for the networks, which
    would learn to trust Whisper too much if it had met them."""
    vosk = import_vosk()
    vosk.SetLogLevel(-2)
    model, runs = vosk.Model(str(model_cache.vosk_model())), []
    for recording in (each for each in recordings if each.kind in ("chatter", "remark")):
        sound = recording.sound
        if recording.text and len(sound) < _LONGEST * RATE:
            runs.append((recording.text, sound))
        recogniser = vosk.KaldiRecognizer(model, RATE)
        recogniser.SetWords(True)
        recogniser.AcceptWaveform(pcm(0.05 * sound))
        words = json.loads(recogniser.FinalResult()).get("result", [])
        runs += _sure_runs(words, sound, recording.text)
    return [run for run in runs if not _SPELT_OUT.search(run[0])]


def _sure_runs(words, sound, known_text):
    for first in range(len(words)):
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            text = " ".join(word["word"] for word in words[first : last + 1])
            if not (
                f" {text} " in f" {known_text} " if known_text else words[last]["conf"] > _SURE
            ):
                break
            start, end = words[first]["start"], words[last]["end"]
            if _SHORTEST < end - start < _LONGEST:
                yield text, sound[round(start * RATE) : round(end * RATE)]
