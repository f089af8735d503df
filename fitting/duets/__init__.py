"""Fits the network that hears two noises at once: python -m fitting.duets."""
