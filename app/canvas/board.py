"""What each tile shows, with smaller copies for looking at it from afar."""

from typing import NamedTuple

import numpy as np

from core.maze import Codes, Indices


class Level(NamedTuple):
    """Each entry sums up a square block of tiles."""

    top: Codes  # the highest code, so that the path outlives everything around it
    light: Codes  # how much is floor, from 0 to 255: an average, so that there is no moiré


class Board:
    """`codes` is indexed `[y, x]`. Whoever changes it says where with `touch`."""

    def __init__(self, codes: Codes) -> None:
        self.codes = codes
        self._levels: list[Level] = []

    def level(self, number: int) -> Level:
        """The copy in which a block is 2**number tiles wide. Made when it is first needed."""
        levels = list(self._levels)
        while len(levels) < number:
            top, light = levels[-1] if levels else (self.codes, None)
            levels.append(_summed(_quarters(top), None if light is None else _quarters(light)))
        self._levels = levels
        return levels[number - 1]

    def touch(self, tiles: Indices) -> None:
        if not self._levels:
            return
        if len(tiles) > self.codes.size // 128:
            self._levels = []  # quicker to make again than to mend
            return
        ys, xs = np.divmod(tiles, self.codes.shape[1])
        top, light = self.codes, None
        for level in self._levels:
            ys, xs = ys >> 1, xs >> 1
            # Steps come in clusters, so dropping repeats shrinks the work at every level.
            is_new = np.ones(len(xs), np.bool_)
            is_new[1:] = (xs[1:] != xs[:-1]) | (ys[1:] != ys[:-1])
            ys, xs = ys[is_new], xs[is_new]
            height, width = top.shape
            rows = 2 * ys * width, np.minimum(2 * ys + 1, height - 1) * width
            columns = 2 * xs, np.minimum(2 * xs + 1, width - 1)
            block = np.array([row + column for row in rows for column in columns])
            lights = None if light is None else list(light.take(block))
            level.top[ys, xs], level.light[ys, xs] = _summed(list(top.take(block)), lights)
            top, light = level


def _quarters(array: Codes) -> list[Codes]:
    """The four corners of each 2 x 2 block. An odd side repeats its last line."""
    height, width = array.shape
    even = np.empty((height + height % 2, width + width % 2), np.uint8)
    even[:height, :width] = array
    even[:height, -1] = array[:, -1]
    even[-1] = even[height - 1]
    # Reading pairs as 16-bit numbers splits them far faster than a stride of two does.
    pairs = even.view("<u2")
    halves = pairs.astype(np.uint8), (pairs >> 8).astype(np.uint8)
    return [half[first::2] for first in (0, 1) for half in halves]


def _summed(tops: list[Codes], lights: list[Codes] | None) -> Level:
    top = np.maximum(np.maximum(tops[0], tops[1]), np.maximum(tops[2], tops[3]))
    if lights is None:
        a, b, c, d = ((each != 0).view(np.uint8) for each in tops)
        return Level(top, (a + b + c + d) * np.uint8(63))
    a, b, c, d = (each >> 2 for each in lights)
    return Level(top, a + b + c + d)
