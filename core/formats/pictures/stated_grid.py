"""Read a picture of square tiles, given how many there are across and down."""

from collections.abc import Iterator

import numpy as np

from core.formats.ends import borders
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import FoundWalls
from core.structures.arrays import Codes, Mask

MAX_TILES = 1000  # a side
_POINTS = np.array([0.3, 0.5, 0.7])  # across a tile: clear of any gap or line round it
_NOISE = 10  # colours that differ by no more than this, in every channel, are one colour
_MOST_NOISE = 48  # however gradually they lead away from it
_SPOT = 0.03  # the share of the tiles that a pointer or a cursor may cover
_COMMON = 0.15  # the least share of the tiles that a maze's walls, or its floor, cover


def can_hold(bitmap: Bitmap, size: tuple[int, int]) -> bool:
    """Whether a grid is within the limit, and leaves a pixel at least for each tile."""
    sides = bitmap.box.width, bitmap.box.height
    return all(0 < tiles <= min(side, MAX_TILES) for tiles, side in zip(size, sides, strict=True))


def sample_tiles(
    bitmap: Bitmap, size: tuple[int, int], light_walls: bool
) -> tuple[FoundWalls, Codes]:
    """Return the walls, and the colour of each tile.

    A tile is in doubt if it is partly wall, or under a spot that is darker still than the walls.
    """
    width, height = size
    boxes = _without_margins(bitmap.grey, size)
    box = min(boxes, key=lambda box: np.ptp(_points(bitmap, box, size), axis=0).sum())
    points = _points(bitmap, box, size)
    colours = np.sort(points, axis=0)[len(points) // 2]
    wall, noise, spots = _wall_colour_and_spots(~colours if light_walls else colours)
    share = (_distances(~points if light_walls else points, wall) <= noise).mean(axis=0)
    doubts = (share > 0.3) & (share < 0.7) | spots
    rows = np.linspace(box.top, box.bottom, height + 1).round().astype(np.intp)
    columns = np.linspace(box.left, box.right, width + 1).round().astype(np.intp)
    return FoundWalls(share > 0.5, rows, columns, doubts=doubts if doubts.any() else None), colours


def _without_margins(grey: Codes, size: tuple[int, int]) -> Iterator[Box]:
    """Yield the boxes that the tiles may fill: all of the picture, then within each margin."""
    box = page = Box(0, 0, len(grey.T), len(grey))
    yield box
    # A pointer or a cursor in the margin takes up little of its rows and columns.
    is_drawn = _differs(grey, int(np.median(np.concatenate(borders(grey)))))
    rows, columns = (is_drawn.mean(axis=axis) > _COMMON for axis in (1, 0))
    if min(rows.mean(), columns.mean()) > 0.5:
        yield page.narrowed(rows, columns)
    for _ in range(2):  # a margin, and a border inside it
        part = grey[box.slices]
        differs = _differs(part, int(part[0, 0]))
        if not differs.any():
            return
        outer, box = box, box.narrowed(differs.max(axis=1), differs.max(axis=0))
        yield box
        # An outer wall of the margin's colour has gone with it, on each side that shows floor.
        inset = min(box.width // size[0], box.height // size[1]) // 3  # past a blurred edge
        sides = borders(differs[box.moved(-outer.left, -outer.top).grown(-inset).slices])
        top, bottom, left, right = (int(side.mean() > 0.4) for side in sides)
        across = box.width / max(size[0] - left - right, 1)
        down = box.height / max(size[1] - top - bottom, 1)
        yield Box(
            max(round(box.left - left * across), 0),
            max(round(box.top - top * down), 0),
            min(round(box.right + right * across), page.right),
            min(round(box.bottom + bottom * down), page.bottom),
        )


def _differs(grey: Codes, margin: int) -> Mask:
    noise = int(np.ptp(grey)) // 8  # a JPEG ripples beside an edge
    return (grey < max(margin - noise, 0)) | (grey > min(margin + noise, 255))


def _points(bitmap: Bitmap, box: Box, size: tuple[int, int]) -> Codes:
    """Return the colours at nine points in each tile, indexed by point, row and column."""
    width, height = size
    xs = box.left + (np.arange(width) + _POINTS[:, None]) * box.width / width
    ys = box.top + (np.arange(height) + _POINTS[:, None]) * box.height / height
    colours = bitmap.colours_at(ys.ravel().astype(np.intp), xs.ravel().astype(np.intp))
    return colours.reshape(3, height, 3, width, 3).swapaxes(1, 2).reshape(9, height, width, 3)


def _wall_colour_and_spots(colours: Codes) -> tuple[Codes, int, Mask]:
    """Take the darkest colour, unless it is rare and two others could be the wall and the floor."""
    few = max(2, int(_SPOT * colours[..., 0].size))
    wall, noise = _darkest_colour(colours, 0)
    common, common_noise = _darkest_colour(colours, few)
    is_darkest = _distances(colours, wall) <= noise
    is_common = _distances(colours, common) <= common_noise
    fewest = min(is_common.sum(), (~is_common & ~is_darkest).sum())
    if is_darkest.sum() <= few and fewest > max(2 * few, _COMMON * is_common.size):
        return common, common_noise, is_darkest
    return wall, noise, np.zeros_like(is_darkest)


def _darkest_colour(colours: Codes, skipped: int) -> tuple[Codes, int]:
    """Return the darkest colour but for `skipped` tiles, and how far the walls stray from it."""
    tiles = colours.reshape(-1, 3)
    darkest = tiles[tiles.sum(axis=1).argsort()[min(skipped, len(tiles) - 1) :][:3]]
    # The two ends may be of a deep colour that is darker than the walls.
    wall = next((each for each in darkest if np.ptp(each) <= _MOST_NOISE), darkest[-1])
    distances = np.append(np.unique(_distances(tiles, wall)), 2 * 255).astype(int)
    farthest = distances[np.argmax(np.diff(distances) > _NOISE)]
    return wall, min(int(farthest) + _NOISE, _MOST_NOISE)


def _distances(colours: Codes, colour: Codes) -> Codes:
    apart: Codes = (np.maximum(colours, colour) - np.minimum(colours, colour)).max(axis=-1)
    return apart
