"""The conversation, as pure steps. It has no I/O, clock or threads, and names no game."""
