"""Each game in words: its facts as sentences, and its prompts as questions."""
