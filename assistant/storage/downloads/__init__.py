"""Gets the speech models and the voice, once, into the cache."""
