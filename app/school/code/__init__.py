"""The Code page: writing, running, debugging and checking a user's own program."""
