"""Lines through places: the path, the walk, and the lap of a walker who is stuck."""

from math import ceil

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.bulk_drawing import Points, Segments, stamp, stroke
from app.canvas.glyphs import round_pen
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.search_overlays import has_contours
from app.canvas.tile_numbers import shows_numbers
from app.widgets.palette import mix
from core.algorithms import StateView
from core.maze import Maze
from core.solvers.walker import LEFT, SIDE_OF_HAND
from core.steps import IS_VISIT, Event
from core.structures.arrays import Indices, Mask

# Older moves keep their blue tiles, but lose their line.
TRAIL_MOVES = 1500
LARGE_MAZE = 200
ROOM_FOR_CURVES, THINNEST_PATH = 10, 2.8  # pixels
HALO = 1.65  # its width, against the path's
ARC_HANDLE = 0.5523  # makes a cubic curve a quarter of a circle
LONGEST_DISTANT_LINE = 4000  # places
TRACED_WIDTH, MOST_SPREAD = 2, 10  # in pixels, and in tiles
# How far the line is from the middle of a place, as a share of the way to its walls.
HAND_OFFSET = 0.6


def draw_line(
    painter: QPainter,
    view: Projection,
    tiles: Indices,
    pen: QPen,
    wanted: Mask | None = None,
    aside: float = 0,
) -> None:
    """Join each tile to the next, where that is exposed. `wanted[i]` is for the move to i + 1."""
    moves = _exposed_moves(view, tiles)
    if wanted is not None:
        moves = moves[wanted[moves]]
    stroke(painter, _curves(view, tiles, moves, aside), pen)


def _exposed_moves(view: Projection, tiles: Indices) -> Indices:
    lowest, highest = view.tile_range
    moves = np.flatnonzero((tiles[1:] >= lowest) & (tiles[1:] <= highest))
    return moves.compress(view.shows(tiles[moves + 1]) & (tiles[moves] != tiles[moves + 1]))


def _curves(view: Projection, tiles: Indices, moves: Indices, aside: float = 0) -> Segments:
    """The segments of some moves, with round corners where there is room for them."""
    if not len(moves):
        return np.empty((0, 4), np.complex128)
    course = view.course(tiles, moves, aside)
    is_angular = course.shape[1] == 2 and view.room >= ROOM_FOR_CURVES
    return _rounded(course, view.pitch) if is_angular else course


def _rounded(lines: Segments, pitch: float) -> Segments:
    """Turn straight lines into curves. Each gives up half a move at both ends, to its corners."""
    starts, ends = lines.T
    stride = ends - starts
    half = stride * pitch / 2 / np.maximum(abs(stride.real), abs(stride.imag)).clip(pitch)
    firsts, lasts = starts + half, ends - half
    is_joined = np.append(abs(starts[1:] - ends[:-1]) < 1e-3, False)
    onward = np.where(is_joined, np.roll(firsts, -1), ends)
    corners = lasts, lasts + half * ARC_HANDLE, onward + (ends - onward) * ARC_HANDLE, onward
    pieces = _straight(starts, firsts), _straight(firsts, lasts), np.column_stack(corners)
    is_kept = ~np.roll(is_joined, 1), abs(lasts - firsts) > pitch / 2, np.ones_like(is_joined)
    return np.asarray(np.stack(pieces, axis=1)[np.column_stack(is_kept)])


def _straight(starts: Points, ends: Points) -> Segments:
    return np.linspace(starts, ends, 4, dtype=np.complex128, axis=-1)


def growing_line(view: Projection, tiles: Indices, moves: float, *, is_straight: bool) -> Segments:
    """The line through `tiles`, as far as a number of moves that need not be whole."""
    if is_straight:
        points = view.points(tiles[: ceil(moves) + 1])
        return _cut_short(_straight(points[:-1], points[1:]), moves - ceil(moves) + 1)
    place, last = round(moves), len(tiles) - 1  # the tip is in `tiles[place]`
    exposed = _exposed_moves(view, tiles[: place + 1])
    line = _curves(view, tiles, exposed)
    around = tiles[max(place - 1, 0) : place + 2]
    is_under_a_bridge = np.isin(around, view.maze.shape.crossings[1])
    if moves == last or view.room < ROOM_FOR_CURVES or is_under_a_bridge[min(place, 1)]:
        return line
    # The last curve ends in the middle of the tip's place. Swap it for one that turns the corner.
    index = int(place > 0 and not is_under_a_bridge[0])
    tip = _curves(view, around, np.arange(len(around) - 1))[index : index + 1]
    enters, leaves = max(place - 0.5, 0), min(place + 0.5, last)
    body = line[:-1] if place - 1 in exposed[-1:] else line
    return np.vstack([body, _cut_short(tip, (moves - enters) / (leaves - enters))])


