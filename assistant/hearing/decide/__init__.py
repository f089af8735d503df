"""From evidence to a decision, with no audio and no speech model."""
