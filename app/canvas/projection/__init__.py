"""Where tiles fall, in pixels. Whatever is drawn over the ground asks a projection."""

from PySide6.QtCore import QRect

from app.canvas.projection.base import WALL_SHARE, Projection
from app.canvas.projection.mesh import MeshProjection
from app.canvas.projection.raster import RasterProjection, snapped
from core.maze import Maze
from core.shapes import Mesh

__all__ = ["WALL_SHARE", "Projection", "project", "snapped"]


def project(maze: Maze, scale: float, left: int, top: int, exposed: QRect) -> Projection:
    kind = MeshProjection if isinstance(maze.shape, Mesh) else RasterProjection
    return kind(maze, scale, left, top, exposed)
