"""Recordings, simulated rooms, and scoring what a listener makes of them."""
