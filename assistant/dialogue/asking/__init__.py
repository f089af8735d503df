"""Putting questions, understanding the answers, and repairing what was missed."""
