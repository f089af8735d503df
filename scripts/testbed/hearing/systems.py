"""The listeners that are compared. Each turns a scene into what it heard, and when."""

import json
from dataclasses import dataclass, replace

import pocketsphinx
import vosk

from assistant.hearing.audio import RATE, blocks, seconds
from assistant.hearing.listener import Listener
from scripts.testbed.hearing.rooms import in_blocks
from scripts.testbed.hearing.scenes import ANSWERS, COMMANDS, PLAYERS
from scripts.testbed.shipped import standard_question


@dataclass(frozen=True)
class Heard:
    at: float
    verdict: str
    value: str | None


class Product:
    def __init__(self, ears, players=PLAYERS, talk_over=True):
        self._ears, self._players, self._talk_over = ears, players, talk_over

    def __call__(self, scene):
        self.listener = Listener(self._ears, talk_over=self._talk_over)
        question, heard = standard_question(scene.kind, self._players), []
        self.listener.ask(question)
        microphone = in_blocks(scene.sound)
        played = [None] * len(microphone) if scene.played is None else in_blocks(scene.played)
        for count, pair in enumerate(zip(microphone, played, strict=True), 1):
            if scene.asked_every and count % blocks(scene.asked_every) == 0:
                self.listener.ask(replace(question, id=count))
            for decision in self.listener.feed(*pair):
                value = decision.phrase and decision.phrase.value
                heard.append(Heard(seconds(count), decision.verdict, value))
        return heard


def _phrases(scene):
    return ANSWERS.get(scene.kind, {"garlic": "garlic"}) | (COMMANDS if scene.has_commands else {})


def _frames(scene):
    for count, block in enumerate(in_blocks(scene.sound), 1):
        yield seconds(count), (block * 32767).astype("<i2").tobytes()


class PlainVosk:
    """The answers and the unknown word as a grammar; a whole utterance must be one answer."""

    def __init__(self, folder):
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))

    def __call__(self, scene):
        phrases = _phrases(scene)
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps([*phrases, "[unk]"]))
        ends = (at for at, frame in _frames(scene) if decoder.AcceptWaveform(frame))
        texts = ((at, json.loads(decoder.Result())["text"]) for at in ends)
        return [Heard(at, "accept", phrases[text]) for at, text in texts if text in phrases]


class PlainSphinx:
    """The answers as a JSGF grammar, behind PocketSphinx's own end-pointer."""

    def __call__(self, scene):
        phrases = _phrases(scene)
        decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
        if decoder.lookup_word("oomph") is None:
            decoder.add_word("oomph", "UW M F")
        decoder.add_jsgf_string("q", f"#JSGF V1.0; grammar q; public <q> = {'|'.join(phrases)};")
        decoder.activate_search("q")
        heard = []
        for at, speech in self._utterances(scene):
            decoder.start_utt()
            decoder.process_raw(speech, full_utt=True)
            decoder.end_utt()
            if (best := decoder.hyp()) and best.hypstr in phrases:
                heard.append(Heard(at, "accept", phrases[best.hypstr]))
        return heard

    @staticmethod
    def _utterances(scene):
        endpointer, parts = pocketsphinx.Endpointer(vad_mode=3, frame_length=seconds(1)), []
        for at, frame in _frames(scene):
            if part := endpointer.process(frame):
                parts.append(part)
            if parts and not endpointer.in_speech:
                yield at, b"".join(parts)
                parts = []
