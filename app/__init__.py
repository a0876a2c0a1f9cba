"""Labyrinthe: the window and the command line."""

__version__ = "3.0.0"
