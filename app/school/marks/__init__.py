"""Checking in the window: a program, one of our solvers, a solution file, or many at once."""
