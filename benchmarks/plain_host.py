"""The baseline for benchmarks.play: Vosk, pyttsx3 and sounddevice used in the obvious way."""

import json
import os
import tempfile
import time
from pathlib import Path

import pyttsx3
import sounddevice
import soundfile
import vosk

WORDS = ["clink", "splash", "garlic", "[unk]"]


def main():
    vosk.SetLogLevel(-1)
    model = vosk.Model(os.environ["SLEEPOVER_MODEL"])
    with tempfile.TemporaryDirectory() as folder:
        path, engine = Path(folder) / "reply.wav", pyttsx3.init()
        engine.save_to_file("Thank you.", str(path))
        engine.runAndWait()
        time.sleep(0.1)  # The file is written after runAndWait returns.
        reply = soundfile.read(path)
    while True:
        sounddevice.play(*reply, blocking=True)
        recogniser = vosk.KaldiRecognizer(model, 16000, json.dumps(WORDS))
        with sounddevice.RawInputStream(16000, 320, channels=1, dtype="int16") as microphone:
            heard = ""
            while heard not in WORDS[:-1]:
                if recogniser.AcceptWaveform(bytes(microphone.read(320)[0])):
                    heard = json.loads(recogniser.Result())["text"]


if __name__ == "__main__":
    main()
