"""The ends of a maze that shows them as two coloured spots."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from core.arrays import Codes, Mask
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.finding import Finding
from core.shapes import Position

_HUES = 32
_GREEN = range(7, 16)


class _Spot(NamedTuple):
    hue: int
    y: float
    x: float


def find_ends(
    bitmap: Bitmap, marks: Mask, found: Finding, smallest: float, largest: float
) -> tuple[Position, Position] | None:
    """The start and the exit: green first, the redder last, or else in reading order.

    A spot is between `smallest` and `largest` pixels across. A colour that also makes something
    larger, or more than two spots, is a drawn path.
    """
    from scipy import ndimage

    near, step = found.box.grown(round(largest)), max(1, int(smallest / 2))
    rows, columns = near.slices
    is_marked = marks[rows, columns][::step, ::step]
    if not is_marked.any():
        return None
    ys, xs = np.flatnonzero(is_marked.any(axis=1)), np.flatnonzero(is_marked.any(axis=0))
    colours = bitmap.colours_at(near.top + step * ys, near.left + step * xs)
    hues = np.zeros(is_marked.shape, np.uint8)  # from 1, where there is a mark
    hues[is_marked] = _main_hues(colours[is_marked[np.ix_(ys, xs)]]) + 1
    spots: list[_Spot] = []
    for hue, box in enumerate(ndimage.find_objects(hues)):
        if box is None:
            continue
        pieces, _ = ndimage.label(hues[box] == hue + 1, np.ones((3, 3)))
        areas = np.bincount(pieces.ravel())[1:] * step**2
        numbers = np.flatnonzero(areas >= smallest**2) + 1
        # Where two colours meet, they leave crumbs of a third.
        if not 0 < len(numbers) <= 2 or areas[numbers - 1].sum() < 0.7 * areas.sum():
            continue
        places = [np.argwhere(pieces == number) * step for number in numbers]
        spans = np.array([np.ptp(each, axis=0) + step for each in places])
        if smallest <= spans.min() and spans.max() <= largest:
            corner = np.array([near.top + box[0].start * step, near.left + box[1].start * step])
            spots += [_Spot(hue, *(corner + each.mean(axis=0) + 0.5)) for each in places]
    # Outside the maze, a spot counts only at an opening. Any other belongs to a caption.
    ends = [(found.position_at(spot.x, spot.y), spot.hue) for spot in spots]
    ends = [(position, hue) for position, hue in ends if found.is_floor(position)]
    if len(ends) != 2 or ends[0][0] == ends[1][0]:
        return None
    ends.sort(key=lambda end: _rank(*end))
    return ends[0][0], ends[1][0]


def _rank(position: Position, hue: int) -> tuple[bool, int, int, int]:
    return hue not in _GREEN, -min(hue, _HUES - hue), -position[1], position[0]


def _main_hues(colours: Codes) -> Codes:
    """Each colour's hue, moved to the nearest that is common, so that noise splits no spot."""
    hues = np.asarray(Image.fromarray(colours[None]).convert("HSV"))[0, :, 0] // (256 // _HUES)
    vividness = np.ptp(colours, axis=1)
    # The pale rim of a stroke takes on the paper's hue, and has no say.
    counts = np.bincount(hues[vividness >= 0.4 * vividness.max()], minlength=_HUES)
    apart = np.abs((np.arange(_HUES)[:, None] - np.arange(_HUES) + _HUES // 2) % _HUES - _HUES // 2)
    commonest_near = np.where(apart <= 2, counts, -1).argmax(axis=1)
    peaks = np.flatnonzero((commonest_near == np.arange(_HUES)) & (counts > 0))
    main: Codes = peaks[apart[:, peaks].argmin(axis=1)].astype(np.uint8)[hues]
    return main
