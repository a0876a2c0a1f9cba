"""Opens the outer wall of a printed maze at its ends, with an arrow in and an arrow out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter, QPen

from app.canvas.bulk_drawing import as_point, stroke, unit
from app.canvas.glyphs import round_pen
from app.canvas.picture import Style
from app.canvas.projection import Projection
from core.shapes import Shape

# More exits than this are no longer doors, and keep their signs.
MOST_ENTRANCES = 50
_MOST_LARGE_ARROWS = 4
_PAGE_IN_ARROWS = 45


class Entrance(NamedTuple):
    end: int
    wall: int | None  # to be cut
    door: complex
    outwards: complex


def entrances_of(view: Projection) -> list[Entrance]:
    """An entrance for each end that touches the outside, through an existing gap if any."""
    maze, middle = view.maze, view.bounds.center()
    ends = ([] if maze.start is None else [maze.start]) + maze.exits[: MOST_ENTRANCES + 1].tolist()

    def preference(entrance: Entrance) -> tuple[bool, float]:
        away = entrance.door - complex(middle.x(), middle.y())
        is_open = entrance.wall is None or bool(maze.tiles[entrance.wall])
        return is_open, round((away * entrance.outwards.conjugate()).real, 3)

    choices = (list(_ways_out(view, end)) for end in ends if len(ends) <= MOST_ENTRANCES)
    return [max(entrances, key=preference) for entrances in choices if entrances]


def _ways_out(view: Projection, end: int) -> Iterator[Entrance]:
    shape, cell = view.maze.shape, np.array([end])
    corners, centre = view.corners(cell)[0], view.points(cell)[0]
    for heading in range(len(shape.ways_of(end))):
        outwards = complex(unit(corners[heading] - corners[heading + 1]) * 1j)
        wall = shape.wall_at(end, heading)
        door = centre if wall is None else view.points(np.array([wall]))[0]
        # Nothing may stand in the way of the arrow.
        if _is_clear(view, door + outwards * view.pitch * np.array([0.6, 1.1])):
            yield Entrance(end, wall, door, outwards)


def _is_clear(view: Projection, points: np.ndarray) -> bool:
    cells = (view.cell_at(as_point(each)) for each in points)
    return all(each is None or (view.thin and not view.maze.tiles[each]) for each in cells)


def arrow_size(shape: Shape) -> float:
    """An arrow's size in units of the page. It grows with the maze, whose cells print smaller."""
    return max(1.0, max(shape.extent) / _PAGE_IN_ARROWS)


def draw_arrows(
    painter: QPainter, view: Projection, entrances: list[Entrance], style: Style
) -> None:
    large = view.scale * arrow_size(view.maze.shape)
    for entrance in entrances:
        near = entrance.door + entrance.outwards * view.scale * 0.75
        covered = np.linspace(0.5, 1.55, 6)[:, None] + [-0.4j, 0, 0.4j]
        has_room = _is_clear(view, near + entrance.outwards * large * covered.ravel())
        size = large if has_room and len(entrances) <= _MOST_LARGE_ARROWS else view.scale
        is_start = entrance.end == view.maze.start
        far = near + entrance.outwards * size * 1.55
        tail, tip = (far, near) if is_start else (near, far)
        barbs = tip + (tail - tip) * 0.42 * np.exp([0.7j, -0.7j])
        pen = round_pen(style.palette.start if is_start else style.palette.exit, size * 0.24)
        stroke(painter, np.array([(tail, tip), (barbs[0], tip), (tip, barbs[1])]), pen)


def lead_path_out(
    painter: QPainter, view: Projection, entrances: list[Entrance], pen: QPen
) -> None:
    for entrance in entrances:
        outside = entrance.door + entrance.outwards * view.scale * 0.2
        stroke(painter, np.array([(view.points(np.array([entrance.end]))[0], outside)]), pen)
