"""Saved games: one file each, in one folder. See docs/saves.md."""
