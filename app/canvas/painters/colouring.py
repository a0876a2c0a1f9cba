"""Chooses the colour of each place, in the same way on every shape."""

import numpy as np
from PySide6.QtGui import QColor

from app.canvas.colours import (
    BLUE_BANDS,
    SET_HUES,
    TERRAIN,
    Pixels,
    Scheme,
    Tint,
    blend,
    colour_table,
)
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.search_overlays import DEAREST_BLUE, IS_BLUE, cost_shares, shaded_tree
from core.algorithms import StartingGrid, StateView
from core.maze import MAX_COST, Tile
from core.steps import WALL_CHANGES, Event, Mark, by_event
from core.structures.arrays import Codes, Indices, Mask

# With narrower corridors, in pixels, the path is red tiles and not a line over blue ones.
ROOM_FOR_LINES = 6
# With less, the open set is amber tiles and not dots. A history, being long, has specks for longer.
ROOM_FOR_DOTS, ROOM_FOR_SPECKS = 8, 3
# With less, a very large maze has flat colours: shading it would slow every frame.
ROOM_FOR_SHADES, MOST_TILES_SHADED = 4, 1100 * 1100
# How strongly each event lights its place: where cells are entered, and where only walls change.
_GLOW_OF_CELLS = by_event(dict.fromkeys((Event.BEGIN, Event.ENTER, Event.WANDER), BLUE_BANDS - 1))
_GLOW_OF_WALLS = by_event(dict.fromkeys(WALL_CHANGES - {Event.BUILD}, BLUE_BANDS - 1))
_FLOOR, _OPEN = np.uint8(Tile.FLOOR), np.uint8(Mark.OPEN)


def scheme_of(picture: Picture, view: Projection, style: Style) -> Scheme:
    path_is_red = style.path and view.room < ROOM_FOR_LINES
    is_removing_loops = isinstance(picture, RunPicture) and picture.playhead.is_removing_loops
    return Scheme(
        style.palette,
        explored=style.exploration,
        walk_is_red=path_is_red and is_removing_loops,
        path_is_red=path_is_red and not style.backdrop,  # there it is drawn clear of the walls
        is_translucent=style.backdrop is not None,
        exit_is_tinted=not style.openings and view.room < ROOM_FOR_DOTS,
        is_carving=picture.is_carving,
    )


def has_history(run: RunPicture) -> bool:
    """Whether its amber places have been entered, unlike an open set or Prim's frontier."""
    return bool(run.playhead.algorithm.events & {Event.ENTER, Event.DESCEND})


def has_dots(run: RunPicture, view: Projection) -> bool:
    return not view.is_distant and view.room >= (
        ROOM_FOR_SPECKS if has_history(run) else ROOM_FOR_DOTS
    )


def bury(codes: Codes, is_walled_in: Mask, run: RunPicture, view: Projection) -> None:
    """Turn to rock the cells that a generator has listed, or was given, but has not yet dug."""
    is_listed = (codes == _OPEN) & (has_dots(run, view) and not has_history(run))
    is_given = (codes == _FLOOR) & (run.playhead.algorithm.starts_from is StartingGrid.CLOSED_CELLS)
    codes[is_walled_in & (is_listed | is_given)] = Mark.UNVISITED


def clear_under_dots(codes: Codes, ground: Codes, picture: Picture, view: Projection) -> None:
    """Give each place that gets an amber dot the code of what lies under the dot."""
    if isinstance(picture, RunPicture) and has_dots(picture, view):
        blue = _FLOOR if picture.is_carving else np.uint8(Mark.EXPLORED)
        is_blue = picture.is_carving or has_history(picture)
        np.copyto(codes, blue if is_blue else ground, where=codes == _OPEN)


def colours_of(
    picture: Picture, view: Projection, style: Style, codes: Codes, tiles: Indices, places: Indices
) -> Pixels:
    """Colour some tiles by their codes. Each takes the shade of its entry in `places`."""
    scheme = scheme_of(picture, view, style)
    table = colour_table(scheme)
    if not (style.exploration or picture.is_carving):  # the tiles' own tints show instead
        last = Mark.OPEN if scheme.path_is_red else Mark.PATH
        is_marked = (codes > Mark.UNVISITED) & (codes <= last)
        codes[is_marked] = picture.maze.flat[tiles[is_marked]]
    shade(picture, view, style, codes, places)
    pixels = table.take(codes, mode="wrap")
    if isinstance(picture, RunPicture) and picture.fraction < 1 and style.exploration:
        _ease_in(pixels, tiles, picture, table)
    shade_terrain(picture, style, pixels, codes, tiles)
    return pixels