def clear_of_numbers(line: Segments) -> Segments:
    """Tighten a line's corners, which would cut through the numbers on square places."""
    ends = line[:, [0, 0, 3, 3]]
    return np.asarray(ends + (line - ends) / ARC_HANDLE)


def _cut_short(curves: Segments, share: float) -> Segments:
    """Keep only a share of the last curve, by De Casteljau's method."""
    points = curves[-1:].copy()
    for index in 1, 2, 3:
        points = points[:, :-1] + share * np.diff(points)
        curves[-1:, index] = points[:, 0]
    return curves


def path_pen(picture: RunPicture, view: Projection, style: Style) -> QPen:
    """The path's pen: thin beside numbers, and bold in a maze that will be seen small."""
    is_large = max(picture.maze.shape.extent) > LARGE_MAZE and not style.numbers
    share = 0.12 if shows_numbers(picture, view, style) else 0.7 if is_large else 0.3
    return round_pen(style.palette.path, max(THINNEST_PATH, view.lane * share))


def draw_path(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the red line as far as it has grown, on a halo that parts it from the blue."""
    is_straight = picture.playhead.algorithm.is_any_angle
    line = growing_line(view, picture.whole_path, picture.path_moves, is_straight=is_straight)
    if view.is_square and shows_numbers(picture, view, style):
        line = clear_of_numbers(line)
    pen, palette = path_pen(picture, view, style), style.palette
    if view.room >= ROOM_FOR_CURVES and pen.widthF() < view.lane / 2 and not style.backdrop:
        halo = mix(palette.wall, palette.blues[0], 0.25) if palette.is_dark else palette.floor
        stroke(painter, line, round_pen(halo, pen.widthF() * HALO))
    stroke(painter, line, pen)


def draw_distant_path(
    painter: QPainter, picture: RunPicture, view: Projection, style: Style
) -> None:
    """Draw the path from afar, wherever red tiles would not show it."""
    path, is_any_angle = picture.whole_path, picture.playhead.algorithm.is_any_angle
    is_short = len(path) <= LONGEST_DISTANT_LINE
    if style.backdrop and not is_any_angle:
        spread = min(ceil(TRACED_WIDTH / view.pitch) - 1, MOST_SPREAD)
        points, size = view.points(_widened(view.maze, picture.path, spread)), ceil(view.pitch)
    elif is_any_angle or (is_short and (picture.is_carving or has_contours(view.maze))):
        draw_path(painter, picture, view, style)
        return
    elif picture.is_carving or (not view.is_square and view.pitch < 2):
        in_a_pixel = max(1, int(1 / view.pitch))
        points, size = view.from_page(picture.path_on_page[::in_a_pixel]), ceil(view.pitch)
    else:
        return
    stamp(painter, view.exposed, points, size, QColor(style.palette.path))


def _widened(maze: Maze, path: Indices, spread: int) -> Indices:
    """The path and the floor within `spread` moves of it. A wide pen would cover thin walls."""
    is_free, layers = maze.flat != 0, [path]
    is_free[path] = False
    for _ in range(spread):
        edge, found = layers[-1], []
        columns = edge % maze.width
        for tiles in (
            edge[columns > 0] - 1,
            edge[columns < maze.width - 1] + 1,
            edge[edge >= maze.width] - maze.width,
            edge[edge < len(is_free) - maze.width] + maze.width,
        ):
            found.append(tiles[is_free[tiles]])
            is_free[tiles] = False
        layers.append(np.concatenate(found))
    return np.concatenate(layers)


def draw_loop_removal(
    painter: QPainter, picture: RunPicture, view: Projection, style: Style
) -> None:
    """Draw what is left of the walk in red, and the loop being removed in amber."""
    playhead, palette = picture.playhead, style.palette
    if playhead.walk and playhead.step and playhead.is_removing_loops and style.path:
        left, going = playhead.walk.moves_after(playhead.step)
        width = max(2.0, view.lane * 0.2)
        draw_line(painter, view, playhead.walk.tiles, round_pen(palette.path, width), left)
        draw_line(painter, view, playhead.walk.tiles, round_pen(palette.open, 2 * width), going)


def draw_walk(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the walk: dotted where it went straight, solid where it followed a wall."""
    playhead = picture.playhead
    is_walker = playhead.state_view is StateView.DIAL
    if not is_walker or playhead.is_removing_loops or picture.has_skipped:
        return
    # A program does other things between its moves.
    end = playhead.position if playhead.algorithm.is_program else playhead.walk_length
    end -= picture.fraction < 0.6 and end == playhead.position  # the line keeps behind the walker
    steps = slice(max(0, end - 2 * TRAIL_MOVES), end)
    events = playhead.trace.events[steps]
    is_visit = IS_VISIT[events]
    tiles = playhead.trace.tiles[steps][is_visit]
    is_straight = events[is_visit][1:] == Event.STRAIGHT
    width = max(1.2, view.lane * 0.08)
    solid = round_pen(style.palette.line, width)
    _draw_following(painter, picture, view, tiles, solid, ~is_straight)
    dotted = round_pen(style.palette.line, 2 * width, Qt.PenStyle.CustomDashLine)
    dotted.setDashPattern([0.01, 1.8])
    draw_line(painter, view, tiles, dotted, is_straight)


def draw_lap(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    if picture.playhead.outcome and len(lap := picture.playhead.outcome.lap):
        pen = round_pen(style.palette.line, max(2.5, view.lane * 0.18))
        _draw_following(painter, picture, view, lap, pen, np.ones(len(lap) - 1, np.bool_))


def _draw_following(
    painter: QPainter,
    picture: RunPicture,
    view: Projection,
    tiles: Indices,
    pen: QPen,
    wanted: Mask,
) -> None:
    side = SIDE_OF_HAND.get(str(picture.playhead.run.choice.values.get("hand")))
    if side is None:
        draw_line(painter, view, tiles, pen, wanted)
    elif wanted.any():
        stroke(painter, hand_line(view, tiles, wanted, side), pen)


def hand_line(view: Projection, tiles: Indices, follows: Mask, side: int) -> Segments:
    """The line of a hand on the wall, in each move to `tiles[i + 1]` for which `follows[i]`."""
    came, goes = np.append(False, follows), np.append(follows, False)
    visits = np.flatnonzero((came | goes) & view.shows(tiles))
    cells, came, goes = tiles[visits], came[visits], goes[visits]
    around = view.maze.shape.neighbours(cells)
    sides = view.maze.shape.side_counts(cells)
    way_in = (around == tiles[np.maximum(visits - 1, 0), None]).argmax(axis=1)
    way_out = (around == tiles[np.minimum(visits + 1, len(tiles) - 1), None]).argmax(axis=1)

    # A hand that is put on the wall begins with the wall ahead, or at the start with none.
    way_in = np.where(came, way_in, np.where(visits, way_in + sides // 2, way_out) + side)
    passed = np.where(goes, ((way_in - way_out) * side - 1) % sides + 1, 1)
    corners = view.corners(cells, HAND_OFFSET)
    turns = np.arange(corners.shape[1] - 1)
    order = (way_in[:, None] + (side == LEFT) - side * turns) % sides[:, None]

    middles = view.points(cells)
    points = np.column_stack([middles, np.take_along_axis(corners, order, axis=1), middles])
    is_used = np.column_stack([~came, turns < passed[:, None], ~goes])
    line, owners = points[is_used], np.nonzero(is_used)[0]
    onward = np.diff(visits[owners])
    is_drawn = (onward == 0) | ((onward == 1) & goes[owners[:-1]])
    return view.join(line[:-1][is_drawn], line[1:][is_drawn])
