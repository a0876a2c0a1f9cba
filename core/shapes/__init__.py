"""Geometry: which places there are, which are neighbours, and where each lies."""

from core.shapes.raster import DIRECTIONS, MAX_SIDE, Heading, Raster, check_size
from core.shapes.shape import Need, Position, Shape, Unit, Way
from core.shapes.square import Square
from core.shapes.tiles import Tiles

__all__ = [
    "DIRECTIONS",
    "MAX_SIDE",
    "Heading",
    "Need",
    "Position",
    "Raster",
    "Shape",
    "Square",
    "Tiles",
    "Unit",
    "Way",
    "check_size",
]
