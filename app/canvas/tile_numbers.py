"""Draws costs, estimates, distances and chalk marks on places that are large enough."""

import re

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import as_point, unit
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.text_cache import draw_labels, fitted_size, text_width
from app.widgets.translation import tr
from core.algorithms import Ranking, StateView
from core.maze import Tile
from core.narration.sentences import estimate_of
from core.replay.heap import PUSHES
from core.steps import MOVES, Mark

ROOM_FOR_NUMBERS = 32
MOST_NUMBERED = 160  # with more places on the screen, numbers would only hide the picture
ROOM_FOR_CHALK = 12
_NUMBERED = StateView.HEAP, StateView.TABLEAU, StateView.QUEUE, StateView.DISTANCES


def estimate_text(ranking: Ranking, tile: int) -> str:
    return tr("h {h}", h=estimate_of(ranking, tile))


def shows_numbers(picture: Picture, view: Projection, style: Style) -> bool:
    if not (style.numbers and style.exploration and view.room >= ROOM_FOR_NUMBERS):
        return False
    if not isinstance(picture, RunPicture):
        return False
    if style.axes and np.count_nonzero(picture.maze.flat[view.cells]) > MOST_NUMBERED:
        return False
    is_numbered = picture.playhead.state_view in _NUMBERED or bool(picture.playhead.run.ranking)
    return is_numbered and not picture.has_skipped


def draw_numbers(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Write the cost or the distance at the top of each place, and the estimate at the bottom."""
    if not shows_numbers(picture, view, style):
        return
    trace, ranking = picture.playhead.trace, picture.playhead.run.ranking
    steps = picture.playhead.replay.steps_on(*view.tile_range, PUSHES)
    steps = steps[view.shows(trace.tiles[steps])]
    steps = steps[~np.isin(trace.tiles[steps], picture.maze.shape.crossings[1])]  # out of sight
    costs = dict(zip(trace.tiles[steps].tolist(), trace.values[steps].tolist(), strict=True))
    if not costs:
        return
    prefix = "c " if ranking else ""
    shown = {c: str(c) for c in set(costs.values())}
    if picture.maze.has_diagonals:
        shown = {c: tr("{number}", number=picture.playhead.run.shown(c)) for c in shown}
    rows = {-1: {tile: prefix + shown[c] for tile, c in costs.items()}}
    if ranking and ranking.h[picture.maze.require_ends()]:
        rows[1] = {tile: estimate_text(ranking, tile) for tile in costs}

    painter.setPen(QColor(style.palette.text))
    tiles = np.fromiter(costs, np.intp)
    is_on_path = picture.playhead.codes[tiles] == np.uint8(Mark.PATH)
    on_path = tiles[is_on_path].tolist() if style.path else []
    for side, texts in rows.items():
        # Without its letter, a number fits in a corner that a path of straight moves leaves free.
        bare = {tile: re.sub("^[ch] ", "", texts.pop(tile)) for tile in on_path}
        if bare and view.is_square and not picture.maze.has_diagonals:
            _write(painter, picture, view, bare, side, 0.36)
        if texts:
            _write(painter, picture, view, texts, side, 0.92 if view.is_square else 0.72)


def _write(
    painter: QPainter,
    run: RunPicture,
    view: Projection,
    texts: dict[int, str],
    side: int,
    share: float,
) -> None:
    """Write in a share of each place's width: top left if `side` is -1, bottom right if it is 1."""
    labels = [text.replace(" ", "\N{THIN SPACE}") for text in texts.values()]
    tiles, room = np.fromiter(texts, np.intp), view.room
    largest = min(room * 0.3, max(13, room * 0.25))
    size = fitted_size(max(labels, key=len), room * share, largest)
    if view.is_square:
        halves = np.array([text_width(label, size) for label in labels]) / 2
        offsets = np.maximum(0, room * 0.43 - halves) + 1j * (room * 0.45 - size * 0.5)
    else:
        # Close together, to be read as a pair, unless a sign stands between them.
        has_sign = (view.maze.flat[tiles] > Tile.FLOOR) | (run.playhead.codes[tiles] == Mark.OPEN)
        offsets = 1j * np.where(has_sign, room * 0.16 + size * 0.4, size * 0.56)
    draw_labels(painter, labels, (view.points(tiles) + offsets * side).tolist(), size)


def draw_chalk(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw a dot on a passage for each time that Trémaux's walker has gone through it."""
    playhead = picture.playhead
    if (
        view.room < ROOM_FOR_CHALK
        or playhead.state_view is not StateView.PASSAGES
        or picture.has_skipped
    ):
        return
    steps = playhead.replay.steps_on(*view.tile_range, MOVES)
    steps = steps[view.shows(playhead.trace.tiles[steps])]
    ends = np.sort([playhead.trace.tiles[steps - 1], playhead.trace.tiles[steps]], axis=0)
    (here, there), counts = np.unique(ends, axis=1, return_counts=True)
    radius, doors = view.room * 0.06, view.doors(here, there)
    aside = unit(doors - view.points(there)) * 1j * radius * 1.6
    once, twice = counts == 1, counts > 1
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(style.palette.text))
    for dot in np.concatenate([doors[once], (doors - aside)[twice], (doors + aside)[twice]]):
        painter.drawEllipse(as_point(dot), radius, radius)
