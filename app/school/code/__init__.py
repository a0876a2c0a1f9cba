"""A user's own program on the Watch page: opening it, and debugging it."""
