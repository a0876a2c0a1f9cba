"""The two ways to take part: predicting an algorithm's choices, and walking the maze oneself."""
