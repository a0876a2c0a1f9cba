"""Maze generators, one file each. `core.catalogue` lists them."""
