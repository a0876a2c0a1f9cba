"""Reasons to ask about a grid that matches its picture: the picture may not show all of it."""

import numpy as np

from core.arrays import Mask
from core.formats.ends import borders, is_framed
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import PictureGrid
from core.formats.pictures.grid_lines import Edges, GridLines
from core.formats.pictures.wall_colours import FAINT, Ink, brightest


def encloses_cells(ink: Ink, grid: PictureGrid, box: Box) -> bool:
    """Whether the box is the outline of a maze of cells, with or without an outer wall."""
    ruling, threshold = grid.ruling, ink.level(grid.strength)
    shares = np.array([side[1::2].mean() for side in borders(grid.walls)])
    if shares.min() >= 0.5:
        return _is_apart(ink, grid, box)
    if ruling.has_thick_walls:
        return False
    is_bare = shares == 0
    outer = np.concatenate([np.diff(edges)[[0, -1]] for edges in (grid.rows, grid.columns)])
    margins = np.array(_margins(ink, box))
    # Where one side has no wall, what looks like another's may be a corridor's inner wall.
    may_hide_a_row = (shares < 1) & ((shares < 0.5) | (margins >= ruling.corridor - ruling.slack))
    cuts_a_cell = outer > (ruling.wall or 0) + ruling.slack
    is_a_cell_wider = np.abs(margins - margins.min() - ruling.pitch) < ruling.pitch / 3
    if np.where(is_bare, cuts_a_cell | is_a_cell_wider, may_hide_a_row).any():
        return False
    touched = sum(bool(side.any()) for side in borders(ink.levels[box.slices] < threshold))
    return touched >= 2 and _stands_clear(ink, box, ruling)


def encloses_blocks(ink: Ink, grid: PictureGrid, box: Box) -> bool:
    """Whether an outer wall goes round them, on each side that the picture does not cut off."""
    sides = zip(borders(grid.walls), _margins(ink, box), strict=True)
    return (
        is_framed(grid.walls)
        and all(side.mean() >= 0.5 or (side.any() and not margin) for side, margin in sides)
        and _is_apart(ink, grid, box)
    )


def has_finer_lines(walls: Mask) -> bool:
    """Whether its tiles come from a line much finer than its outer wall, such as a solution."""
    has_thick_frame = all(side.mean() > 0.75 for side in borders(walls[1:-1, 1:-1]))
    return min(walls.shape) > 12 and has_thick_frame


def has_blurred_colours(bitmap: Bitmap, ink: Ink, ruling: GridLines) -> bool:
    """A JPEG keeps colour coarsely, so a mark runs into coloured walls that are fine or close."""
    is_fine = (ruling.wall or ruling.corridor) < 2.5 or ruling.corridor < 5.5
    return is_fine and bitmap.is_jpeg and ink.has_coloured_walls and ink.marks is not None


def under_colour(bitmap: Bitmap, ink: Ink, marks: Mask, ys: Edges, xs: Edges) -> Mask:
    """Where a mark may hide a thin wall, or be one. `ys` and `xs` are the tiles' middles."""
    coloured = marks[np.ix_(ys, xs)]
    channels = np.moveaxis(bitmap.colours_at(ys, xs), -1, 0)
    brightness = brightest(*channels, is_light=ink.is_light).astype(np.int16)
    least_dip = 0.15 * (ink.floor - ink.wall)
    doubts = np.zeros_like(coloured)
    doubts[::2, 1::2] = _hidden(coloured, brightness, least_dip)
    doubts[1::2, ::2] = _hidden(coloured.T, brightness.T, least_dip).T
    if ink.wall > ink.floor / 3:
        # Walls so pale are lost in the rim of a mark, and the rim itself passes for one.
        doubts[::2, 1::2] |= _on_a_rim(marks, ys[::2], xs[1::2])
        doubts[1::2, ::2] |= _on_a_rim(marks.T, xs[::2], ys[1::2]).T
    return doubts


def _on_a_rim(marks: Mask, ys: Edges, xs: Edges) -> Mask:
    across = marks[(ys[:, None] + np.arange(-3, 4)).clip(0, len(marks) - 1)[..., None], xs]
    rims: Mask = across.any(axis=1) & ~across.all(axis=1)
    return rims


def _hidden(coloured: Mask, brightness: np.ndarray, least_dip: float) -> Mask:
    """For each place of a level wall. It has a cell above and below, and a post at each end."""
    cells = np.pad(coloured[1::2, 1::2], ((1, 1), (0, 0)))
    beside, between = cells[:-1] | cells[1:], cells[:-1] & cells[1:]
    is_coloured_wall = ~beside
    is_coloured_wall[[0, -1]] = False  # in the outer wall, that is a door
    is_painted_over = coloured[::2, :-1:2] & coloured[::2, 2::2] & ~between
    in_cells = np.pad(brightness[1::2, 1::2], ((1, 1), (0, 0)), "edge")
    shows_through = brightness[::2, 1::2] < np.minimum(in_cells[:-1], in_cells[1:]) - least_dip
    hidden: Mask = is_coloured_wall | (beside & (is_painted_over | shows_through))
    return hidden & coloured[::2, 1::2]


def _margins(ink: Ink, box: Box) -> tuple[int, int, int, int]:
    height, width = ink.levels.shape
    return box.top, height - box.bottom, box.left, width - box.right


def _is_apart(ink: Ink, grid: PictureGrid, box: Box) -> bool:
    """Whether any ink outside an outer wall is a caption or an arrow, and not more of the maze."""
    ruling, threshold = grid.ruling, ink.level(grid.strength)
    if openings(grid.walls) > 2 or min(grid.walls.shape) < 7:
        return _stands_clear(ink, box, ruling)
    rows, columns = box.slices
    for lines, span, along in (ink.levels, rows, columns), (ink.levels.T, columns, rows):
        for outwards in lines[span.start :: -1], lines[span.stop - 1 :]:
            if _goes_on(outwards[: round(ruling.pitch) + 3, along] < threshold, ruling):
                return False
    return True


def openings(walls: Mask) -> int:
    return sum(int(np.sum(side[:-1] & ~side[1:]) + ~side[0]) for side in borders(walls))


def _goes_on(lines: Mask, ruling: GridLines) -> bool:
    """Whether a wall grows out of the first line, or more of them stand a corridor away."""
    beyond = lines[max(2, round(ruling.corridor) - ruling.slack) :]
    # A corridor may cut right through a maze, whose outer walls then resume at both ends.
    if (beyond.mean(axis=1) > 0.8).any() or (beyond[:, 0] & beyond[:, -1]).any():
        return True
    # An arrow comes in by an opening, so it has floor on both sides.
    depth, width = min(ruling.slack, 2) + 2, 2 * max(1, round(ruling.corridor / 2)) + 1
    is_in_wall = np.convolve(~lines[0], np.ones(width))[width // 2 :][: len(lines.T)] == 0
    return len(lines) >= depth and bool((lines[:depth].all(axis=0) & is_in_wall).any())


def _stands_clear(ink: Ink, box: Box, ruling: GridLines) -> bool:
    """Whether nothing shows within two cells: no more walls, and no pale or coloured frame."""
    near = box.grown(round(2 * ruling.pitch) + 1)
    shows = ink.levels[near.slices] < ink.level(FAINT)
    if ink.marks is not None:
        shows |= ink.marks[near.slices]
    shows[box.grown(min(ruling.slack, 2)).moved(-near.left, -near.top).slices] = False
    return not shows.any()
