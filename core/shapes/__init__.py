"""Geometry: which places there are, which are neighbours, and where each lies."""

from core.shapes.catalogue import SHAPES, has_rings, shape_of
from core.shapes.mesh import Mesh
from core.shapes.moves import MoveRule
from core.shapes.raster import DIRECTIONS, MAX_SIDE, Heading, check_size
from core.shapes.round import Round
from core.shapes.shape import Need, Position, Shape, Unit, Way
from core.shapes.square import Square
from core.shapes.tiles import Tiles
