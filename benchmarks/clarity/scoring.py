"""Which words of a line were lost. Words are compared by sound, so spelling doesn't count."""

import re
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from piper.phonemize_espeak import EspeakPhonemizer

from assistant.speech.respelling import Respeller
from benchmarks.clarity.lines import PLAYERS
from testbed.shipped import ENGLISH

RESPELL = Respeller(ENGLISH.respellings)

_PHONEMISER = EspeakPhonemizer()
_NAMES = {name.lower() for name in PLAYERS}
_SPELLINGS = {"umph": "oomph", "umf": "oomph", "oomf": "oomph", "pajama": "pyjama", "mom": "mum"}


class Score(NamedTuple):
    words: int
    errors: int
    lost: list[str]


def _words(text):
    words = re.findall(r"\d+(?:,\d{3})+|[a-z\d]+(?:'[a-z]+)?|[%&]", RESPELL(text).lower())
    return [_SPELLINGS.get(word, word) for word in words]


@cache
def _sound(word):
    phonemes = "".join(map("".join, _PHONEMISER.phonemize("en", word)))
    return re.sub("[\u02c8\u02cc\u02b2 ]", "", phonemes)  # Without stress marks and glides.


def score(text, transcript):
    said, heard = _words(text), _words(transcript)
    said_sounds, heard_sounds = list(map(_sound, said)), list(map(_sound, heard))
    errors, lost = 0, []
    changes = SequenceMatcher(None, said_sounds, heard_sounds, autojunk=False).get_opcodes()
    for _, start, end, first, last in changes:
        missed, instead = said[start:end], heard[first:last]
        # "Trap door" is "trapdoor", and "25" is "twenty five".
        same_sound = "".join(said_sounds[start:end]) == "".join(heard_sounds[first:last])
        if same_sound or "".join(missed) == "".join(instead):
            continue
        # A table knows its own names, and the recogniser doesn't.
        others = [word for word in missed if word.removesuffix("'s") not in _NAMES]
        names_heard = min(len(missed) - len(others), len(instead))
        errors += max(len(missed), len(instead)) - names_heard
        lost += others
    return Score(len(said), errors, lost)
