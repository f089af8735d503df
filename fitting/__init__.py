"""Fits the judge's weights: python -m fitting FOLDER."""
