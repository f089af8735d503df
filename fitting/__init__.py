"""Fits the listener's weights: python -m fitting FOLDER."""
