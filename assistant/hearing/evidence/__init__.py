"""What the speech models make of an utterance. Nothing here weighs it."""
