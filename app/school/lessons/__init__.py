"""Lessons in the window: paging through them, making them, and their handouts."""
