"""How well the host hears, beside plain Vosk and PocketSphinx: python -m benchmarks.hearing."""
