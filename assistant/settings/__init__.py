"""config.yaml: its shape, reading it and changing it."""
