"""The line of a hand on the wall. It passes a corridor on one side, and comes back on the other."""

import numpy as np

from app.canvas.bulk_drawing import Segments
from app.canvas.projection import Projection
from core.arrays import Indices, Mask
from core.solvers.walker import LEFT

# How far the line is from the middle of a place, as a share of the way to its walls.
REACH = 0.6


def hand_line(view: Projection, tiles: Indices, follows: Mask, side: int) -> Segments:
    """`follows[i]` says whether the hand stays on the wall in the move to `tiles[i + 1]`."""
    came, goes = np.append(False, follows), np.append(follows, False)
    visits = np.flatnonzero((came | goes) & view.shows(tiles))
    cells, came, goes = tiles[visits], came[visits], goes[visits]
    around = view.maze.shape.neighbours(cells)
    sides = (around != cells[:, None]).sum(axis=1)
    way_in = (around == tiles[np.maximum(visits - 1, 0), None]).argmax(axis=1)
    way_out = (around == tiles[np.minimum(visits + 1, len(tiles) - 1), None]).argmax(axis=1)

    # A hand that is put on the wall begins with the wall ahead, or at the start with none.
    way_in = np.where(came, way_in, np.where(visits, way_in + sides // 2, way_out) + side)
    passed = np.where(goes, ((way_in - way_out) * side - 1) % sides + 1, 1)
    corners = view.corners(cells, REACH)
    turns = np.arange(corners.shape[1] - 1)
    order = (way_in[:, None] + (side == LEFT) - side * turns) % sides[:, None]

    middles = view.points(cells)
    points = np.column_stack([middles, np.take_along_axis(corners, order, axis=1), middles])
    is_used = np.column_stack([~came, turns < passed[:, None], ~goes])
    line, owners = points[is_used], np.nonzero(is_used)[0]
    onward = np.diff(visits[owners])
    is_drawn = (onward == 0) | ((onward == 1) & goes[owners[:-1]])
    return view.join(line[:-1][is_drawn], line[1:][is_drawn])
