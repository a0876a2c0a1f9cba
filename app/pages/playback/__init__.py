"""A run on the clock, and the controls that drive it."""
