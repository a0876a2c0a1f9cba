"""Reasons to ask about a grid that matches its picture: the picture may not show all of it."""

import numpy as np

from core.formats.ends import borders, is_framed
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import FoundGrid
from core.formats.pictures.grid_lines import Edges, GridLines
from core.formats.pictures.wall_colours import FAINT, Ink, brightest
from core.structures.arrays import Mask
from core.text import Text


def reason_to_ask(bitmap: Bitmap, ink: Ink, grid: FoundGrid, is_shade_sure: bool) -> Text | None:
    """Say why the user must look at a grid that was found, if there is any need."""
    if grid.doubts is not None:
        return Text("The picture has a grid, but parts of it are neither wall nor floor.")
    if not grid.is_whole:
        return Text("The picture has a grid, but does not show where the maze ends.")
    # An outer wall of several tiles: they come from a much finer line, such as a solution.
    inner = grid.walls[1:-1, 1:-1]
    if min(inner.shape) > 10 and all(side.mean() > 0.75 for side in borders(inner)):
        return Text("The picture has a grid, but some of its lines may not be walls.")
    if not is_shade_sure:
        return Text("The picture has a grid, but its walls may be the dark or the light parts.")
    # A JPEG keeps colour coarsely, so a mark runs into coloured walls that are fine or close.
    is_fine = (grid.spacing.wall or grid.spacing.corridor) < 2.5 or grid.spacing.corridor < 5.5
    if is_fine and bitmap.is_jpeg and ink.has_coloured_walls and ink.marks is not None:
        return Text("The picture has a grid, but JPEG has blurred its colours into each other.")
    return None


def encloses_cells(ink: Ink, grid: FoundGrid, box: Box) -> bool:
    """Whether the box is the outline of a maze of cells, with or without an outer wall."""
    spacing, threshold = grid.spacing, ink.level(grid.strength)
    shares = np.array([side[1::2].mean() for side in borders(grid.walls)])
    if shares.min() >= 0.5:
        return _is_apart(ink, grid, box)
    if spacing.has_thick_walls:
        return False
    is_bare = shares == 0
    outer = np.concatenate([np.diff(edges)[[0, -1]] for edges in (grid.rows, grid.columns)])
    margins = np.array(_margins(ink, box))
    # Where one side has no wall, what looks like another's may be a corridor's inner wall.
    may_hide_a_row = (shares < 1) & ((shares < 0.5) | (margins >= spacing.corridor - spacing.slack))
    cuts_a_cell = outer > (spacing.wall or 0) + spacing.slack
    is_a_cell_wider = np.abs(margins - margins.min() - spacing.pitch) < spacing.pitch / 3
    if np.where(is_bare, cuts_a_cell | is_a_cell_wider, may_hide_a_row).any():
        return False
    touched = sum(bool(side.any()) for side in borders(ink.levels[box.slices] < threshold))
    return touched >= 2 and _stands_clear(ink, box, spacing)


def encloses_blocks(ink: Ink, grid: FoundGrid, box: Box) -> bool:
    """Whether an outer wall goes round them, on each side that the picture does not cut off."""
    sides = zip(borders(grid.walls), _margins(ink, box), strict=True)
    return (
        is_framed(grid.walls)
        and all(side.mean() >= 0.5 or (side.any() and not margin) for side, margin in sides)
        and _is_apart(ink, grid, box)
    )


def under_colour(bitmap: Bitmap, ink: Ink, marks: Mask, ys: Edges, xs: Edges) -> Mask:
    """Find where a mark may hide a thin wall, or be one. `ys` and `xs` are the tiles' middles."""
    coloured = marks[np.ix_(ys, xs)]
    channels = np.moveaxis(bitmap.colours_at(ys, xs), -1, 0)
    brightness = brightest(*channels, is_light=ink.is_light).astype(np.int16)
    least_dip = 0.15 * (ink.floor - ink.wall)
    doubts = np.zeros_like(coloured)
    doubts[::2, 1::2] = _hidden(coloured, brightness, least_dip)
    doubts[1::2, ::2] = _hidden(coloured.T, brightness.T, least_dip).T
    return doubts


def _hidden(coloured: Mask, brightness: np.ndarray, least_dip: float) -> Mask:
    """Find the level walls that a mark may hide, from the cells and the posts round each."""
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


def _is_apart(ink: Ink, grid: FoundGrid, box: Box) -> bool:
    """Whether any ink outside an outer wall is a caption or an arrow, and not more of the maze."""
    spacing, threshold = grid.spacing, ink.level(grid.strength)
    if count_gaps(grid.walls) > 2 or min(grid.walls.shape) < 7:
        return _stands_clear(ink, box, spacing)
    rows, columns = box.slices
    for lines, span, along in (ink.levels, rows, columns), (ink.levels.T, columns, rows):
        for outwards in lines[span.start :: -1], lines[span.stop - 1 :]:
            if _goes_on(outwards[: round(spacing.pitch) + 3, along] < threshold, spacing):
                return False
    return True


def count_gaps(walls: Mask) -> int:
    return sum(int(np.sum(side[:-1] & ~side[1:]) + ~side[0]) for side in borders(walls))


def _goes_on(lines: Mask, spacing: GridLines) -> bool:
    """Whether a wall grows out of the first line, or more of them stand a corridor away."""
    beyond = lines[max(2, round(spacing.corridor) - spacing.slack) :]
    # A corridor may cut right through a maze, whose outer walls then resume at both ends.
    if (beyond.mean(axis=1) > 0.8).any() or (beyond[:, 0] & beyond[:, -1]).any():
        return True
    # An arrow comes in by an opening, so it has floor on both sides.
    depth, width = min(spacing.slack, 2) + 2, 2 * max(1, round(spacing.corridor / 2)) + 1
    is_in_wall = np.convolve(~lines[0], np.ones(width))[width // 2 :][: len(lines.T)] == 0
    return len(lines) >= depth and bool((lines[:depth].all(axis=0) & is_in_wall).any())


def _stands_clear(ink: Ink, box: Box, spacing: GridLines) -> bool:
    """Whether nothing shows within two cells: no more walls, and no pale or coloured frame."""
    near = box.grown(round(2 * spacing.pitch) + 1)
    shows = ink.levels[near.slices] < ink.level(FAINT)
    if ink.marks is not None:
        shows |= ink.marks[near.slices]
    shows[box.grown(min(spacing.slack, 2)).moved(-near.left, -near.top).slices] = False
    return not shows.any()
