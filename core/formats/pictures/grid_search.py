"""Find a square grid in a picture, and whether it can be trusted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product

import numpy as np

from core.formats.ends import borders, is_framed
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import FoundGrid
from core.formats.pictures.grid_lines import (
    Edges,
    GridLines,
    WallFaces,
    cores,
    is_reached,
    middles,
    redraw,
)
from core.formats.pictures.wall_colours import FAINT, Ink, brightest, sampled, sampled_lines
from core.structures.arrays import Codes, Mask
from core.text import Text

# Thick walls end where half their ink does. Smoothed hairlines need a fainter threshold.
STRENGTHS = 0.55, 0.33
_MAX_DOUBT = 0.15  # the share of tiles in doubt, past which a grid is not worth showing
_MAX_WALL = 0.85  # the share of tiles, past which the floor is a drawing in fine lines
_TINY = 64  # in pixels: too small to be a drawing


def find_grid(
    bitmap: Bitmap, ink: Ink, strengths: tuple[float, ...] = STRENGTHS
) -> FoundGrid | None:
    """Return the first grid that is sure, or else the one that is least in doubt."""
    if ink.share_between(0.2, 0.8) > 0.6:
        return None  # a picture of continuous tones
    guesses: list[FoundGrid] = []
    for strength in strengths:
        tried: set[Box] = set()
        for box in _extents(ink.levels, ink.level(strength)):
            if box in tried or min(box.width, box.height) < 3:
                continue
            tried.add(box)
            for grid in _Search(bitmap, ink, strength, box).grids():
                if grid.is_sure:
                    return grid
                if grid.doubt < _MAX_DOUBT:
                    guesses.append(grid)
    return min(guesses, key=lambda grid: 10 * grid.doubt + (not grid.is_whole), default=None)


class _Search:
    """Cuts one box of the picture into tiles at one threshold, and checks that it is the maze."""

    def __init__(self, bitmap: Bitmap, ink: Ink, strength: float, box: Box) -> None:
        self.bitmap, self.ink, self.strength, self.box = bitmap, ink, strength, box
        self.levels, self.threshold = ink.levels[box.slices], ink.level(strength)
        height, width = ink.levels.shape
        self.margins = np.array([box.top, height - box.bottom, box.left, width - box.right])
        self.fills_page = not self.margins.any()
        lines = sampled_lines(ink.levels, box, 256)
        self.down, self.across = (WallFaces(each < self.threshold) for each in lines)

    def grids(self) -> Iterator[FoundGrid]:
        """Yield grids, the coarsest first, until one explains the picture."""
        corridor = 0.0  # of the coarsest that explains most of it
        for grid in chain(self._walled_cells(), self._blocks(), self._pixels()):
            if grid.spacing.corridor < 0.6 * corridor:
                continue
            yield grid
            corridor = max(corridor, grid.spacing.corridor * (grid.doubt < 0.4))
            is_drawing = grid.spacing.has_thin_walls or grid.spacing.has_thick_walls
            if grid.doubts is None or (is_drawing and grid.doubt < _MAX_DOUBT):
                return

    def _cut(self, rows: GridLines, columns: GridLines) -> FoundGrid | None:
        ink, box = self.ink, self.box
        bounds = cores(rows, self.down.shares), cores(columns, self.across.shares)
        if not (redrawn := redraw(ink, box, self.threshold, columns, *bounds)):
            return None
        walls, unlike = redrawn
        if ink.marks is not None and columns.has_thin_walls:
            ys, xs = middles(bounds[0]) + box.top, middles(bounds[1]) + box.left
            unlike |= _under_colour(self.bitmap, ink, ink.marks, ys, xs)
        placed = rows.edges + box.top, columns.edges + box.left
        doubts = unlike if unlike.any() else None
        return FoundGrid(walls, *placed, columns, self.strength, doubts=doubts)

    def _walled_cells(self) -> Iterator[FoundGrid]:
        for number, pair in enumerate(_pairs(self.down.walled_cells(), self.across.walled_cells())):
            if not (grid := self._cut(*pair)):
                continue
            side = min(grid.walls.shape)
            # At one pixel a tile, a room or two can look like a few cells with thin walls.
            may_be_pixels = self.fills_page and grid.rows[1] == 1 and side < 7
            if may_be_pixels or not _has_cells(grid.walls):
                continue
            # Few walls fit many grids: a dot in a cell is a post of the grid twice as fine.
            is_dense = is_reached(grid.walls)[1:-1, 1:-1].mean() > 0.85
            if is_dense or (number == 0 and (grid.doubts is not None or _is_a_room(grid.walls))):
                yield self._framed(grid)

    def _framed(self, grid: FoundGrid) -> FoundGrid:
        """Add a wall on each side that has none."""
        walls = grid.walls.copy()
        bare = [side for side in borders(walls) if not side[1::2].any()]
        for side in bare:
            side[:] = True
        is_whole = self._encloses_cells(grid)
        return replace(grid, walls=walls, is_whole=is_whole, lacks_frame=bool(bare))

    def _blocks(self) -> Iterator[FoundGrid]:
        for pair in _pairs(self.down.blocks(), self.across.blocks()):
            if not (grid := self._cut(*pair)):
                continue
            is_fine_lines = grid.doubts is not None and grid.walls.mean() > _MAX_WALL
            if _narrow_share(grid.walls) > 0.2 and not (is_fine_lines or _is_too_fine(grid.walls)):
                yield replace(grid, is_whole=self._encloses_blocks(grid))

    def _pixels(self) -> Iterator[FoundGrid]:
        """Yield one pixel a tile, if each is plainly wall or floor and passages are that narrow."""
        ink, box, levels = self.ink, self.box, self.levels
        rows = sampled(len(levels))
        sample = levels[rows] < self.threshold
        if ink.marks is not None:  # a fine line of colour across a wall's shade is no passage
            sample |= ink.marks[box.slices][rows]
        is_tiny = self.fills_page and max(levels.shape) <= _TINY
        if sample.mean() > _MAX_WALL or not (is_tiny or _narrow_share(sample) > 0.05):
            return
        # Where there is colour, only an exact picture is sure not to have let it bleed into a wall.
        leeway = 0.01 if ink.has_coloured_walls or ink.marks is not None else 0.125
        inked = np.count_nonzero(levels < ink.level(leeway))  # first: one mask in memory at a time
        walls = levels < ink.level(1 - leeway)
        is_crisp = inked == np.count_nonzero(walls)
        is_small_and_dense = sample.mean() > 0.25 and walls.size < 1 << 20
        if is_crisp and (is_framed(borders(walls)) or is_small_and_dense):
            spacing = GridLines(np.arange(box.left, box.right + 1), 1)
            edges = np.arange(box.top, box.bottom + 1), spacing.edges
            grid = FoundGrid(walls, *edges, spacing, self.strength)
            yield replace(grid, is_whole=self._encloses_blocks(grid))

    def _encloses_cells(self, grid: FoundGrid) -> bool:
        """Whether the box is the outline of a maze of cells, with or without an outer wall."""
        spacing, margins = grid.spacing, self.margins
        shares = np.array([side[1::2].mean() for side in borders(grid.walls)])
        if shares.min() >= 0.5:
            return self._is_apart(grid)
        if spacing.has_thick_walls:
            return False
        is_bare = shares == 0
        outer = np.concatenate([np.diff(edges)[[0, -1]] for edges in (grid.rows, grid.columns)])
        # Where one side has no wall, what looks like another's may be a corridor's inner wall.
        has_room = margins >= spacing.corridor - spacing.slack
        may_hide_a_row = (shares < 0.5) | ((shares < 1) & has_room)
        cuts_a_cell = outer > (spacing.wall or 0) + spacing.slack
        is_a_cell_wider = np.abs(margins - margins.min() - spacing.pitch) < spacing.pitch / 3
        if np.where(is_bare, cuts_a_cell | is_a_cell_wider, may_hide_a_row).any():
            return False
        touched = sum(bool(side.any()) for side in borders(self.levels < self.threshold))
        return touched >= 2 and self._stands_clear(spacing)

    def _encloses_blocks(self, grid: FoundGrid) -> bool:
        """Whether an outer wall goes round the blocks, on each side that is not cropped off."""
        sides = zip(borders(grid.walls), self.margins, strict=True)
        return (
            is_framed(borders(grid.walls))
            and all(side.mean() >= 0.5 or (side.any() and not margin) for side, margin in sides)
            and self._is_apart(grid)
        )

    def _is_apart(self, grid: FoundGrid) -> bool:
        """Whether any ink outside the outer wall is a caption or an arrow, and not more maze."""
        spacing, levels = grid.spacing, self.ink.levels
        if count_gaps(grid.walls) > 2 or min(grid.walls.shape) < 7:
            return self._stands_clear(spacing)
        rows, columns = self.box.slices
        for lines, span, along in (levels, rows, columns), (levels.T, columns, rows):
            for outwards in lines[span.start :: -1], lines[span.stop - 1 :]:
                if _goes_on(outwards[: round(spacing.pitch) + 3, along] < self.threshold, spacing):
                    return False
        return True

    def _stands_clear(self, spacing: GridLines) -> bool:
        """Whether nothing shows within two cells: no more walls, and no pale or coloured frame."""
        ink, box = self.ink, self.box
        near = box.grown(round(2 * spacing.pitch) + 1)
        shows = ink.levels[near.slices] < ink.level(FAINT)
        if ink.marks is not None:
            shows |= ink.marks[near.slices]
        shows[box.grown(min(spacing.slack, 2)).moved(-near.left, -near.top).slices] = False
        return not shows.any()


def _pairs(rows: list[GridLines], columns: list[GridLines]) -> list[tuple[GridLines, GridLines]]:
    """Return the rows and columns that make square cells together."""
    return [
        (down, across)
        for down, across in product(rows, columns)
        if abs(down.pitch / across.pitch - 1) <= 0.03
        and down.has_thin_walls == across.has_thin_walls
    ]


def _has_cells(walls: Mask) -> bool:
    return bool(walls[1:-1, 1:-1].any() and walls[1::2, 1::2].mean() < 0.5)


def _is_a_room(walls: Mask) -> bool:
    """Whether a grid with few walls is a real room, and not a coarser maze or stray strokes."""
    uses_odd_lines = walls[2:-1:4, 1::2].any() and walls[1::2, 2:-1:4].any()
    # A coarser maze with its solution drawn in the same ink has a wall at every second post.
    posts = is_reached(walls)
    coarser = (posts[step:-1:step, step:-1:step] for step in (2, 3, 4))
    if any(each.size and each.all() for each in coarser):
        return False
    return bool(uses_odd_lines and all(side.mean() > 0.6 for side in borders(walls)))


def _is_too_fine(walls: Mask) -> bool:
    """Whether most walls begin in step with a coarser grid, down and across alike."""
    corner = walls[:256, :256]
    starts = [np.nonzero(each[1:] & ~each[:-1])[0] for each in (corner, corner.T)]
    return min(map(len, starts)) > 30 and any(
        all(np.bincount(each % period).max() > 0.55 * len(each) for each in starts)
        for period in range(3, 13)
    )


def _narrow_share(walls: Mask) -> float:
    """Return the share of passages one tile wide: nearly none if the tiles are too small."""
    sample = walls[sampled(len(walls))]
    passages = sample[:, :-2] & ~sample[:, 1:-1]
    return float((passages & sample[:, 2:]).sum() / max(int(passages.sum()), 1))


def _extents(levels: Codes, threshold: int) -> Iterator[Box]:
    """Yield boxes to look for a grid in, likeliest first: less margins, captions and borders."""
    page = Box(0, 0, len(levels.T), len(levels))
    inked = page.narrowed(*_inked_lines(levels, page, threshold))
    yield inked
    yield page  # with no outer wall, a corridor may run along the edge
    # What is inside a line, or a dark page, that goes all round.
    rows, columns = _ink_shares(levels, inked, threshold)
    for box in inked, inked.narrowed(rows < 1, columns < 1):
        piece = _without_captions(levels, box, threshold)
        yield piece
        # The outer wall, without the arrows and labels at its gaps.
        rows, columns = _ink_shares(levels, piece, threshold)
        yield piece.narrowed(rows >= 0.55 * rows.max(), columns >= 0.55 * columns.max())


def _inked_lines(levels: Codes, box: Box, threshold: int) -> tuple[Mask, Mask]:
    """Find which rows of the box, and which of its columns, have any ink."""
    part = levels[box.slices]
    return part.min(axis=1) < threshold, part.min(axis=0) < threshold


def _without_captions(levels: Codes, box: Box, threshold: int) -> Box:
    """Shrink the box to its largest piece between blank rows and columns."""
    for _ in range(3):  # dropping a caption below may free one at the side
        rows, columns = _inked_lines(levels, box, threshold)
        if rows.all() and columns.all():
            break
        box = box.narrowed(_main_run(rows), _main_run(columns))
    return box


def _main_run(lines: Mask) -> Mask:
    """Drop the runs of lines that are too short to be a second maze."""
    ends = np.flatnonzero(np.diff(lines, prepend=False, append=False))
    lengths = ends[1::2] - ends[::2]
    kept = lines.copy()
    kept[lines] = np.repeat(2 * lengths > lengths.max(initial=0), lengths)
    return kept


def _ink_shares(levels: Codes, box: Box, threshold: int) -> list[np.ndarray]:
    """Estimate how much of each row, and of each column, is ink."""
    return [(lines < threshold).mean(axis=0) for lines in sampled_lines(levels, box)]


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


def _under_colour(bitmap: Bitmap, ink: Ink, marks: Mask, ys: Edges, xs: Edges) -> Mask:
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
