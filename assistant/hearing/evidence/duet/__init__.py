"""Hears two people who say a word each, at once."""
