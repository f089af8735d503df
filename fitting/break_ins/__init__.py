"""Fits the network that finds a voice breaking in: python -m fitting.break_ins."""
