"""What a game's folder is written against, beyond the engine: words, people and the screen."""
