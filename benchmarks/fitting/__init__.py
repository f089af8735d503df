"""Fits the judge's weights: python -m benchmarks.fitting FOLDER."""
