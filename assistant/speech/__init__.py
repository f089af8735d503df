"""Sentences and cue names in, samples out."""
