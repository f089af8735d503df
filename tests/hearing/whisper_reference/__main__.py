"""Writes what the published model makes of said.flac. It needs torch and transformers."""

import json
from pathlib import Path

import numpy as np
import soundfile
import torch
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration, WhisperTokenizer

from assistant.hearing.evidence.whisper.spectrogram import spectrogram

HERE = Path(__file__).parent
MODEL = "openai/whisper-tiny.en"
TEXTS = ("She would call the police", "She would shut the door", "What's the score", "Oomph")
FRAMES = 3000

sound = soundfile.read(HERE / "said.flac", dtype="float32")[0]
padded = np.pad(sound, (0, 160 * (FRAMES - 4) - len(sound)))
mel = torch.tensor(spectrogram(padded, np.zeros(4000, np.float32), FRAMES)[None])
model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
tokenizer = WhisperTokenizer.from_pretrained(MODEL)
start = tokenizer.convert_tokens_to_ids(["<|startoftranscript|>", "<|notimestamps|>"])
texts = {}
for text in TEXTS:
    tokens = tokenizer.encode(f" {text}", add_special_tokens=False)
    with torch.no_grad():
        logits = model(mel, decoder_input_ids=torch.tensor([start + tokens])).logits[0]
    after = logits.log_softmax(-1)[len(start) - 1 :]
    words = sum(after[n, token].item() for n, token in enumerate(tokens))
    texts[text] = {"pieces": len(tokens), "words": round(words, 3)}
bands = WhisperFeatureExtractor.from_pretrained(MODEL).mel_filters.T @ np.arange(201)
reference = {"model": MODEL, "texts": texts, "filters_on_a_ramp": bands.round(5).tolist()}
(HERE / "reference.json").write_text(f"{json.dumps(reference)}\n", encoding="utf-8")
