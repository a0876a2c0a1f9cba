"""The open maze, its undo history, and the tools that draw on it."""
