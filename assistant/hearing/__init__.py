"""Blocks of microphone audio in, decisions out."""
