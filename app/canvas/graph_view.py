"""The maze as a graph: a dot for each place, a line for each passage, and its loops in colour."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import stroke
from app.canvas.glyphs import round_pen
from app.canvas.picture import Picture, Style
from app.canvas.projection import Projection
from core.maze import Maze
from core.steps import Mark
from core.structures.arrays import Indices, Mask

# A larger maze would be slow to draw as a tree, and too dense to read.
MOST_PLACES = 40_000
ROOM_FOR_TREE, ROOM_FOR_DOTS = 3, 12
WIDTHS = 6


class Graph(NamedTuple):
    """A maze's passages, one in each row of these arrays."""

    ends: Indices
    carried: Indices  # the places that hang from it, as seen from the start
    is_on_loop: Mask


@lru_cache(maxsize=6)
def graph_of(maze: Maze) -> Graph:
    """Build a breadth-first tree from the start. Each passage left over closes one loop."""
    parents: dict[int, int] = {}
    order, closing = list[int](), list[tuple[int, int]]()
    starts = [] if maze.start is None else [maze.start]
    for root in starts + np.flatnonzero(maze.places).tolist():
        if root in parents:
            continue
        parents[root], part = root, [root]
        for cell in part:
            for neighbour in maze.openings.neighbours(cell):
                if neighbour not in parents:
                    parents[neighbour] = cell
                    part.append(neighbour)
                elif neighbour > cell and neighbour != parents[cell]:
                    closing.append((cell, neighbour))
        order += part[1:]

    # A loop is a bit, set at the two ends of its closing passage. They cancel where they meet.
    carried, loops = dict.fromkeys(parents, 1), dict.fromkeys(parents, 0)
    for number, pair in enumerate(closing):
        for end in pair:
            loops[end] ^= 1 << number
    is_on_loop = {}
    for cell in reversed(order):
        carried[parents[cell]] += carried[cell]
        is_on_loop[cell] = bool(loops[cell])
        loops[parents[cell]] ^= loops.pop(cell)
    return Graph(
        np.array([(parents[cell], cell) for cell in order] + closing, np.intp).reshape(-1, 2),
        np.array([carried[cell] for cell in order] + [1] * len(closing), np.intp),
        np.array([is_on_loop[cell] for cell in order] + [True] * len(closing), np.bool_),
    )


def can_show_tree(maze: Maze) -> bool:
    return maze.place_count <= MOST_PLACES


def draw_tree(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    """Draw the passages as lines, thicker where more places hang from them."""
    maze, palette = _as_carved(picture), style.palette
    graph = graph_of(maze)
    is_shown = view.shows(graph.ends[:, 0]) | view.shows(graph.ends[:, 1])
    lines = view.join(*(view.points(each) for each in graph.ends.T))
    grades = np.rint(np.sqrt(graph.carried / graph.carried.max(initial=1)) * (WIDTHS - 1))
    for grade in range(WIDTHS):
        pen = round_pen(palette.branch, max(1, view.lane * (0.06 + 0.035 * grade)))
        stroke(painter, lines[is_shown & ~graph.is_on_loop & (grades == grade)], pen)
    pen = round_pen(palette.lit, max(2, view.lane * 0.17))
    stroke(painter, lines[is_shown & graph.is_on_loop], pen)
    if view.room >= ROOM_FOR_DOTS:
        places, radius = view.cells[maze.flat[view.cells] != 0], view.room * 0.13
        painter.setPen(Qt.PenStyle.NoPen)
        is_lit = np.isin(places, graph.ends[graph.is_on_loop])
        for some, colour in (places[~is_lit], palette.branch), (places[is_lit], palette.lit):
            painter.setBrush(QColor(colour))
            for centre in view.centres(some):
                painter.drawEllipse(centre, radius, radius)


def _as_carved(picture: Picture) -> Maze:
    if not picture.is_carving:
        return picture.maze
    codes = picture.tile_codes.codes.ravel()
    tiles = np.where(codes < Mark.UNVISITED, codes, codes > Mark.UNVISITED)
    return Maze(picture.maze.shape, tiles.astype(np.uint8).tobytes())
