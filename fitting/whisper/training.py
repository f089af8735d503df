"""Teaches Whisper to write what was said, and to encode it as it would the voice alone."""

import os

import torch
from torch.multiprocessing import start_processes
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from assistant.hearing.evidence.whisper.spectrogram import PADDING
from assistant.hearing.evidence.whisper.tokens import NO_SPEECH, NO_TIMES, START, in_prose

_LEARNING_RATE = 1.2e-3
_WARM_UP = 30
_BATCH = 16
_BATCHES_A_STEP = 2
# How much the encoding counts beside the text. Without it, less carries over to other voices.
_ENCODING = 6
# The positions that have speech in them.
_SPEECH = slice(8, -PADDING // 2)


def train(network, published, mixtures, tokeniser, steps):
    """Each core takes steps of its own on the same weights, as one step is slow to share out."""
    cores, ours = os.cpu_count(), (network.share_memory(), published, mixtures, tokeniser)
    start_processes(_train_on_a_core, (*ours, steps // cores), cores, start_method="fork")


def _train_on_a_core(core, network, published, mixtures, tokeniser, steps):
    mixtures.start_from(core)
    optimiser = torch.optim.Adam(network.parameters(), betas=(0.9, 0.98), fused=True)
    recent = 0
    for step in range(1, steps + 1):
        for _ in range(_BATCHES_A_STEP):
            heard, alone, texts = mixtures.batch(_BATCH)
            encoded = network.encoded(torch.from_numpy(heard))
            spoken = [text is not None for text in texts]
            clean = published.encoded(torch.from_numpy(alone[spoken]))[:, _SPEECH].float()
            unlike = functional.mse_loss(encoded[spoken][:, _SPEECH].float(), clean)
            surprise = _surprise(network, encoded, [_tokens(text, tokeniser) for text in texts])
            (surprise + _ENCODING * unlike / clean.var((0, 1)).mean()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(step / _WARM_UP, 1 - step / steps)
        optimiser.step()
        optimiser.zero_grad()
        recent += (surprise.item() - recent) / min(step, 100)
        if step % 100 == 0:
            print(f"Step {step} of {steps}: surprise {recent:.3f}", flush=True)


def _tokens(text, tokeniser):
    if text is None:
        return torch.tensor([START, NO_SPEECH])
    return torch.tensor([START, NO_TIMES, *tokeniser.split(in_prose(text)), tokeniser.full_stop])


def _surprise(network, encoded, texts):
    """A long text counts for more than a word, but not in proportion."""
    tokens = pad_sequence(texts, batch_first=True, padding_value=-1)
    states, wanted = network.decoded(encoded, tokens[:, :-1].clamp(min=0)), tokens[:, 1:] >= 0
    each = functional.cross_entropy(
        network.logits(states[wanted]), tokens[:, 1:][wanted], reduction="none"
    )
    return each @ (wanted / wanted.sum(1, keepdim=True) ** 0.5)[wanted] / len(texts)
