"""Paints a whole picture. The canvas, the comparison panes and the exports all come here."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas import current_step, painters, path_lines, tile_numbers
from app.canvas.entrance_arrows import (
    Entrance,
    arrow_size,
    draw_arrows,
    entrances_of,
    lead_path_out,
)
from app.canvas.glyphs import draw_dot, draw_glyphs
from app.canvas.graph_view import ROOM_FOR_TREE, can_show_tree, draw_tree
from app.canvas.painters.colouring import ROOM_FOR_LINES
from app.canvas.picture import Overlay, Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.search_overlays import draw_search
from app.widgets.palette import mix
from core.maze import Tile
from core.steps import Event, Mark
from core.structures.arrays import Indices
from core.work import Job

ROOM_FOR_GLYPHS = 7
SMALLEST_BADGE = 6
# More glyphs of a kind than this would slow a frame, and only make a blur. Their tint remains.
GLYPHS_IN_A_FRAME = 1500


def paint(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    view, style, entrances = _prepared(picture, view, style)
    painters.paint_image(painter, picture, view, style, _walls_of(entrances))
    _paint_over(painter, picture, view, style, entrances, GLYPHS_IN_A_FRAME)


def paint_vectors(painter: QPainter, picture: Picture, view: Projection, style: Style) -> Job[None]:
    view, style, entrances = _prepared(picture, view, replace(style, backdrop=None))
    yield from painters.paint_vectors(painter, picture, view, style, _walls_of(entrances))
    _paint_over(painter, picture, view, style, entrances, len(picture.maze.tiles))


def _prepared(
    picture: Picture, view: Projection, style: Style
) -> tuple[Projection, Style, list[Entrance]]:
    if style.wall_share != view.wall_share:
        view = replace(view, wall_share=style.wall_share)
    if style.tree and view.room >= ROOM_FOR_TREE and can_show_tree(picture.maze):
        faded = mix(style.palette.floor, style.palette.wall, 0.13).name()  # walls give way to it
        style = replace(style, palette=replace(style.palette, wall=faded))
    elif style.tree:
        style = replace(style, tree=False)
    return view, style, entrances_of(view) if style.openings else []


def _walls_of(entrances: list[Entrance]) -> list[int]:
    return [entrance.wall for entrance in entrances if entrance.wall is not None]


def _paint_over(
    painter: QPainter,
    picture: Picture,
    view: Projection,
    style: Style,
    entrances: list[Entrance],
    most_glyphs: int,
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_layers(painter, view, style, style.underlays)
    draw_search(painter, picture, view, style)
    if style.tree:
        draw_tree(painter, picture, view, style)
    run = picture if isinstance(picture, RunPicture) and picture.playhead.position else None
    if run and style.exploration and not run.has_skipped:
        current_step.draw_thread(painter, run, view, style)
        _draw_own_lines(painter, run, view, style)
    if run:
        _draw_lines(painter, run, view, style, entrances)
    draw_arrows(painter, view, entrances, style)
    is_crowded = tile_numbers.shows_numbers(picture, view, style)
    for kind in Tile.TRAP, Tile.DARK, Tile.SECRET, Tile.EXIT, Tile.START:
        found = _exposed(picture, view, kind)
        if style.seen is not None:
            found = found[style.seen[found]]
        if entrances:
            found = np.setdiff1d(found, [entrance.end for entrance in entrances])
        if 0 < len(found) <= most_glyphs:
            radius = _glyph_radius(view, kind, len(found), style, is_crowded)
            _draw_signs(painter, run, view, style, kind, found, radius)
    if run and style.exploration:
        current_step.draw_current_step(painter, run, view, style)
        tile_numbers.draw_numbers(painter, run, view, style)
    _draw_layers(painter, view, style, style.overlays)
    painter.restore()


def _draw_layers(
    painter: QPainter, view: Projection, style: Style, layers: Sequence[Overlay]
) -> None:
    for layer in layers:
        painter.save()
        layer(painter, view, style)
        painter.restore()


def _draw_own_lines(painter: QPainter, run: RunPicture, view: Projection, style: Style) -> None:
    """Draw what only one solver has to show. The imports are late, to keep the launch quick."""
    events = run.playhead.algorithm.events
    if Event.SCAN_TO_WALL in events:
        from app.canvas.long_lines import draw_scans

        draw_scans(painter, run, view, style)
    elif Event.IN_SIGHT in events:
        from app.canvas.long_lines import draw_sight

        draw_sight(painter, run, view, style)
    elif Event.PLANNED in events:
        from app.canvas.robot_plan import draw_plan

        draw_plan(painter, run, view, style)


def _draw_lines(
    painter: QPainter, run: RunPicture, view: Projection, style: Style, entrances: list[Entrance]
) -> None:
    if view.room < ROOM_FOR_LINES:
        if style.path and len(run.path):
            path_lines.draw_distant_path(painter, run, view, style)
        return
    if style.exploration:
        path_lines.draw_walk(painter, run, view, style)
        path_lines.draw_loop_removal(painter, run, view, style)
        path_lines.draw_lap(painter, run, view, style)
        tile_numbers.draw_chalk(painter, run, view, style)
    if style.path and len(path := run.path):
        path_lines.draw_path(painter, run, view, style)
        used = [entrance for entrance in entrances if entrance.end in (path[0], path[-1])]
        lead_path_out(painter, view, used, path_lines.path_pen(run, view, style))


def _glyph_radius(
    view: Projection, kind: Tile, count: int, style: Style, is_crowded: bool
) -> float:
    # Where there are numbers, the signs leave room for them.
    radius = view.room * (0.31 if not is_crowded else 0.21 if view.is_square else 0.16)
    if kind in (Tile.START, Tile.EXIT):
        if style.openings and style.backdrop:  # a tile is a mere dot on paper
            radius = 0.45 * view.scale * arrow_size(view.maze.shape)
        radius = max(radius * (1 if is_crowded else 1.27), SMALLEST_BADGE if count < 50 else 2)
    return radius


def _draw_signs(
    painter: QPainter,
    run: RunPicture | None,
    view: Projection,
    style: Style,
    kind: Tile,
    tiles: Indices,
    radius: float,
) -> None:
    """Draw signs: small on a thin wall, and within its amber dot on a place of the open set."""
    radii = np.where(view.are_cells(tiles) | (kind <= Tile.EXIT), radius, radius * 0.6)
    if run and style.exploration:
        is_open = run.playhead.codes[tiles] == Mark.OPEN
        for centre in view.centres(tiles[is_open]):
            draw_dot(painter, centre, radius * 1.15, style.palette)
        radii[is_open] *= 0.75
    for size in set(radii.tolist()):
        draw_glyphs(painter, kind, view.centres(tiles[radii == size]), size, style.palette)


def _exposed(picture: Picture, view: Projection, kind: Tile) -> Indices:
    """The exposed tiles of a kind. From afar, only the start and the exits are looked for."""
    maze = picture.maze
    if view.room >= ROOM_FOR_GLYPHS and (picture.is_carving or kind in maze.kinds):
        return view.tiles_where(picture.tile_codes.codes if picture.is_carving else maze.grid, kind)
    if kind is Tile.EXIT:
        return maze.exits[view.shows(maze.exits)]
    return np.array([maze.start] if kind is Tile.START and maze.start is not None else [], np.intp)
