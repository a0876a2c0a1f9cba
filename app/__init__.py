"""Labyrinthe: the window and the command line."""

__version__ = "4.0.0"
