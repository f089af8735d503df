"""What both real voices sound like."""

# ruff: noqa: RUF001

import json
import subprocess

import numpy as np
import pytest
import soxr
import vosk
from hypothesis import given
from hypothesis import strategies as st

from assistant.speech.respelling import MOST_CHARACTERS, Respeller
from assistant.speech.samples import LOUDNESS, RATE, change_speed, loudness
from testbed.shipped import ENGLISH

RESPELL = Respeller(ENGLISH.respellings)


@pytest.fixture(scope="module")
def transcribe(vosk_model):
    model = vosk.Model(str(vosk_model))

    def words(samples, *grammar):
        recogniser = vosk.KaldiRecognizer(model, 16000, *map(json.dumps, grammar))
        padded = np.pad(soxr.resample(samples, RATE, 16000), 8000)
        recogniser.AcceptWaveform((padded * 30000).astype("<i2").tobytes())
        return json.loads(recogniser.FinalResult())["text"]

    return words


@pytest.fixture
def synthesiser(each_voice):
    each_voice.set_speed(180)
    return each_voice


def test_speech_is_trimmed_and_level(synthesiser):
    samples = synthesiser.render("Leo shows a spider.")
    assert samples.dtype == np.float32
    assert loudness(samples) == pytest.approx(LOUDNESS, rel=0.1)
    assert np.abs(samples).max() < 1
    assert np.abs(samples[: RATE // 30]).max() > 0.001
    assert np.abs(samples[-RATE // 30 :]).max() > 0.001


def test_a_recogniser_understands_the_odd_words(synthesiser, transcribe):
    rivals = ["oomph", "oops", "off", "clink", "splash", "pajama party", "pie jam party", "[unk]"]
    grammar = [f"{lead} {rival}" for lead in ("it was", "welcome to") for rival in rivals]
    # Piper never says a line the same way twice, so most tries must be understood.
    heard = [
        transcribe(synthesiser.render(f"It was oomph{end}"), grammar)
        for end in ("!", ".", "!!", "?", "")
    ]
    assert heard.count("it was oomph") >= 3, heard
    heard = transcribe(synthesiser.render("Welcome to Pyjamaparty!"), grammar)
    assert heard == "welcome to pajama party"


@pytest.mark.parametrize("asked", [80, 180, 450])
def test_speeds_are_reached(synthesiser, asked):
    lines = ["Priya takes the last pillow and wins the game.", "Sam, visit Zoe or sneak home?"]
    synthesiser.set_speed(asked)
    minutes = sum(len(synthesiser.render(line)) for line in lines) / RATE / 60
    assert len(" ".join(lines).split()) / minutes == pytest.approx(asked, rel=0.15)


@pytest.mark.parametrize("text", ["", "  \n", "🎉🎉", "...", "\x00\u200b\ud800"])
def test_nothing_to_say_is_silence(synthesiser, text):
    assert len(synthesiser.render(text)) == 0


@pytest.mark.parametrize("text", ["<door>", "[[door]]", "--door", "door\x00\x01 🎉", "{door}"])
def test_markup_is_said_as_its_words(synthesiser, text):
    assert synthesiser.render(text) is synthesiser.render("door")


def test_an_endless_sentence_is_said_in_breaths(synthesiser):
    synthesiser.set_speed(205)
    assert 8 < len(synthesiser.render("knock " * 40)) / RATE < 25


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("oomph", "uːmf"),
        ("PYJAMAPARTY", "pɐdʒɑːməpɑːti"),
        ("Niamh's", "niːvz"),
        ("Zoë", "zəʊi"),
        ("Jürgen", "jɜːɡɛn"),
        ("Mateusz", "mɑːteɪuːʃ"),
        ("Дима", "diːmə"),
    ],
)
def test_phonemes(word, sounds):
    command = ["espeak-ng", "-q", "--ipa", "-v", "en", RESPELL(word)]
    said = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "".join(c for c in said if c not in "\u02c8\u02cc \n") == sounds


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_becomes_plain(text):
    said = RESPELL(text)
    assert said.isprintable()
    assert not set(said) & set("<>[]")
    assert not said.startswith("-")


def test_length_is_limited():
    assert len(RESPELL("long " * 10**5)) <= MOST_CHARACTERS


@pytest.mark.parametrize("factor", [0.8, 2.2])
def test_a_change_of_speed_keeps_the_pitch(factor):
    hum = np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE).astype(np.float32)
    changed = change_speed(hum, factor)
    assert len(changed) == pytest.approx(RATE / factor, rel=0.05)
    assert np.abs(np.fft.rfft(changed, 2 * RATE)).argmax() / 2 == pytest.approx(200, abs=2)
