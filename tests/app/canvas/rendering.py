"""Paints a picture into an array, with the top left of its drawing at a margin."""

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from app.canvas.colours import Scheme, Tint, colour_table
from app.canvas.painting import paint, paint_vectors
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import project
from app.widgets.palette import LIGHT
from core.catalogue import SOLVERS
from core.counting import as_drawn
from core.generators.finishing import Finish
from core.replay import Playhead
from core.runs import Solving, generate
from core.work import finish
from tests.app.user import pixels

SHAPES = "square", "hexagonal", "triangular", "round"


def maze_of(shape, braid=0.0, outline=None, size=9):
    columns, rows = (size // 2,) * 2 if shape == "round" else (size, size - 2)
    return as_drawn(generate("prim", columns, rows, 3, Finish(braid), shape=shape, outline=outline))


def finished(run):
    playhead = finish(Playhead(run).record())
    playhead.seek(playhead.length)
    return RunPicture(playhead)


def solved(maze, spelling="astar", **options):
    return finished(Solving(maze, SOLVERS.choose(spelling), **options))


def view_of(maze, scale, margin=0):
    width, height = (int(side * scale) + 1 + 2 * margin for side in maze.shape.extent)
    return project(maze, scale, margin, margin, QRect(0, 0, width, height))


def render(picture, scale, margin=0, vectors=False, sheet=LIGHT.floor, **look):
    view, style = view_of(picture.maze, scale, margin), Style(LIGHT, **{"numbers": True} | look)
    image = QImage(view.exposed.size(), QImage.Format.Format_RGB32)
    image.fill(QColor(sheet))
    with QPainter(image) as painter:
        if vectors:
            finish(paint_vectors(painter, picture, view, style))
        else:
            paint(painter, picture, view, style)
    return pixels(image)


def centre(image, maze, tile, scale, margin=0):
    """The shape itself says where, so that the projection is not its own witness."""
    (x,), (y,) = maze.shape.centres(np.array([tile]))
    return image[int(margin + (maze.shape.extent[1] - y) * scale), int(margin + x * scale)]


def count_blue(image):
    """Count the pixels that have any of the blues of explored places."""
    blues = colour_table(Scheme(LIGHT))[Tint.BLUE : Tint.SET] & 0xFFFFFF
    return int(np.isin(image[..., :3].astype(int) @ [1 << 16, 1 << 8, 1], blues).sum())


def colour(image, maze, tile, scale, margin=0):
    return QColor(*centre(image, maze, tile, scale, margin).tolist()).name()
