"""Synthetic voices at a simulated table, heard by the real listener."""
