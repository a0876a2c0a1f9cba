"""Maze solvers, one file each. `core.catalogue` lists them."""
