"""Where in a picture its maze may be, once margins, captions and borders are left out."""

from collections.abc import Iterator

import numpy as np

from core.arrays import Codes, Mask
from core.formats.pictures.bitmap import Box
from core.formats.pictures.wall_colours import sampled_lines


def extents(levels: Codes, threshold: int) -> Iterator[Box]:
    """Yield boxes to look for a grid in, the likeliest first."""
    seen: set[Box] = set()
    for box in _extents(levels, threshold):
        if box not in seen and min(box.width, box.height) >= 3:
            yield box
        seen.add(box)


def _extents(levels: Codes, threshold: int) -> Iterator[Box]:
    page = Box(0, 0, len(levels.T), len(levels))
    inked = _around(page, *_inked_lines(levels, page, threshold))
    yield inked
    yield page  # with no outer wall, a corridor may run along the edge
    for box in inked, _inside_border(levels, inked, threshold):
        piece = _without_captions(levels, box, threshold)
        yield piece
        yield _outer_wall(levels, piece, threshold)


def _inked_lines(levels: Codes, box: Box, threshold: int) -> tuple[Mask, Mask]:
    """Which of its rows, and which of its columns, have any ink."""
    part = levels[box.slices]
    return part.min(axis=1) < threshold, part.min(axis=0) < threshold


def _around(box: Box, rows: Mask, columns: Mask) -> Box:
    """The part of `box` from the first to the last of these rows and columns."""
    return Box.around(rows, columns).moved(box.left, box.top)


def _without_captions(levels: Codes, box: Box, threshold: int) -> Box:
    """Shrink the box to its largest piece between blank rows and columns."""
    for _ in range(3):  # dropping a caption below may free one at the side
        rows, columns = _inked_lines(levels, box, threshold)
        if rows.all() and columns.all():
            break
        box = _around(box, _main_run(rows), _main_run(columns))
    return box


def _main_run(lines: Mask) -> Mask:
    """Drop the runs of lines that are too short to be a second maze."""
    ends = np.flatnonzero(np.diff(lines, prepend=False, append=False))
    lengths = ends[1::2] - ends[::2]
    kept = lines.copy()
    kept[lines] = np.repeat(2 * lengths > lengths.max(initial=0), lengths)
    return kept


def _ink_shares(levels: Codes, box: Box, threshold: int) -> list[np.ndarray]:
    """About how much of each row, and of each column, is ink."""
    return [(lines < threshold).mean(axis=0) for lines in sampled_lines(levels, box)]


def _outer_wall(levels: Codes, box: Box, threshold: int) -> Box:
    """Shrink the box to the outer wall, leaving out arrows and labels at its gaps."""
    rows, columns = _ink_shares(levels, box, threshold)
    return _around(box, rows >= 0.55 * rows.max(), columns >= 0.55 * columns.max())


def _inside_border(levels: Codes, box: Box, threshold: int) -> Box:
    """Shrink the box to what is inside a line, or a dark page, that goes all round it."""
    rows, columns = _ink_shares(levels, box, threshold)
    return _around(box, rows < 1, columns < 1)
