"""Renders every spoken line in each voice, and has a larger Whisper write it down.

Run it in an environment of its own, with the project's requirements, Piper, and these:

    pip install faster-whisper transformers torch

The last two only convert the model, on the first run. Transcripts are kept, so a second run hears
only what changed. Whisper can't know the games' words, so read what it heard before rewording.
"""

import argparse
import hashlib
import json
import random
import re
from collections import Counter, defaultdict
from contextlib import closing
from functools import cache
from pathlib import Path

from assistant import speech
from assistant.speech.samples import change_pitch
from assistant.speech.synthesiser import Synthesiser
from assistant.storage.decks.loading import load_deck
from benchmarks.clarity.lines import HOST, Spoken, spoken_lines
from benchmarks.clarity.recogniser import Recogniser
from benchmarks.clarity.scoring import RESPELL, score
from testbed import model_cache
from testbed.shipped import ENGLISH, settings

_VOICES = ("piper", "system")
# A change to one of these changes the sound of every line.
_SOUND_CODE = ("samples.py", "piper_voice.py", "system_voice.py", "voice_process.py")
_MOST_LOST_WORDS = 25
_MODEL = "openai/whisper-base"
# Three times as slow, so it hears only the worst lines.
_LARGER_MODEL = "openai/whisper-small"


def _store(voice, model):
    code = b"".join((Path(speech.__file__).parent / name).read_bytes() for name in _SOUND_CODE)
    version = hashlib.sha256(code + f"{model} {settings().voice}".encode()).hexdigest()[:12]
    return model_cache.CACHE / "clarity" / f"{voice}-{version}.json"


def _key(line):
    return f"{line.pitch} {RESPELL(line.text)}"


def transcripts(lines, voice, model):
    store = _store(voice, model)
    heard = json.loads(store.read_bytes()) if store.exists() else {}
    new = list({_key(line): line for line in lines if _key(line) not in heard}.values())
    if new:
        # Or one wording of a line would help Whisper to guess the next.
        random.Random(0).shuffle(new)
        recogniser = Recogniser(model)
        piper = model_cache.piper_voice() if voice == "piper" else None
        failures = []
        synthesiser = Synthesiser(settings().voice, ENGLISH, lambda *n: failures.append(n), piper)
        with closing(synthesiser):
            for_every_pitch = cache(synthesiser.render)

            def sound(line):
                render = synthesiser.render if line.pitch == 1 else for_every_pitch
                return change_pitch(render(line.text), line.pitch)

            for window in recogniser.transcripts((_key(line), sound(line)) for line in new):
                if failures:
                    raise SystemExit(f"The {voice} voice failed: {failures[0]}")
                heard |= window
                store.write_text(json.dumps(heard), encoding="utf-8")
    return {line: heard[_key(line)] for line in lines}


def report_rates(voice, heard):
    scores = {line: score(line.text, transcript) for line, transcript in heard.items()}
    by_speaker = defaultdict(list)
    for line, result in scores.items():
        by_speaker[line.speaker, line.pitch].append(result)
    print(f"\n{voice}: word error rate")
    for (speaker, pitch), results in sorted(by_speaker.items()):
        errors, words = sum(r.errors for r in results), sum(r.words for r in results)
        print(
            f"  {speaker} at {pitch}: {errors / words:.1%} of {words} words;"
            f" {sum(not r.errors for r in results)} of {len(results)} lines whole"
        )
    lost = Counter(word for result in scores.values() for word in result.lost)
    print("  Most lost:", ", ".join(f"{w} {n}" for w, n in lost.most_common(_MOST_LOST_WORDS)))


def _worst_first(heard):
    scores = {line: score(line.text, transcript) for line, transcript in heard.items()}
    wrong = (line for line in scores if scores[line].lost)
    # One word lost from a short line matters more, but a longer line is better evidence.
    return sorted(wrong, key=lambda line: -len(scores[line].lost) / (scores[line].words + 2))


def report_worst(voice, heard, most):
    worst = _worst_first(heard)[:most]
    heard_again = transcripts(worst, voice, _LARGER_MODEL)
    still_wrong = _worst_first(heard_again)
    print(f"  Of the {len(worst)} worst lines, {_LARGER_MODEL} also loses {len(still_wrong)}:")
    for line in still_wrong:
        print(f"  {line.id} at {line.pitch}: {line.text}")
        print(f"      heard: {heard[line]} | {heard_again[line]}", flush=True)


def _chosen_lines(options):
    if options.scenes:
        scenes = load_deck(options.scenes, ENGLISH.decks).scenes
        lines = [Spoken(f"scene-{n}", scene) for n, scene in enumerate(scenes, 1)]
    else:
        lines = spoken_lines()
    lines = [
        line
        for line in lines
        if re.search(options.only, f"{line.speaker} {line.id} {line.text}") and RESPELL(line.text)
    ]
    if options.sample is not None:
        hosts = [line for line in lines if line.speaker == HOST]
        sample = random.Random(0).sample(hosts, min(options.sample, len(hosts)))
        lines = [line for line in lines if line.speaker != HOST or line in sample]
    if options.pitches:
        lines = [line._replace(pitch=pitch) for line in lines for pitch in options.pitches]
    return lines


def main():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.clarity",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--scenes", metavar="FILE", help="a deck's scenes, instead of the lines")
    parser.add_argument("--voice", choices=_VOICES, help="only this one")
    parser.add_argument("--only", default="", metavar="REGEX", help='found in "SPEAKER ID TEXT"')
    parser.add_argument("--sample", type=int, metavar="N", help="only N of the host's own lines")
    parser.add_argument("--pitches", type=float, nargs="+", help="instead of each line's own")
    parser.add_argument("--worst", type=int, default=60, metavar="N", help="lines to hear again")
    parser.add_argument("--model", default=_MODEL)
    options = parser.parse_args()
    lines = _chosen_lines(options)
    for voice in [options.voice] if options.voice else _VOICES:
        heard = transcripts(lines, voice, options.model)
        report_rates(voice, heard)
        report_worst(voice, heard, options.worst)


if __name__ == "__main__":
    main()
