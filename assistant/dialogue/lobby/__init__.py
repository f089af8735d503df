"""Before and between games: who is playing, and what."""
