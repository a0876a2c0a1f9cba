"""Algorithms side by side, and studies over many mazes."""
