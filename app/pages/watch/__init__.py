"""The Watch page: one maze, one run, and the reason for each step."""
