"""Fits the judge's weights: python -m scripts.fitting FOLDER."""
