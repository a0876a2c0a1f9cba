"""The choice of colours, which is the same on every shape."""

import numpy as np
from PySide6.QtGui import QColor

from app.canvas.colours import TERRAIN, Pixels, Scheme, set_colours
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from core.algorithms import StateView
from core.maze import MAX_COST
from core.steps import Event, Mark
from core.structures.arrays import Codes, Indices

# With narrower corridors, in pixels, the path is red tiles and not a line over blue ones.
ROOM_FOR_LINES = 6
# With less room, a grid would be a grey haze.
ROOM_FOR_GRID = 15
GRID_OPACITY = 0.09


def scheme_of(picture: Picture, view: Projection, style: Style) -> Scheme:
    path_is_red = style.path and view.room < ROOM_FOR_LINES
    is_removing_loops = isinstance(picture, RunPicture) and picture.playhead.is_removing_loops
    return Scheme(
        style.palette,
        explored=style.exploration,
        walk_is_red=path_is_red and is_removing_loops,
        path_is_red=path_is_red and not style.backdrop,  # there it is drawn clear of the walls
        is_translucent=style.backdrop is not None,
        exit_is_tinted=not style.openings,
    )


def unmark(codes: Codes, ground: Codes, scheme: Scheme) -> None:
    """Replace hidden marks by the tiles' own codes, so that their tint shows."""
    last = Mark.OPEN if scheme.path_is_red else Mark.PATH
    np.copyto(codes, ground, where=(codes > Mark.UNVISITED) & (codes <= last))


def shade_terrain(pixels: Pixels, codes: Codes, costs: Codes, style: Style) -> None:
    """Tint the tiles that have a numbered cost: browner if dearer, and like a secret if free."""
    is_shaded = (costs != 1) & (codes <= Mark.OPEN)
    is_shaded |= (costs != 1) & (codes == Mark.PATH) & (pixels != QColor(style.palette.path).rgb())
    shaded = costs[is_shaded, None]
    tints = np.array([QColor(style.palette.secret).rgb(), QColor(TERRAIN).rgb()], np.uint32)
    tint = tints.view(np.uint8).reshape(2, 4)[np.minimum(shaded[:, 0], 1)]
    share = 0.15 + 0.7 * np.log(np.maximum(shaded, 1), dtype=np.float32) / np.log(MAX_COST)
    channels = pixels[is_shaded].view(np.uint8).reshape(-1, 4)
    mixed = (channels * (1 - share) + tint * share).round().astype(np.uint8)
    pixels[is_shaded] = mixed.view(np.uint32).ravel()


def shows_grid(view: Projection, style: Style) -> bool:
    return style.axes and not (style.tree or style.backdrop) and view.room >= ROOM_FOR_GRID


def hues_of_sets(picture: Picture, cells: Indices, style: Style) -> Pixels:
    assert isinstance(picture, RunPicture)
    hues, roots = set_colours(style.palette), picture.playhead.sets.roots(cells)
    pixels: Pixels = hues[roots.astype(np.int64) ** 2 % 1009 % len(hues)]
    return pixels


def shows_sets(picture: Picture, style: Style) -> bool:
    """Whether to colour each set of cells, which stops once they have merged into one."""
    if not isinstance(picture, RunPicture) or picture.playhead.state_view is not StateView.SETS:
        return False
    merges = picture.playhead.tally.counts[Event.MERGE]
    is_merging = not picture.playhead.at_end and merges < picture.maze.place_count - 1
    return bool(style.exploration and is_merging)
