"""Projections convert between a maze's tiles and pixels, whatever its shape."""

from PySide6.QtCore import QRect

from app.canvas.projection.base import WALL_SHARE, Projection
from app.canvas.projection.mesh import MeshProjection
from app.canvas.projection.raster import RasterProjection, snapped
from core.maze import Maze

__all__ = ["WALL_SHARE", "Projection", "project", "snapped"]


def project(maze: Maze, scale: float, left: int, top: int, exposed: QRect) -> Projection:
    kind = RasterProjection if maze.shape.is_grid else MeshProjection
    return kind(maze, scale, left, top, exposed)
