"""The outline that a maze is to fill: a built-in figure (a heart, say), a word or a picture."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from math import cos, sin, sqrt, tau
from typing import Any, NamedTuple

import numpy as np

from core.errors import FormatError, OptionError
from core.structures.arrays import Coordinates, Mask
from core.structures.regions import Labels, label
from core.text import Text

MAX_PIXELS = 1 << 20
PIXELS = 1000  # across a built-in figure


def _heart(xs: Coordinates, ys: Coordinates) -> Mask:
    """A square on its corner, with a disc on each of its upper sides."""
    xs, ys = abs(xs), ys + 0.1
    return (xs + abs(ys) < 0.8) | ((xs - 0.4) ** 2 + (ys - 0.4) ** 2 < 0.32)


def _star(xs: Coordinates, ys: Coordinates) -> Mask:
    """Five points, each between two lines. They are plump, so that corridors fit in them."""
    inside = np.zeros(np.broadcast_shapes(xs.shape, ys.shape), np.bool_)
    for angle in (tau * point / 5 for point in range(5)):
        along, across = xs * sin(angle) + ys * cos(angle), xs * cos(angle) - ys * sin(angle)
        inside |= abs(across) < np.minimum(0.49 * (1 - along), 0.75 * along + 0.01)
    return inside


def _circle(xs: Coordinates, ys: Coordinates) -> Mask:
    return xs**2 + ys**2 < 1


class Figure(NamedTuple):
    """A built-in outline. `contains` says which points, from -1 to 1 with y up, are inside."""

    title: Text
    contains: Callable[[Coordinates, Coordinates], Mask]


FIGURES = {
    "heart": Figure(Text("Heart"), _heart),
    "star": Figure(Text("Star"), _star),
    "circle": Figure(Text("Circle"), _circle),
}


class OutlineSource(StrEnum):
    FIGURE = "figure"
    TEXT = "text"
    PICTURE = "picture"


# How many cells the ink must be across, on average. A picture may have one pixel for each cell.
_LEAST_STROKE = {OutlineSource.FIGURE: 2.0, OutlineSource.TEXT: 1.05, OutlineSource.PICTURE: 0.7}
# The same for each part and each hole, but for specks, which are under this share of the ink.
_LEAST_DETAIL = {OutlineSource.FIGURE: 0.6, OutlineSource.TEXT: 0.52, OutlineSource.PICTURE: 0.45}
_SPECK = {OutlineSource.FIGURE: 0.01, OutlineSource.TEXT: 0.001, OutlineSource.PICTURE: 0.02}


@dataclass(frozen=True)
class Outline:
    """An outline as black and white pixels, which give the same maze without its font or file."""

    origin: OutlineSource
    name: str  # of the figure or of the file, or the text itself with its line breaks
    width: int
    height: int
    bits: bytes = field(repr=False)

    @classmethod
    def of_ink(cls, origin: OutlineSource, name: str, ink: Mask) -> "Outline":
        """Make an outline from pixels indexed `[y, x]`, top row first."""
        if not ink.any():
            raise OptionError("The outline “{name}” is empty: nothing in it is dark.", name=name)
        return cls(origin, name, ink.shape[1], ink.shape[0], np.packbits(ink).tobytes())

    @property
    def title(self) -> Text:
        if self.origin is OutlineSource.FIGURE:
            return FIGURES[self.name].title
        return Text("“{name}”", name=self.name.replace("\n", " "))

    @property
    def text(self) -> str:
        """What it spells, on one line: nothing for a figure or a picture."""
        is_text = self.origin is OutlineSource.TEXT
        return self.name.replace("-\n", "-").replace("\n", " ") if is_text else ""

    @property
    def ink(self) -> Mask:
        pixels = np.unpackbits(np.frombuffer(self.bits, np.uint8), count=self.width * self.height)
        return pixels.view(np.bool_).reshape(self.height, self.width)

    def holes(self) -> Labels:
        """Number the holes, but for specks, with 0 elsewhere and a margin of one pixel."""
        ink = np.pad(self.ink, 1)
        blanks = label(~ink)[0]
        is_hole = np.bincount(blanks.ravel()) > _SPECK[self.origin] * np.count_nonzero(ink)
        is_hole[blanks[0, 0]] = False
        return blanks * is_hole[blanks]

    @cached_property
    def stroke(self) -> float:
        """The mean width of its strokes, in pixels. Short strokes measure less than they are."""
        return float(_thicknesses(np.pad(self.ink, 1).astype(np.int32), 0).min())

    @cached_property
    def largest_cell(self) -> float:
        """The widest cell, in pixels, that neither breaks its strokes nor closes its holes."""
        ink = np.pad(self.ink, 1)
        area = np.count_nonzero(ink)
        largest = self.stroke / _LEAST_STROKE[self.origin]
        for regions in label(ink, diagonal=True)[0], self.holes():
            details = _thicknesses(regions, _SPECK[self.origin] * area)
            largest = min(largest, details.min(initial=sqrt(area)) / _LEAST_DETAIL[self.origin])
        return float(largest)

    def to_data(self) -> dict[str, str | int]:
        """Convert the outline to plain values, to be saved."""
        if self.origin is OutlineSource.FIGURE:
            return {self.origin.value: self.name}
        pixels = b64encode(zlib.compress(self.bits, 9)).decode()
        size = {"width": self.width, "height": self.height}
        return {self.origin.value: self.name, **size, "pixels": pixels}

    @classmethod
    def from_data(cls, data: Any) -> "Outline":
        """Read what `to_data` saved. Raises `FormatError` for anything else."""
        match data:
            case {"figure": str(name)} if name in FIGURES:
                return figure(name)
            case {"width": int(width), "height": int(height), "pixels": str(pixels)} if (
                min(width, height) > 0 and width * height <= MAX_PIXELS
            ):
                origin = OutlineSource.TEXT if OutlineSource.TEXT in data else OutlineSource.PICTURE
                length = (width * height + 7) // 8
                try:
                    bits = zlib.decompressobj().decompress(b64decode(pixels), length + 1)
                except (ValueError, zlib.error):
                    bits = b""
                outline = cls(origin, data.get(origin), width, height, bits)
                if len(bits) == length and isinstance(outline.name, str) and outline.ink.any():
                    return outline
        raise FormatError("The outline is damaged.")


@cache
def figure(name: str) -> Outline:
    """Draw the outline of one of `FIGURES`."""
    if name not in FIGURES:
        valid = ", ".join(FIGURES)
        raise OptionError(
            "There is no figure '{name}'. Valid names: {valid}.", name=name, valid=valid
        )
    steps = (2 * np.arange(PIXELS) + 1) / PIXELS - 1
    ink = FIGURES[name].contains(steps, -steps[:, None])
    return Outline.of_ink(OutlineSource.FIGURE, name, trimmed(ink))


def trimmed(ink: Mask) -> Mask:
    """Cut the blank margins off a picture."""
    ys, xs = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return ink[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1] if len(xs) else ink


def _thicknesses(regions: np.ndarray, least_area: float) -> np.ndarray:
    """Measure the width of each region but 0, as twice its area over its perimeter."""
    areas = np.bincount(regions.ravel())
    edges = np.zeros_like(areas)
    for here, there in (regions[1:], regions[:-1]), (regions[:, 1:], regions[:, :-1]):
        differ = here != there
        edges += np.bincount(np.append(here[differ], there[differ]), minlength=len(areas))
    counts = areas[1:] > least_area
    return 2 * areas[1:][counts] / edges[1:][counts]
