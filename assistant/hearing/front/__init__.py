"""Cleans the sound, and finds the utterances in it."""
