"""Finding the tiles in a picture.

Along each axis, the places where dark meets light cut the picture into bands. The bands suggest
where the tiles are, and a suggestion is kept only if every tile then has a single shade.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.arrays import Codes, Mask
from core.errors import FormatError
from core.formats.ends import is_framed
from core.text import Text

Edges = NDArray[np.intp]  # where each band or tile begins along an axis, then where the last ends

# In a smoothed or compressed picture, an edge may be this many pixels from its place.
_BLUR = 1
_MAX_FLOOR_SPREAD = 48  # in grey levels


def find_walls(grey: Codes, dark: Mask, is_crisp: bool) -> tuple[Mask, Text]:
    """Which tiles are walls, top row first, and a note of how they were found."""
    box = _bounding_box(dark)
    has_margin = dark[box].shape != dark.shape
    grey, dark = grey[box], dark[box]
    may_be_pixels = is_crisp and not has_margin
    for walls in _tilings(grey, dark, may_be_pixels):
        if _is_maze(walls):
            height, width = walls.shape
            return walls, Text(
                "The picture was read as {width} x {height} tiles, with dark for the walls.",
                width=width,
                height=height,
            )
    is_tiny = may_be_pixels and max(dark.shape) <= 64  # too small to be a drawing
    if is_crisp and _is_maze(dark) and (is_tiny or _narrow_share(dark) > 0.05):
        return dark, Text("The picture was read as one pixel a tile, with dark for the walls.")
    raise FormatError(
        Text(
            "No maze was found in the picture. It must show only a rectangular maze with an "
            "outer wall, dark on light, on a regular grid."
        )
    )


def _bounding_box(dark: Mask) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def _changes(dark: Mask, longer_than: int = 0) -> Edges:
    """How many pixels change on entering each row, and on leaving the last."""
    changed = dark[1:] != dark[:-1]
    if longer_than:
        changed = changed[:, longer_than:] & changed[:, :-longer_than]
    inner = changed.view(np.uint8).sum(axis=1, dtype=np.uint16)
    outer = dark.shape[1] + 1  # more than any count, so that the outline is always an edge
    return np.concatenate([[outer], inner, [outer]]).astype(np.intp)


def _tilings(grey: Codes, dark: Mask, may_be_pixels: bool) -> Iterator[Mask]:
    """The walls, for each way of cutting the picture into tiles, the most certain first."""
    if min(dark.shape) < 3:
        return
    changes = _changes(dark), _changes(dark.T)
    exact = [np.flatnonzero(counts) for counts in changes]
    attempts = [exact] if may_be_pixels else [exact, [_sharpest(counts) for counts in changes]]
    for edges in attempts:
        # At one pixel a tile, a room or two can look like a few cells with thin walls.
        fewest_cells = 3 if may_be_pixels and edges[0][1] == 1 else 2
        rows, columns = (_thin_walls(axis, fewest_cells) for axis in edges)
        if rows is not None and columns is not None:
            walls = _sample(grey, dark, rows, columns)
            if walls is not None and not walls[1::2, 1::2].any():
                yield walls
        if size := _block_size(edges):
            walls = _sample(grey, dark, _blocks(edges[0], size), _blocks(edges[1], size))
            if walls is not None and _narrow_share(walls) > 0.2:
                yield walls
    if (walls := _flat_ended_lines(grey, dark)) is not None:
        yield walls


def _flat_ended_lines(grey: Codes, dark: Mask) -> Mask | None:
    """Walls drawn as lines stop in the middle of each post, and leave the corners notched."""
    thickness = int(np.argmin(dark[:64].mean(axis=1) > 0.5))  # the top wall's
    if not 1 < thickness < dark.shape[1]:
        return None
    rows, columns = (
        _thin_walls(np.flatnonzero(_changes(each, thickness)), 2) for each in (dark, dark.T)
    )
    if rows is None or columns is None:
        return None
    posts = np.logical_or.reduceat(np.logical_or.reduceat(dark, rows[:-1]), columns[:-1], axis=1)
    posts[1::2] = posts[:, 1::2] = False
    walls = _sample(grey, dark | _redrawn(posts, rows, columns), rows, columns)
    if walls is None or walls[1::2, 1::2].any():
        return None
    # A post that no line reaches is a mark.
    around = np.pad(walls, 1)
    is_reached = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    return None if (posts & ~is_reached).any() else walls


def _redrawn(tiles: Mask, rows: Edges, columns: Edges) -> Mask:
    return tiles.repeat(np.diff(columns), axis=1).repeat(np.diff(rows), axis=0)


def _sharpest(counts: Edges) -> Edges:
    """The edges without the fringe that smoothing and compression leave beside them."""
    padded = np.pad(counts, 1)
    return np.flatnonzero((counts > 2) & (counts > padded[:-2]) & (counts >= padded[2:]))


def _thin_walls(edges: Edges, fewest_cells: int) -> Edges | None:
    """Walls of one thickness, between corridors of one greater width."""
    if len(edges) < 5:
        return None
    thickness = _shortest(np.diff(edges))
    # Some drawings give the outer wall a heavier stroke, so measure from its inner face.
    inner = edges[1:-1]
    span = inner[-1] - inner[0] + thickness
    # An edge does not show where the tiles on both sides are alike, but most of them do.
    cells = round(span / _shortest(inner[2:] - inner[:-2]))
    pitch = span / cells
    if cells < fewest_cells or pitch <= 2 * thickness + _BLUR:
        return None
    if max(inner[0], edges[-1] - inner[-1]) > pitch / 2 + _BLUR:
        return None
    corridors = inner[0] + pitch * np.arange(cells)
    places = np.column_stack([corridors, corridors + pitch - thickness]).ravel()
    nearest = np.rint(np.interp(inner, places, np.arange(len(places)))).astype(np.intp)
    if np.abs(places[nearest] - inner).max() > (_BLUR + 0.5 if pitch >= 6 else 0):
        return None
    places[nearest] = inner
    tiles = np.rint([0, *places, edges[-1]]).astype(np.intp)
    return tiles if np.diff(tiles).min() > 0 else None


def _shortest(lengths: Edges) -> float:
    """The least of the lengths, to a fraction of a pixel."""
    return float(lengths[lengths <= lengths.min() + _BLUR].mean())


def _block_size(edges: list[Edges]) -> float | None:
    """The side of square tiles of two pixels or more, if every band is made of them."""
    bands = np.concatenate([np.diff(axis) for axis in edges])
    if (divisor := int(np.gcd.reduce(bands))) > 1:
        return divisor
    if bands.min() < 3:
        return None
    size = float(bands.sum() / np.rint(bands / _shortest(bands)).sum())
    errors = np.abs(bands - np.rint(bands / size) * size)
    return size if errors.max() <= min(_BLUR + 0.5, size / 3) else None


def _blocks(edges: Edges, size: float) -> Edges:
    tiles_before = np.concatenate([[0], np.rint(np.diff(edges) / size).cumsum()])
    places = np.interp(np.arange(tiles_before[-1] + 1), tiles_before, edges)
    return np.rint(places).astype(np.intp)


def _sample(grey: Codes, dark: Mask, rows: Edges, columns: Edges) -> Mask | None:
    """The shade in the middle of each tile, provided that it is the shade of the whole tile."""
    middle_rows, middle_columns = ((axis[:-1] + axis[1:] - 1) // 2 for axis in (rows, columns))
    walls: Mask = dark[middle_rows].take(middle_columns, axis=1)
    differs = _redrawn(walls, rows, columns) != dark
    if differs.any() and differs[_insides(rows)][:, _insides(columns)].any():
        return None
    # A grey tile among white ones means something that we cannot know.
    floors = grey[middle_rows[1::2]].take(middle_columns[1::2], axis=1)[~walls[1::2, 1::2]]
    return None if floors.size and np.ptp(floors) > _MAX_FLOOR_SPREAD else walls


def _insides(edges: Edges) -> Mask:
    """The pixels of an axis that are clear of every edge. The thinnest tiles have no slack."""
    inside = np.ones(edges[-1], bool)
    is_thick = np.diff(edges) > 2 * _BLUR
    inside[edges[:-1][is_thick]] = inside[edges[1:][is_thick] - 1] = False
    return inside


def _is_maze(walls: Mask) -> bool:
    if min(walls.shape) < 3 or not is_framed(walls) or walls.all():
        return False
    # A light frame inside a dark margin is a maze with light walls, about to be read inside out.
    has_dark_margin = all(side.all() for side in (walls[:2], walls[-2:], walls.T[:2], walls.T[-2:]))
    return not (has_dark_margin and is_framed(~walls[_bounding_box(~walls)]))


def _narrow_share(walls: Mask) -> float:
    """The share of passages one tile wide: nearly none if the tiles found are too small."""
    sample = walls[:: len(walls) // 64 | 1]
    passages = np.count_nonzero(sample[:, :-2] & ~sample[:, 1:-1])
    narrow = np.count_nonzero(sample[:, :-2] & ~sample[:, 1:-1] & sample[:, 2:])
    return int(narrow) / max(int(passages), 1)
