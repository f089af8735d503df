"""Whisper tiny, which checks the recogniser's candidates."""