def shade(picture: Picture, view: Projection, style: Style, codes: Codes, places: Indices) -> None:
    """Replace plain codes by shades: of each set, of how newly it was dug, or of its cost."""
    if not is_shaded(picture, view, style):
        return
    assert isinstance(picture, RunPicture)
    if shows_sets(picture):
        roots = picture.playhead.sets.roots(places[is_floor := codes == _FLOOR])
        codes[is_floor] = Tint.SET + roots.astype(np.int64) ** 2 % 1009 % SET_HUES
    elif picture.is_carving:
        is_floor = codes == _FLOOR
        codes[is_floor] = _newness(picture, view)[places[is_floor]] + np.uint8(Tint.BLUE)
    elif picture.shows_robot:
        is_blue = codes == np.uint8(Mark.EXPLORED)
        shares = DEAREST_BLUE * picture.playhead.robot.cost_shares(places[is_blue])
        codes[is_blue] = Tint.BLUE + shares * (BLUE_BANDS - 1)
    elif tree := shaded_tree(picture, style):
        is_blue = IS_BLUE.take(codes)
        if scheme_of(picture, view, style).path_is_red:
            is_blue &= codes != np.uint8(Mark.PATH)
        shares = cost_shares(tree, places[is_blue], picture.maze)
        codes[is_blue] = Tint.BLUE + shares * (BLUE_BANDS - 1)


def is_shaded(picture: Picture, view: Projection, style: Style) -> bool:
    is_quick = view.room >= ROOM_FOR_SHADES or len(picture.maze.tiles) <= MOST_TILES_SHADED
    if not (isinstance(picture, RunPicture) and style.exploration and is_quick):
        return False
    if picture.shows_robot:
        return True
    return not view.is_distant if picture.is_carving else bool(shaded_tree(picture, style))


def shows_sets(picture: Picture) -> bool:
    """Whether to colour each set of cells, which stops once they have merged into one."""
    if not isinstance(picture, RunPicture) or picture.playhead.state_view is not StateView.SETS:
        return False
    merges = picture.playhead.tally.counts[Event.MERGE]
    return bool(not picture.playhead.at_end and merges < picture.maze.place_count - 1)


def _newness(run: RunPicture, view: Projection) -> Codes:
    """Give each tile a band of blue: the highest if it has just been dug, fading to 0."""
    playhead, trace = run.playhead, run.playhead.trace
    bands = np.zeros(len(run.maze.tiles), np.uint8)
    span = min(max(len(bands) // 8, 40), 20_000)  # the steps that a colour takes to fade
    if playhead.is_complete:  # all has faded by the last step
        span = min(span, 4 * (playhead.length - playhead.position))
    steps = np.arange(max(0, playhead.position - span), playhead.position)
    enters = Event.ENTER in playhead.algorithm.events
    glows = (_GLOW_OF_CELLS if enters else _GLOW_OF_WALLS)[trace.events[steps]]
    fading = (1 - (playhead.position - 1 - steps) / max(span, 1)) ** 2
    tiles = trace.tiles[steps]
    for places in view.places_at(tiles) if view.thin or run.carves_cells else [tiles]:
        np.maximum.at(bands, places, (glows * fading).astype(np.uint8))
    return bands


def _ease_in(pixels: Pixels, tiles: Indices, run: RunPicture, table: Pixels) -> None:
    """Blend the place of the step in progress from the colour that it had before."""
    step, before = run.playhead.step, run.playhead.replay.code_replaced
    if not step or before is None or not run.maze.shape.is_cell(step.tile):
        return
    if step.event in (Event.CLOSE, Event.CLOSE_BACK):  # it was floor, under its dot
        before = Tile.FLOOR
    if before <= Mark.UNVISITED and step.event is not Event.REMEMBER:
        is_it = tiles == step.tile
        pixels[is_it] = blend(pixels[is_it], int(table[before]), (1 - run.fraction) ** 2)


def shade_terrain(
    picture: Picture, style: Style, pixels: Pixels, codes: Codes, tiles: Indices
) -> None:
    """Tint the tiles that have a numbered cost: browner if dearer, and like a secret if free."""
    if not picture.maze.costs:
        return
    costs, palette = np.frombuffer(picture.maze.costs, np.uint8)[tiles], style.palette
    is_ground = (codes <= Mark.PATH) | (codes >= Tint.BLUE)
    is_tinted = (costs != 1) & is_ground & (pixels != QColor(palette.path).rgb())
    costs = costs[is_tinted]
    tints = np.array([QColor(palette.secret).rgb(), QColor(TERRAIN).rgb()], np.uint32)
    shares = 0.15 + 0.7 * np.log(np.maximum(costs, 1), dtype=np.float32) / np.log(MAX_COST)
    pixels[is_tinted] = blend(pixels[is_tinted], tints[np.minimum(costs, 1)], shares)
