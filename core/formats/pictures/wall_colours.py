"""Tell a picture's walls from its floor, and both from the colours that mark it."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from core.formats.pictures.bitmap import Bitmap, Box
from core.structures.arrays import Codes, Coordinates, Mask

MIN_CONTRAST = 64
FAINT = 0.25  # the strength of ink below which a pixel is plain floor
_MAX_TINT = 22  # in Cb and Cr: how far a pixel may stray from the colours of wall and floor
_NEAR_BLACK = 90  # a pixel with no brighter channel is a wall that a colour has bled into
_SAMPLED_ROWS = 128
_NEUTRAL = np.array([128.0, 128.0])


@dataclass(frozen=True)
class Ink:
    """A picture as dark walls on a light floor, whichever way round it was drawn."""

    levels: Codes  # marks have the level of the floor
    floor: int
    wall: int
    marks: Mask | None
    is_light: bool
    has_coloured_walls: bool

    def level(self, strength: float) -> int:
        """Return the grey level of a strength of ink, which is 0 for floor and 1 for wall."""
        return round(self.floor - strength * (self.floor - self.wall))

    def share_between(self, low: float, high: float) -> float:
        """Estimate how much of the picture has a strength of ink in this range."""
        sample = self.levels[sampled(len(self.levels))]
        return float(np.mean((sample >= self.level(high)) & (sample < self.level(low))))


def sampled(length: int, count: int = _SAMPLED_ROWS) -> np.ndarray:
    """Pick some places along an axis, unevenly so that they fall in step with no grid."""
    if length <= count:
        return np.arange(length)
    return np.unique((np.arange(count) * (5**0.5 - 1) / 2 % 1 * length).astype(np.intp))


def sampled_lines(levels: Codes, box: Box, count: int = _SAMPLED_ROWS) -> tuple[Codes, Codes]:
    """Return some columns of the box, and some of its rows, each as a row."""
    rows, columns = box.slices
    down = levels[rows].take(box.left + sampled(box.width, count), axis=1).T
    return down, levels[box.top + sampled(box.height, count), columns]


def has_continuous_colours(bitmap: Bitmap) -> bool:
    """Whether it has a photo's range of colours. A few rows are enough to tell."""
    if bitmap.is_grey:
        return False
    colours = bitmap.colours_at(sampled(bitmap.box.height), sampled(bitmap.box.width, 256))
    counts = np.bincount(((colours >> 4) @ [256, 16, 1]).ravel())
    return bool(np.sort(counts)[-12:].sum() < 0.4 * counts.sum())


def is_mostly_dark(bitmap: Bitmap) -> bool:
    """Whether the middle of the picture is dark. A photo may show a dark table all round."""
    grey = bitmap.grey
    height, width = grey.shape
    middle = grey[height // 4 : height - height // 4, width // 4 : width - width // 4]
    return bool(np.mean(middle < (int(grey.min()) + int(grey.max()) + 1) // 2) > 0.62)


def find_ink(bitmap: Bitmap, is_light: bool, colours_are_walls: bool = False) -> Ink:
    levels = ~bitmap.grey if is_light else bitmap.grey
    rows = sampled(len(levels))
    sample, darkest = levels[rows], int(levels.min())
    is_floor = sample >= (darkest + int(sample.max())) // 2
    floor = int(np.median(np.extract(is_floor, sample)))
    is_ink = sample < floor - 0.3 * (floor - darkest)
    marks, wall_tint = None, _NEUTRAL
    if not bitmap.is_grey:
        tints = _tints(Image.fromarray(bitmap.colours_at(rows, np.arange(bitmap.box.width))))
        floor_tint = np.median(_cb_cr(tints[is_floor]), axis=0)
        wall_tint = _wall_tint(tints, is_ink, floor_tint)
        is_mark = _mark_table(floor_tint, wall_tint)
        is_ink &= ~is_mark[tints]
        marks = _marks(bitmap, is_mark, is_light)
    wall = int(np.percentile(np.extract(is_ink, sample), 15)) if is_ink.any() else darkest
    if marks is not None:
        levels = np.where(marks, np.uint8(wall if colours_are_walls else floor), levels)
    is_coloured = wall_tint is not _NEUTRAL or (colours_are_walls and marks is not None)
    return Ink(levels, floor, wall, None if colours_are_walls else marks, is_light, is_coloured)


def _tints(image: Image.Image) -> np.ndarray:
    """Return each pixel's colour without its brightness, as one number: 256 Cb + Cr."""
    _, blue, red = (np.asarray(band) for band in image.convert("YCbCr").split())
    tints: np.ndarray = blue.astype(np.uint16) << 8 | red
    return tints


def _cb_cr(tints: np.ndarray) -> Coordinates:
    return np.stack([tints >> 8, tints & 255], axis=-1).astype(float)


def _wall_tint(tints: np.ndarray, is_ink: Mask, floor_tint: Coordinates) -> Coordinates:
    """Return the tint of the ink that is spread most widely, or grey if it comes close."""
    rows, columns = np.nonzero(is_ink)
    inks = tints[is_ink]
    blue, red = (_cb_cr(inks) - _NEUTRAL).T
    hues = np.rint(np.arctan2(blue, red) / np.pi * 4).astype(np.intp) % 8 + 1
    hues *= _mark_table(floor_tint, _NEUTRAL)[inks]  # 0 is grey
    shows = np.zeros((9, 16, 16), bool)
    shows[hues, rows * 16 // len(tints), columns * 16 // len(tints.T)] = True
    spreads = shows.sum(axis=(1, 2))
    hue = 0 if spreads[0] >= 0.5 * spreads.max() else spreads.argmax()
    pale = np.median(_cb_cr(inks[hues == hue]), axis=0) if spreads.any() else _NEUTRAL
    # A JPEG leaves a fine line so little of its colour that most of it passes for grey.
    if hue == 0 and np.hypot(*(pale - _NEUTRAL)) < _MAX_TINT / 2:
        return _NEUTRAL
    tint: Coordinates = 2 * pale - _NEUTRAL  # smoothing pales most of a thin line
    return tint


def _mark_table(floor: Coordinates, wall: Coordinates) -> Mask:
    """Find the tints that mark: those that are no blend of grey, the floor's and the walls'."""
    blue, red = np.ogrid[:256, :256]
    is_mark = np.ones((256, 256), bool)
    for start, end in (_NEUTRAL, floor), (_NEUTRAL, wall), (floor, wall):
        (x, y), (dx, dy) = (blue - start[0], red - start[1]), end - start
        along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1), 0, 1)
        is_mark &= (x - along * dx) ** 2 + (y - along * dy) ** 2 > _MAX_TINT**2
    return is_mark.ravel()


def _marks(bitmap: Bitmap, is_mark: Mask, is_light: bool) -> Mask | None:
    marks = None
    for rows, strip in bitmap.strips():
        red, green, blue = (np.asarray(band) for band in strip.split())
        if np.array_equal(red, green) and np.array_equal(green, blue):
            continue
        found = is_mark.take(_tints(strip))
        found &= brightest(red, green, blue, is_light=is_light) >= _NEAR_BLACK
        if found.any():
            marks = np.zeros(bitmap.grey.shape, bool) if marks is None else marks
            marks[rows] = found
    return marks


def brightest(red: Codes, green: Codes, blue: Codes, *, is_light: bool) -> Codes:
    """Return the channel that is least like a wall. Blending with the floor never dims it."""
    if is_light:
        return ~np.minimum(np.minimum(red, green), blue)
    return np.maximum(np.maximum(red, green), blue)
