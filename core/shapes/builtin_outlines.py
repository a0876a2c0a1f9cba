"""The outlines that are built in. Each says which points, from -1 to 1 with y up, are inside."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from core.arrays import Coordinates, Mask
from core.text import Text

PIXELS = 1000


def _heart(xs: Coordinates, ys: Coordinates) -> Mask:
    """A square on its corner, with a disc on each of its upper sides."""
    xs, ys = abs(xs), ys + 0.1
    inside: Mask = (xs + abs(ys) < 0.8) | ((xs - 0.4) ** 2 + (ys - 0.4) ** 2 < 0.32)
    return inside


def _star(xs: Coordinates, ys: Coordinates) -> Mask:
    """Five points, each between two lines. They are plump, so that corridors fit in them."""
    inside = np.zeros(np.broadcast_shapes(xs.shape, ys.shape), np.bool_)
    for angle in (tau * point / 5 for point in range(5)):
        along, across = xs * sin(angle) + ys * cos(angle), xs * cos(angle) - ys * sin(angle)
        inside |= abs(across) < np.minimum(0.49 * (1 - along), 0.75 * along + 0.01)
    return inside


def _circle(xs: Coordinates, ys: Coordinates) -> Mask:
    inside: Mask = xs**2 + ys**2 < 1
    return inside


class Figure(NamedTuple):
    title: Text
    contains: Callable[[Coordinates, Coordinates], Mask]


FIGURES = {
    "heart": Figure(Text("Heart"), _heart),
    "star": Figure(Text("Star"), _star),
    "circle": Figure(Text("Circle"), _circle),
}
