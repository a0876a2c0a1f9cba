"""Mazes, and the algorithms that carve and solve them one step at a time. No Qt here."""
