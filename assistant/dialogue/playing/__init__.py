"""A match under way: its turns, taking them back, and its scenes."""
