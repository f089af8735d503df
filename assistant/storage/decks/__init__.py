"""Decks of scenes, as people write and save them."""
