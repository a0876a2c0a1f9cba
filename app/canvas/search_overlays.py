"""What any search knows of the places that it has reached: their costs, and their parents."""

from functools import lru_cache
from math import floor, log10

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.bulk_drawing import stroke, unit
from app.canvas.colours import gradient
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import Palette, translucent
from core.algorithms import StateView
from core.maze import Maze
from core.replay.search_tree import SearchTree
from core.shapes import Unit
from core.steps import Event, Mark
from core.structures.arrays import Coordinates, Indices

MOST_BANDS = 12
DEAREST_BLUE = 2 / 3  # how far along the blues the highest cost is: lines must show on it
# In pixels for a place. With less, a line would only blur the colours.
ROOM_FOR_CONTOURS, ROOM_FOR_PARENTS, ROOM_FOR_ARROWHEADS = 5, 7, 13
IS_BLUE = np.isin(np.arange(256), (Mark.EXPLORED, Mark.EXPLORED_BACK, Mark.PATH))


def shaded_tree(picture: Picture, style: Style) -> SearchTree | None:
    """The picture's search, if it is to be shaded by cost."""
    if not (isinstance(picture, RunPicture) and style.cost_shading and style.exploration):
        return None
    is_filling = Event.FILL in picture.playhead.algorithm.events  # which has no cost
    return None if is_filling else picture.search_tree


def arrowed_tree(picture: Picture, style: Style) -> SearchTree | None:
    """Return the picture's search, if it is to have arrows.

    A finished flood fill always has them. So has the course's A*, where they show *visite*.
    """
    if not (isinstance(picture, RunPicture) and style.exploration):
        return None
    if picture.playhead.state_view is StateView.TABLEAU:
        return picture.search_tree
    outcome = picture.playhead.outcome
    is_wave = outcome and len(outcome.path) and picture.playhead.state_view is StateView.QUEUE
    tree = picture.search_tree if style.parents or is_wave else None
    return tree if tree and (style.parents or tree.is_from_exits) else None


def contour_interval(tree: SearchTree) -> int:
    """The cost between two contours: a round number that makes a dozen bands at most."""
    least = max(tree.highest_cost / MOST_BANDS, 2)
    power: int = 10 ** floor(log10(least))
    return next(each * power for each in (2, 5, 10) if each * power >= least)


@lru_cache(maxsize=1)
def has_contours(maze: Maze) -> bool:
    """Whether the maze has open ground. Across a corridor, a contour would look like a wall."""
    return maze.shape.unit is Unit.TILE and bool(maze.grid[::2, ::2].any())


def cost_colour(share: float, palette: Palette) -> QColor:
    """The blue for a share of the highest cost: faint at 0, and strong at 1."""
    return gradient(palette.blues, share * DEAREST_BLUE)


def cost_shares(tree: SearchTree, places: Indices, maze: Maze) -> Coordinates:
    """Say how far along the blues each place is. Between two contours, all are the same."""
    costs, highest = tree.costs(places).clip(0), tree.highest_cost
    if has_contours(maze):
        interval = contour_interval(tree)
        costs, highest = costs // interval, highest // interval
    return np.asarray(costs * (DEAREST_BLUE / max(highest, 1)))


def draw_search(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    tree = shaded_tree(picture, style) if view.room >= ROOM_FOR_CONTOURS else None
    if tree and has_contours(picture.maze):
        _draw_contours(painter, picture, view, style, tree)
    if view.room >= ROOM_FOR_PARENTS and (tree := arrowed_tree(picture, style)):
        _draw_parents(painter, view, style, tree)


def _draw_contours(
    painter: QPainter, picture: Picture, view: Projection, style: Style, tree: SearchTree
) -> None:
    """Draw a line on each open side between two places whose costs are in different bands."""
    cells = view.cells[IS_BLUE[picture.tile_codes.codes.take(view.cells)]]
    sides, interval = view.maze.openings, contour_interval(tree)
    width = max(map(len, sides.offsets))
    offsets = np.array([each + (0,) * (width - len(each)) for each in sides.offsets], np.intp)
    others = (cells[:, None] + offsets[np.asarray(memoryview(sides.pattern))[cells]]).ravel()
    cells = cells.repeat(width)
    outer, inner = tree.costs(cells) // interval, tree.costs(others) // interval
    is_contour = (inner >= 0) & (inner < outer)
    cells, others = cells[is_contour], others[is_contour]
    doors = view.doors(cells, others)
    along = unit(view.points(others) - view.points(cells)) * 0.5j * view.lane
    pen = QPen(translucent(style.palette.line, 0.45), 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    stroke(painter, np.stack([doors - along, doors + along], axis=-1), pen, at_once=512)
    painter.restore()


def _draw_parents(painter: QPainter, view: Projection, style: Style, tree: SearchTree) -> None:
    """Draw an arrow on each place, towards its parent, or with little room a line to it."""
    parents = tree.parents(view.cells)
    if tree.has_visite:
        parents[~tree.in_visite(view.cells)] = -1
    centres, targets = view.points(view.cells[parents >= 0]), view.points(parents[parents >= 0])
    lines = np.stack([centres, targets], axis=-1)
    if view.room >= ROOM_FOR_ARROWHEADS:
        half = unit(targets - centres) * min(0.3 * view.room, 9)
        tips, barb = centres + half, 0.8 * np.exp(0.55j)
        tails = centres - half, tips - half * barb, tips - half * barb.conjugate()
        lines = np.concatenate([np.stack([tail, tips], axis=-1) for tail in tails])
    # One pixel wide, which Qt draws many times faster than any other width.
    stroke(painter, lines, QPen(translucent(style.palette.text, 0.8), 1), at_once=512)
