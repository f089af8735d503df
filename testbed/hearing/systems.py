"""The listeners that are compared. Each turns a scene into what it heard, and when."""

import json
from dataclasses import dataclass, replace

import pocketsphinx
import vosk

from assistant.engine.words import Decision
from assistant.hearing.audio import RATE, blocks, seconds
from assistant.hearing.listener import Listener
from testbed.hearing.rooms import in_blocks
from testbed.hearing.scenes import PLAYERS
from testbed.hearing.texts import ANSWERS, COMMANDS
from testbed.shipped import standard_question


@dataclass(frozen=True)
class Heard:
    at: float
    verdict: str
    value: str | None
    decision: Decision | None = None


def as_it_happens(scene, players=PLAYERS):
    """For each block: the question that is put just before it, if any, the microphone's sound, and
    what is played."""
    asked = scene.asked or [(0, standard_question(scene.kind, players))]
    due = {blocks(at) + 1: question for at, question in asked}
    microphone = in_blocks(scene.sound)
    played = [None] * len(microphone) if scene.played is None else in_blocks(scene.played)
    for count, pair in enumerate(zip(microphone, played, strict=True), 1):
        again = scene.asked_every and count % blocks(scene.asked_every) == 0
        yield replace(asked[0][1], id=count) if again else due.get(count), *pair


class Product:
    def __init__(self, models, players=PLAYERS, talk_over=True):
        self._models, self._players, self._talk_over = models, players, talk_over

    def __call__(self, scene):
        self.listener = Listener(self._models, talk_over=self._talk_over)
        heard = []
        for count, (question, *pair) in enumerate(as_it_happens(scene, self._players), 1):
            if question:
                self.listener.ask(question)
            for decision in self.listener.feed(*pair):
                value = decision.phrase and decision.phrase.name
                heard.append(Heard(seconds(count), decision.verdict, value, decision))
        return heard


class _Plain:
    """Each question has its own recogniser, and its own stretch of the sound."""

    def __call__(self, scene):
        sound = (in_blocks(scene.sound) * 32767).astype("<i2")
        frames = [(seconds(count), block.tobytes()) for count, block in enumerate(sound, 1)]
        if not scene.asked:
            answers = ANSWERS.get(scene.kind, {"garlic": "garlic"})
            return self._hear(answers | (COMMANDS if scene.has_commands else {}), frames)
        heard, ends = [], [*(blocks(at) for at, _ in scene.asked[1:]), None]
        for (at, question), end in zip(scene.asked, ends, strict=True):
            words = {option.word.lower(): option.value for option in question.options}
            heard += self._hear(words, frames[blocks(at) : end])
        return heard


class PlainVosk(_Plain):
    """The answers and the unknown word as a grammar; a whole utterance must be one answer."""

    def __init__(self, folder):
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))

    def _hear(self, phrases, frames):
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps([*phrases, "[unk]"]))
        ends = (at for at, frame in frames if decoder.AcceptWaveform(frame))
        texts = ((at, json.loads(decoder.Result())["text"]) for at in ends)
        return [Heard(at, "accept", phrases[text]) for at, text in texts if text in phrases]


class PlainSphinx(_Plain):
    """The answers as a JSGF grammar, behind PocketSphinx's own end-pointer."""

    def _hear(self, phrases, frames):
        decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
        if decoder.lookup_word("oomph") is None:
            decoder.add_word("oomph", "UW M F")
        decoder.add_jsgf_string("q", f"#JSGF V1.0; grammar q; public <q> = {'|'.join(phrases)};")
        decoder.activate_search("q")
        heard = []
        for at, speech in self._utterances(frames):
            decoder.start_utt()
            decoder.process_raw(speech, full_utt=True)
            decoder.end_utt()
            if (best := decoder.hyp()) and best.hypstr in phrases:
                heard.append(Heard(at, "accept", phrases[best.hypstr]))
        return heard

    @staticmethod
    def _utterances(frames):
        endpointer, parts = pocketsphinx.Endpointer(vad_mode=3, frame_length=seconds(1)), []
        for at, frame in frames:
            if part := endpointer.process(frame):
                parts.append(part)
            if parts and not endpointer.in_speech:
                yield at, b"".join(parts)
                parts = []
