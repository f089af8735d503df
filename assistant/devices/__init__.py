"""The sound card, the keyboard and the terminal."""
