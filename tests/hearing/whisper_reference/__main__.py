"""Writes what the published model, once adapted, makes of said.flac.

It needs torch and transformers.
"""

import json
from pathlib import Path

import numpy as np
import soundfile
import torch
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration, WhisperTokenizer

from assistant.hearing.evidence.whisper.adaptation import ADAPTATION
from assistant.hearing.evidence.whisper.spectrogram import spectrogram
from fitting.whisper.stored import constants

HERE = Path(__file__).parent
MODEL = "openai/whisper-tiny.en"
TEXTS = ("She would call the police", "She would shut the door", "What's the score", "Oomph")

mel = torch.tensor(spectrogram(soundfile.read(HERE / "said.flac", dtype="float32")[0])[None])
model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval().requires_grad_(False)
# The library takes nothing but thirty seconds.
positions = model.config.max_source_positions = mel.shape[-1] // 2
encoder = model.model.encoder
encoder.embed_positions = torch.nn.Embedding.from_pretrained(
    encoder.embed_positions.weight[:positions]
)
changes = np.load(ADAPTATION)
for name, number, scale in constants():
    up, down = (torch.tensor(changes[f"{number}-{part}"]).float() for part in ("up", "down"))
    weight = model.model.get_submodule(name).weight
    weight += (up @ down).view(weight.shape) / scale
tokenizer = WhisperTokenizer.from_pretrained(MODEL)
start = tokenizer.convert_tokens_to_ids(["<|startoftranscript|>", "<|notimestamps|>"])
texts = {}
for text in TEXTS:
    tokens = tokenizer.encode(f" {text}", add_special_tokens=False)
    logits = model(mel, decoder_input_ids=torch.tensor([start + tokens])).logits[0]
    after = logits.log_softmax(-1)[len(start) - 1 :]
    words = sum(after[n, token].item() for n, token in enumerate(tokens))
    texts[text] = {"pieces": len(tokens), "words": round(words, 3)}
bands = WhisperFeatureExtractor.from_pretrained(MODEL).mel_filters.T @ np.arange(201)
reference = {"model": MODEL, "texts": texts, "filters_on_a_ramp": bands.round(5).tolist()}
(HERE / "reference.json").write_text(f"{json.dumps(reference)}\n", encoding="utf-8")
