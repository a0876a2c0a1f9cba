"""Trace a picture that has no grid: its ink is wall, and so is all that lies outside the ink."""

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import ConvexHull, QhullError

from core.formats.pictures.found_walls import FoundWalls, floor_pieces
from core.formats.pictures.wall_colours import Ink, sampled
from core.structures.arrays import Codes, Mask

STRENGTH = 0.4  # under a half, so that a smoothed line has no pinhole
_EIGHT_WAYS = np.ones((3, 3))
_SURVEY_SIDE = 1024  # in pixels: enough to tell a maze from its caption
_DENT = 0.02  # the largest share of the floor that a dent holds


def trace(ink: Ink, strength: float, longest_side: int | None = None) -> FoundWalls:
    """Make a tile of each pixel. Past `longest_side`, shrink as far as keeps every passage."""
    inked, is_table = _inked(ink, strength)
    outside = ~_hull(_without_captions(inked & ~is_table))
    walls = inked | outside
    factor = _shrinkage(walls, outside, longest_side) if longest_side else 1
    rows, columns = (np.append(np.arange(0, side, factor), side) for side in walls.shape)
    return FoundWalls(_shrunk(walls, factor), rows, columns)


def _inked(ink: Ink, strength: float) -> tuple[Mask, Mask]:
    """Find the pixels that are dark for their part of the page, and those beyond a photo's page."""
    levels = ink.levels
    sample = levels[sampled(len(levels))]
    low, high = np.percentile(sample[sample >= min(ink.level(0.5), sample.max())], [25, 75])
    if high - low < 4:  # a drawing, evenly lit
        return levels < ink.level(strength), np.zeros((1, 1), bool)
    page = _page(levels)
    # A shadow darkens the ink and the paper alike.
    share = ink.level(strength) / max(ink.floor, 1)
    thresholds = (np.arange(256) * share).astype(np.uint8)
    beyond = ndimage.maximum_filter(page < ink.level(0.7), size=max(levels.shape) // 40 + 1)
    return (levels < thresholds[page]) | (page < ink.level(0.7)), beyond


def _page(levels: Codes) -> Codes:
    """Return the picture as it would be with nothing drawn on it."""
    factor = max(1, max(levels.shape) // 400)
    small = np.asarray(Image.fromarray(levels).reduce(factor))
    closed = ndimage.grey_closing(small, size=max(small.shape) // 12 | 1)
    return np.asarray(Image.fromarray(closed).resize(levels.shape[::-1], Image.Resampling.BILINEAR))


def _without_captions(inked: Mask) -> Mask:
    """Keep the long strokes, and the short ones that reach in among them."""
    factor = -(-max(inked.shape) // _SURVEY_SIDE)
    pieces, _ = ndimage.label(_shrunk(inked, factor), _EIGHT_WAYS)
    boxes = ndimage.find_objects(pieces)
    spans = np.array([0, *(min(ys.stop - ys.start, xs.stop - xs.start) for ys, xs in boxes)])
    is_kept = 3 * spans >= spans.max()
    is_kept[0] = False
    is_kept[pieces[_hull(is_kept[pieces])]] = True
    kept: Mask = is_kept[pieces].repeat(factor, axis=0).repeat(factor, axis=1)
    return inked & kept[: len(inked), : len(inked.T)]


def _hull(inked: Mask) -> Mask:
    """Find the pixels within the convex hull of the ink."""
    height, width = inked.shape
    ys = np.flatnonzero(inked.any(axis=1))
    lefts, rights = inked.argmax(axis=1)[ys], width - 1 - inked[:, ::-1].argmax(axis=1)[ys]
    try:
        sides = ConvexHull(np.column_stack([np.append(lefts, rights), np.tile(ys, 2)])).equations
    except (QhullError, ValueError):  # no ink, or all of it in a line
        return np.zeros_like(inked)
    # Within the hull, a x + b y + c <= 0 for each of its sides.
    first, last = np.full(height, width, float), np.full(height, -1.0)
    rows = np.arange(ys[0], ys[-1] + 1)
    for bounds, pick, facing in (
        (first, np.max, sides[:, 0] < -1e-9),
        (last, np.min, sides[:, 0] > 1e-9),
    ):
        a, b, c = sides[facing].T
        bounds[rows] = pick(-(b * rows[:, None] + c) / a, axis=1)
    xs = np.arange(width)
    within: Mask = (xs >= first[:, None] - 1e-6) & (xs <= last[:, None] + 1e-6)
    return within


def _shrunk(walls: Mask, factor: int) -> Mask:
    """Shrink the walls. A tile is wall if any of its pixels is, so no wall can break."""
    if factor == 1:
        return walls
    height, width = walls.shape
    padded = np.pad(walls, ((0, -height % factor), (0, -width % factor)))
    bands = np.logical_or.reduce(padded.reshape(-1, factor, len(padded.T)), axis=1)
    shrunk: Mask = np.logical_or.reduce([bands[:, offset::factor] for offset in range(factor)])
    return shrunk


def _shrinkage(walls: Mask, outside: Mask, longest_side: int) -> int:
    """Return the factor to shrink by. Walls thicken, so it stops short of closing a passage."""
    wanted = -(-max(walls.shape) // longest_side)
    if wanted == 1:
        return 1
    steps = np.flatnonzero(np.diff(walls[sampled(len(walls))], prepend=True, append=True))
    widths = steps[1::2] - steps[::2]
    most = min(wanted, int(np.median(widths)) // 4) if widths.size else wanted
    if most < 2:
        return 1
    pieces = floor_pieces(walls)
    for factor in range(most, 1, -1):
        parts = floor_pieces(_shrunk(walls, factor))
        came_from = np.zeros(int(parts.max()) + 1, np.intp)
        came_from[parts] = pieces[::factor, ::factor]
        # Crumbs of floor come off in any sharp corner, and so do the dents in a wavy outer wall.
        sizes = np.bincount(parts.ravel())
        sizes[0] = 0
        on_rim = np.unique(parts[ndimage.maximum_filter(_shrunk(outside, factor), 3)])
        sizes[on_rim[sizes[on_rim] < _DENT * sizes.sum()]] = 0
        came_from = came_from[sizes > 16]
        if len(np.unique(came_from)) == len(came_from):
            return factor
    return 1
