"""How well the host is understood: every line in each voice, written down by a recogniser."""
