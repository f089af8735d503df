"""Adapts Whisper to short sounds at a noisy table."""
