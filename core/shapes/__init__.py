"""Geometry: which places there are, which are neighbours, and where each lies."""
