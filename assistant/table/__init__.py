"""The outside world: sound card, terminal, web page, downloads and save files."""
