"""Vosk, the usual recogniser."""
