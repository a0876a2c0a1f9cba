"""For a printed maze: real openings in the outer wall, with an arrow in and an arrow out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter, QPen

from app.canvas.glyphs import round_pen
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.canvas.strokes import as_point, stroke, unit

# More exits than this are no longer doors, and keep their signs.
MOST_GATES = 50


class Gate(NamedTuple):
    end: int
    wall: int | None  # to be cut
    door: complex
    outwards: complex


def gates_of(view: Projection) -> list[Gate]:
    """One for each end that touches the outside. A gap that is there already comes first."""
    maze, middle = view.maze, view.bounds.center()
    ends = ([] if maze.start is None else [maze.start]) + maze.exits[: MOST_GATES + 1].tolist()

    def merit(gate: Gate) -> tuple[bool, float]:
        away = gate.door - complex(middle.x(), middle.y())
        is_open = gate.wall is None or bool(maze.tiles[gate.wall])
        return is_open, round((away * gate.outwards.conjugate()).real, 3)

    choices = (list(_ways_out(view, end)) for end in ends if len(ends) <= MOST_GATES)
    return [max(gates, key=merit) for gates in choices if gates]


def _ways_out(view: Projection, end: int) -> Iterator[Gate]:
    maze, shape, cell = view.maze, view.maze.shape, np.array([end])
    corners, centre = view.corners(cell)[0], view.points(cell)[0]
    for heading in range(len(shape.ways_of(end))):
        outwards = complex(unit(corners[heading] - corners[heading + 1]) * 1j)
        wall = shape.wall_at(end, heading)
        door = centre if wall is None else view.points(np.array([wall]))[0]
        # Nothing may stand in the way of the arrow.
        ahead = (door + outwards * view.pitch * share for share in (0.6, 1.1))
        beyond = (view.cell_at(as_point(each)) for each in ahead)
        if all(each is None or (view.thin and not maze.tiles[each]) for each in beyond):
            yield Gate(end, wall, door, outwards)


def draw_arrows(painter: QPainter, view: Projection, gates: list[Gate], style: Style) -> None:
    for gate in gates:
        is_start = gate.end == view.maze.start
        near, far = (gate.door + gate.outwards * view.scale * each for each in (0.75, 2.3))
        tail, tip = (far, near) if is_start else (near, far)
        barbs = tip + (tail - tip) * 0.42 * np.exp([0.7j, -0.7j])
        pen = round_pen(style.palette.start if is_start else style.palette.exit, view.scale * 0.24)
        stroke(painter, np.array([(tail, tip), (barbs[0], tip), (tip, barbs[1])]), pen)


def lead_path_out(painter: QPainter, view: Projection, gates: list[Gate], pen: QPen) -> None:
    for gate in gates:
        outside = gate.door + gate.outwards * view.scale * 0.2
        stroke(painter, np.array([(view.points(np.array([gate.end]))[0], outside)]), pen)
