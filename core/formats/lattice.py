"""Finding the tiles in a picture.

Along each axis, the places where dark meets light cut the picture into bands. The bands suggest
where the tiles are, and a suggestion is kept only if every tile then has a single shade.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.errors import FormatError
from core.formats.ends import is_framed
from core.maze import Codes, Mask
from core.text import Text

Edges = NDArray[np.intp]  # where each band or tile begins along an axis, then where the last ends

# In a smoothed or compressed picture, an edge may be this many pixels from its place.
_BLUR = 1


def find_walls(grey: Codes, dark: Mask, is_crisp: bool) -> tuple[Mask, Text]:
    """Which tiles are walls, top row first, and a note of how they were found."""
    box = _bounding_box(dark)
    has_margin = dark[box].shape != dark.shape
    grey, dark = grey[box], dark[box]
    changes = _changes(dark), _changes(dark.T)
    for rows, columns in _suggestions(changes, is_crisp and not has_margin):
        walls = _sample(grey, dark, rows, columns)
        if walls is not None and _is_maze(walls):
            height, width = walls.shape
            return walls, Text(
                "The picture was read as {width} x {height} tiles, with dark for the walls.",
                width=width,
                height=height,
            )
    if is_crisp and _is_maze(dark) and _has_narrow_passages(dark, has_margin):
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


def _changes(dark: Mask) -> Edges:
    """How many pixels change on entering each row, and on leaving the last."""
    inner = (dark[1:] != dark[:-1]).view(np.uint8).sum(axis=1, dtype=np.uint16)
    outer = dark.shape[1] + 1  # more than any count, so that the outline is always an edge
    return np.concatenate([[outer], inner, [outer]]).astype(np.intp)


def _suggestions(changes: tuple[Edges, Edges], may_be_pixels: bool) -> Iterator[list[Edges]]:
    """Ways to cut the rows and the columns into tiles, the most certain first."""
    exact = [np.flatnonzero(counts) for counts in changes]
    attempts = [exact] if may_be_pixels else [exact, [_sharpest(counts) for counts in changes]]
    for edges in attempts:
        # At one pixel a tile, a room or two can look like a few cells with thin walls.
        fewest_cells = 3 if may_be_pixels and edges[0][1] == 1 else 2
        for tiles in ([_thin_walls(axis, fewest_cells) for axis in edges], _blocks(edges)):
            found = [axis for axis in tiles if axis is not None]
            if len(found) == 2:
                yield found


def _sharpest(counts: Edges) -> Edges:
    """The edges without the fringe that smoothing and compression leave beside them."""
    padded = np.pad(counts, 1)
    return np.flatnonzero((counts > 2) & (counts > padded[:-2]) & (counts >= padded[2:]))


def _thin_walls(edges: Edges, fewest_cells: int) -> Edges | None:
    """Walls of one thickness, between corridors of one greater width."""
    bands = np.diff(edges)
    walls, corridors = bands[::2], bands[1::2]
    if len(bands) % 2 == 0 or len(corridors) < fewest_cells:
        return None
    # Some drawings give the outer wall a heavier stroke.
    inner_walls = walls[1:-1]
    if np.ptp(inner_walls) > _BLUR or corridors.min() <= inner_walls.max() + _BLUR:
        return None
    # A line of the grid may hold no wall at all: its corridor is then several cells wide.
    thickness = inner_walls.mean()
    pitch = _unit(corridors + thickness)
    if pitch is None or walls.max() >= pitch or (pitch < 5 and np.ptp(corridors)):
        return None
    tiles = [0]
    for begin, end in zip(edges[1:-1:2].tolist(), edges[2::2].tolist(), strict=True):
        cells = round((end - begin + thickness) / pitch)
        tiles.append(begin)
        for line in np.linspace(begin, end + thickness, cells + 1)[1:-1]:
            tiles += [round(line - thickness), round(line)]
        tiles.append(end)
    return np.array([*tiles, edges[-1]])


def _blocks(edges: list[Edges]) -> list[Edges | None]:
    """Square tiles of one size, two pixels or more."""
    bands = np.concatenate([np.diff(axis) for axis in edges])
    size: float | None = int(np.gcd.reduce(bands))
    if size == 1:
        size = _unit(bands) if bands.min() >= 3 else None
    if size is None:
        return []
    tiles: list[Edges | None] = []
    for axis in edges:
        tiles_before = np.concatenate([[0], np.rint(np.diff(axis) / size).cumsum()])
        places = np.interp(np.arange(tiles_before[-1] + 1), tiles_before, axis)
        tiles.append(np.rint(places).astype(np.intp))
    return tiles


def _unit(lengths: NDArray[np.number]) -> float | None:
    """The shortest of the lengths, if the others are its multiples."""
    unit = float(lengths[lengths <= lengths.min() + _BLUR].mean())
    unit = float(lengths.sum() / np.rint(lengths / unit).sum())
    errors = np.abs(lengths - np.rint(lengths / unit) * unit)
    return unit if errors.max() <= min(_BLUR + 0.5, unit / 3) else None


def _sample(grey: Codes, dark: Mask, rows: Edges, columns: Edges) -> Mask | None:
    """The shade in the middle of each tile, provided that it is the shade of the whole tile."""
    middle_rows, middle_columns = ((axis[:-1] + axis[1:] - 1) // 2 for axis in (rows, columns))
    walls: Mask = dark[middle_rows].take(middle_columns, axis=1)
    redrawn = walls.repeat(np.diff(columns), axis=1).repeat(np.diff(rows), axis=0)
    differs = redrawn != dark
    if differs.any() and differs[_insides(rows)][:, _insides(columns)].any():
        return None
    # A grey tile among white ones means something that we cannot know.
    floors = grey[middle_rows[1::2]].take(middle_columns[1::2], axis=1)[~walls[1::2, 1::2]]
    return None if floors.size and np.ptp(floors) > 48 else walls


def _insides(edges: Edges) -> Mask:
    """The pixels of an axis that are clear of every edge."""
    inside = np.ones(edges[-1], bool)
    inside[edges[:-1]] = inside[edges[1:] - 1] = False
    return inside


def _is_maze(walls: Mask) -> bool:
    return min(walls.shape) >= 3 and is_framed(walls) and not walls.all()


def _has_narrow_passages(dark: Mask, has_margin: bool) -> bool:
    """A drawing whose grid was not found must not pass for a maze of one pixel a tile."""
    if not has_margin and max(dark.shape) <= 64:
        return True
    sample = dark[:: len(dark) // 64 | 1]
    passages = np.count_nonzero(sample[:, :-2] & ~sample[:, 1:-1])
    narrow = np.count_nonzero(sample[:, :-2] & ~sample[:, 1:-1] & sample[:, 2:])
    return bool(narrow > passages / 20)
