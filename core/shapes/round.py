"""Rings around a centre. A ring has twice the cells of the last when they would grow too wide."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import pi, tau
from typing import Self

import numpy as np

from core.errors import SizeError
from core.shapes.mesh import MAX_CELLS, NO_CELL, Mesh
from core.shapes.shape import Position, Way
from core.structures.arrays import Coordinates, Indices
from core.text import Text

DEPTH = 2  # of a ring, and the radius of the centre
WIDEST = 1.5 * DEPTH  # a cell's inner wall is always shorter than this
FIRST_RING = 6
_INNER_WALL, _CLOCKWISE_WALL = 1, 2


def _cells_by_ring() -> list[int]:
    counts, total = [1], 1
    count = FIRST_RING
    while (total := total + count) <= MAX_CELLS:
        counts.append(count)
        if tau * DEPTH * len(counts) / count >= WIDEST:
            count *= 2
    return counts


_COUNTS = _cells_by_ring()
MAX_RINGS = len(_COUNTS) - 1


@dataclass(frozen=True)
class Round(Mesh):
    """Rings of cells, named (ring, place) clockwise from north. (0, 0) is the centre.

    A cell owns its inner wall and its clockwise one. A spare ring holds the outer wall.
    """

    rings: int

    name = "round"
    title = Text("Round")
    slot = 3
    grain = 1.05 * DEPTH

    def __post_init__(self) -> None:
        if not 1 <= self.rings <= MAX_RINGS:
            raise SizeError(
                "A round maze has 1 to {most} rings, not {rings}: the size limit is {limit} cells.",
                most=MAX_RINGS,
                rings=self.rings,
                limit=MAX_CELLS,
            )

    @classmethod
    def of_cells(cls, columns: int, rows: int) -> Self:
        """Make a round shape. Both `columns` and `rows` give its number of rings."""
        if columns != rows:
            raise SizeError(
                "The size of a round maze is one number, its rings, such as {n}.", n=rows
            )
        return cls(rows)

    @cached_property
    def counts(self) -> Indices:
        """How many cells each ring has, from the centre to the spare ring."""
        return np.array([*_COUNTS[: self.rings + 1], _COUNTS[self.rings]], np.int32)

    @cached_property
    def _firsts(self) -> Indices:
        """The first tile of each ring, then the tile after the last."""
        return np.append(0, np.cumsum(self.counts) * self.slot).astype(np.int32)

    @property
    def layout(self) -> tuple[int, int]:
        return 1, int(self._firsts[-1])

    @property
    def dimensions(self) -> tuple[int, int]:
        return self.rings, self.rings

    @property
    def size_option(self) -> str:
        return str(self.rings)

    @property
    def size_text(self) -> Text:
        if self.rings == 1:
            return Text("1 ring, {cells} cells", cells=len(self.cells))
        return Text("{rings} rings, {cells} cells", rings=self.rings, cells=len(self.cells))

    @cached_property
    def cells(self) -> Indices:
        return np.arange(0, self._firsts[-2], self.slot, dtype=np.int32)

    def rows_from_top(self) -> Sequence[range]:
        firsts = self._firsts.tolist()
        return [range(firsts[at], firsts[at + 1], self.slot) for at in range(self.rings, -1, -1)]

    # Neighbours

    @property
    def kinds(self) -> Indices:
        return self._kinds_and_ways[0]

    @property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        return self._kinds_and_ways[1]

    @cached_property
    def _kinds_and_ways(self) -> tuple[Indices, list[tuple[Way, ...]]]:
        kinds = np.zeros(self.size, np.uint16)
        known: dict[tuple[Way, ...], int] = {}
        counts, firsts = self.counts.tolist(), self._firsts.tolist()
        for ring, count in enumerate(counts[:-1]):
            # Away from a split, only the first and the last cell of a ring differ from the rest.
            is_plain = counts[ring - 1] == count == counts[ring + 1]
            places = [0, 1, count - 1] if is_plain else range(count)
            found = [known.setdefault(_ways(counts, ring, each), len(known)) for each in places]
            row = kinds[firsts[ring] : firsts[ring + 1] : self.slot]
            if is_plain:
                row[:] = found[1]
            row[places] = found
        return kinds, list(known)

    def fewest_moves(self, first: Position, second: Position) -> int:
        """Count the moves of the best route inwards to some ring, along it, and out again."""
        counts = self.counts[: min(first[0], second[0]) + 1].astype(np.int64)
        here, there = (place * counts // self.counts[ring] for ring, place in (first, second))
        along = np.minimum((here - there) % counts, (there - here) % counts)
        return int((first[0] + second[0] - 2 * np.arange(len(counts)) + along).min())

    @property
    def longest_move(self) -> float:
        """The length of a move along a ring that is about to split. None is longer."""
        rings = np.arange(1, self.rings + 1)
        return float((DEPTH * (2 * rings + 1) * np.sin(pi / self.counts[rings])).max())

    # Names

    def positions(self, cells: Indices) -> tuple[Indices, Indices]:
        rings = np.searchsorted(self._firsts, cells, side="right") - 1
        return rings, (cells - self._firsts[rings]) // self.slot

    def cell_at(self, position: Position) -> int | None:
        ring, place = position
        is_inside = 0 <= ring <= self.rings and 0 <= place < _COUNTS[ring]
        return int(self._firsts[ring]) + self.slot * place if is_inside else None

    # On the page

    @property
    def radius(self) -> float:
        return DEPTH * (self.rings + 1)

    @property
    def hub(self) -> tuple[float, float]:
        return self.radius, self.radius

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius, 2 * self.radius

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        (rings, places), part = self.positions(tiles), tiles % self.slot
        outwards = np.where((part == _INNER_WALL) | (rings == 0), 0, 0.5)
        onwards = np.where(part == _CLOCKWISE_WALL, 1, 0.5)
        return self._points(rings + outwards, (places + onwards) / self.counts[rings])

    def corners(self, cells: Indices) -> tuple[Coordinates, Coordinates]:
        rings, places = self.positions(cells)
        outer_sides = self.counts[rings + 1] // self.counts[rings]
        outwards, onwards = _CORNERS[np.minimum(outer_sides, 3) - 1].transpose(1, 0, 2)
        turns = (places[:, None] + onwards) / self.counts[rings, None]
        return self._points(rings[:, None] + outwards, turns)

    def _points(
        self, rings: Coordinates | Indices, turns: Coordinates
    ) -> tuple[Coordinates, Coordinates]:
        radii, angles = DEPTH * rings.astype(np.float64), tau * turns
        return self.radius + radii * np.sin(angles), self.radius + radii * np.cos(angles)

    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        xs, ys = (self.radius - xs) / DEPTH, (self.radius - ys) / DEPTH
        rings = np.minimum(np.sqrt(xs * xs + ys * ys), self.rings + 1).astype(np.intp)
        # This runs for every pixel, and `arctan2` takes twice as long as `arctan`.
        turns = np.arctan(xs / np.where(ys == 0, 1e-9, ys)) / tau + np.float32(0.5) * (ys >= 0)
        turns = np.minimum(turns - np.floor(turns), 1 - 1e-6)
        places = (turns * self.counts.astype(turns.dtype).take(rings)).astype(np.int32)
        firsts = np.append(self._firsts[:-2], np.int32(-self.size))
        cells: Indices = np.maximum(firsts.take(rings) + self.slot * places, NO_CELL)
        return cells

    # The way runs from the rim to the centre.

    @property
    def default_ends(self) -> tuple[int, int]:
        return int(self._firsts[self.rings]), 0


# How far outwards and onwards each corner lies: with one outer side, with two, and in the centre.
_CORNERS = np.array(
    [
        [[1, 1, 0, 0, 1, 1, 1], [0, 1, 1, 0, 0, 0, 0]],
        [[1, 1, 1, 0, 0, 1, 1], [0, 0.5, 1, 1, 0, 0, 0]],
        [[1] * 7, [side % FIRST_RING / FIRST_RING for side in range(7)]],
    ]
)


def _ways(counts: list[int], ring: int, place: int) -> tuple[Way, ...]:
    """List a cell's ways: outwards, clockwise, inwards and anticlockwise."""
    slot, count = Round.slot, counts[ring]
    split = counts[ring + 1] // count
    first_outer = slot * (count - place + place * split)
    outwards = [
        (to + _INNER_WALL, to) for to in range(first_outer, first_outer + slot * split, slot)
    ]
    if ring == 0:
        return tuple(outwards)
    inner = counts[ring - 1]
    to_inner = slot * (place * inner // count - inner - place)
    to_next, to_last = slot * ((place + 1) % count - place), slot * ((place - 1) % count - place)
    anticlockwise = to_last + _CLOCKWISE_WALL, to_last
    return *outwards, (_CLOCKWISE_WALL, to_next), (_INNER_WALL, to_inner), anticlockwise
