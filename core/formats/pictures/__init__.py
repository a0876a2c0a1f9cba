"""Mazes in pictures; docs/pictures.md describes them. Import these late: Pillow is slow to load."""
