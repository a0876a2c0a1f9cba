"""The Study page: statistics over many mazes."""
