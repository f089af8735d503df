"""Files: saves, memory, settings, users' decks and recordings, and the models."""
