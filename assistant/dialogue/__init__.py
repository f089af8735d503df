"""The conversation: inputs in, effects out. No I/O, no clock, no threads."""
