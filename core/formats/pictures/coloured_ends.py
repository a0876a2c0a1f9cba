"""Find the ends of a maze that shows them as two coloured spots."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.found_walls import FoundWalls
from core.shapes import Position
from core.structures.arrays import Codes, Indices, Mask

_HUES = 32
_GREEN = range(7, 16)
_ALIKE = 2  # hues that are no further apart are one colour


class _Spot(NamedTuple):
    hue: int
    position: Position
    pixels: Indices  # rows and columns, among those that were looked at


def find_ends(
    bitmap: Bitmap, marks: Mask, found: FoundWalls, smallest: float, largest: float
) -> tuple[Position, Position] | None:
    """Return the start and the exit: green first, the redder last, or else in reading order.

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
            for place in places:
                pixels = place // step + [box[0].start, box[1].start]
                y, x = pixels.mean(axis=0) * step + [near.top, near.left] + 0.5
                # Its own hue: beside a vivid spot, a faint one had no say in the main hues.
                own = colours[ys.searchsorted(pixels[:, 0]), xs.searchsorted(pixels[:, 1])]
                own_hue = int(np.bincount(_main_hues(own)).argmax())
                spots.append(_Spot(own_hue, found.position_at(x, y), pixels))
    # Outside the maze, a spot counts only at an opening. Any other belongs to a caption.
    ends = [spot for spot in spots if found.is_floor(spot.position)]
    if len(ends) != 2 or ends[0].position == ends[1].position or _is_a_path(*ends):
        return None
    are_alike = _apart(ends[0].hue, ends[1].hue) <= _ALIKE
    start, goal = sorted(ends, key=_reading_order if are_alike else _green_to_red)
    return start.position, goal.position


def _reading_order(spot: _Spot) -> tuple[int, ...]:
    return -spot.position[1], spot.position[0]


def _green_to_red(spot: _Spot) -> tuple[int, ...]:
    return spot.hue not in _GREEN, -int(_apart(spot.hue, 0)), *_reading_order(spot)


def _apart(hues: Indices | int, others: Indices | int) -> Indices:
    """Return how far apart hues are, round the colour wheel."""
    steps: Indices = np.abs((np.asarray(hues) - others + _HUES // 2) % _HUES - _HUES // 2)
    return steps


def _is_a_path(first: _Spot, second: _Spot) -> bool:
    """Whether one may be a bit of a path: far more slender than the other, or unlike and close."""
    lows, highs = (
        np.array([pick(spot.pixels, axis=0) for spot in (first, second)])
        for pick in (np.min, np.max)
    )
    spans, gap = highs - lows + 1, (lows.max(axis=0) - highs.min(axis=0)).max()
    slenderness = spans.max(axis=1) ** 2 / [len(first.pixels), len(second.pixels)]
    is_beside = gap <= 1 + spans.min() / 2 and spans.max() > 1.3 * spans.min()
    return bool(is_beside or slenderness.max() > 1.9 * slenderness.min())


def _main_hues(colours: Codes) -> Codes:
    """Return each colour's hue, moved to the nearest common one so that noise splits no spot."""
    hues = np.asarray(Image.fromarray(colours[None]).convert("HSV"))[0, :, 0] // (256 // _HUES)
    vividness = np.ptp(colours, axis=1)
    # The pale rim of a stroke takes on the paper's hue, and has no say.
    counts = np.bincount(hues[vividness >= 0.4 * vividness.max()], minlength=_HUES)
    apart = _apart(np.arange(_HUES)[:, None], np.arange(_HUES))
    commonest_near = np.where(apart <= _ALIKE, counts, -1).argmax(axis=1)
    peaks = np.flatnonzero((commonest_near == np.arange(_HUES)) & (counts > 0))
    main: Codes = peaks[apart[:, peaks].argmin(axis=1)].astype(np.uint8)[hues]
    return main
