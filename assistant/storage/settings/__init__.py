"""Reads the user's settings, and saves changes to them."""
