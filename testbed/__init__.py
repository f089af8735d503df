"""What tests, benchmarks and the fit share: models, voices, rooms and ways to run the host."""
