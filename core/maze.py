"""The maze: a rectangle of tiles in one flat array, with (0, 0) at the bottom left."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Codes, Indices, Mask
from core.errors import IncompleteMazeError, OptionError, SizeError
from core.text import Text

MAX_SIDE = 8192

Position = tuple[int, int]


class Tile(IntEnum):
    WALL = 0
    FLOOR = 1
    START = 2
    EXIT = 3
    TRAP = 4
    DARK = 5
    SECRET = 6


# What it costs to enter each kind of tile, by its code. A wall is never entered.
ENTRY_COST = (0, 1, 1, 1, 100, 2, 0)


class Heading(IntEnum):
    """Clockwise, so that a right turn adds one. Bit `1 << heading` is that side of a tile."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


# What a move adds to (x, y), by `Heading`.
DIRECTIONS = (0, 1), (1, 0), (0, -1), (-1, 0)


def check_size(width: int, height: int) -> None:
    """Refuse an impossible size in tiles. Call it before allocating anything."""
    if width < 1 or height < 1:
        raise SizeError(Text("A maze cannot be {width} x {height}.", width=width, height=height))
    if max(width, height) > MAX_SIDE:
        raise SizeError(
            Text(
                "{width} x {height} tiles is past the size limit of {limit} tiles a side.",
                width=width,
                height=height,
                limit=MAX_SIDE,
            )
        )


def offsets_by_sides(strides: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """For each bit mask of sides, the strides that it selects."""
    return tuple(
        tuple(stride for side, stride in enumerate(strides) if mask >> side & 1)
        for mask in range(1 << len(strides))
    )


@dataclass(frozen=True)
class Maze:
    """An immutable maze. `tiles[x + y * width]` is a `Tile` code; outside the grid is wall."""

    width: int
    height: int
    tiles: bytes = field(repr=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if len(self.tiles) != self.width * self.height:
            raise ValueError(f"{len(self.tiles)} tiles do not fill {self.width} x {self.height}")

    @classmethod
    def from_grid(cls, grid: NDArray[np.integer] | Mask) -> Maze:
        """From codes indexed `[y, x]`, bottom row first."""
        height, width = grid.shape
        return cls(width, height, grid.astype(np.uint8, copy=False).tobytes())

    @classmethod
    def blank(cls, width: int, height: int) -> Maze:
        """An empty room inside a frame."""
        check_size(width, height)
        grid = np.zeros((height, width), np.uint8)
        grid[1:-1, 1:-1] = Tile.FLOOR
        return cls.from_grid(grid)

    @property
    def flat(self) -> Codes:
        """The tiles as a read-only array."""
        return np.frombuffer(self.tiles, np.uint8)

    @property
    def grid(self) -> Codes:
        """The tiles as a read-only array indexed `[y, x]`."""
        return self.flat.reshape(self.height, self.width)

    def index(self, x: int, y: int) -> int:
        return x + y * self.width

    def position(self, index: int) -> Position:
        y, x = divmod(int(index), self.width)
        return x, y

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    @cached_property
    def start(self) -> int | None:
        index = self.tiles.find(Tile.START)
        return index if index >= 0 else None

    @cached_property
    def exits(self) -> Indices:
        return np.flatnonzero(self.flat == np.uint8(Tile.EXIT))

    @cached_property
    def floor_count(self) -> int:
        """How many tiles are not walls."""
        return int(np.count_nonzero(self.flat))

    @cached_property
    def kinds(self) -> frozenset[Tile]:
        """The kinds of tile that it has."""
        return frozenset(kind for kind in Tile if kind in self.tiles)

    @cached_property
    def has_even_costs(self) -> bool:
        """Whether every move costs 1, so that fewest moves and cheapest are the same."""
        return bool(self.flat.max() <= Tile.EXIT)

    @cached_property
    def is_cellular(self) -> bool:
        """Whether it reads as cells at odd coordinates with thin walls between them."""
        odd_sides = self.width % 2 == self.height % 2 == 1 and min(self.width, self.height) >= 3
        return odd_sides and bool(self.grid[1::2, 1::2].all())

    @property
    def strides(self) -> tuple[int, ...]:
        """What a move adds to an index, by `Heading`."""
        return self.width, 1, -self.width, -1

    @cached_property
    def offsets(self) -> tuple[tuple[int, ...], ...]:
        """`offsets[sides[tile]]` leads to each open neighbour, with no wall or bounds test."""
        return offsets_by_sides(self.strides)

    @cached_property
    def sides(self) -> bytes:
        """For each tile, a bit mask of the headings in which one can leave it."""
        floor = (self.grid != 0).view(np.uint8)
        sides: Codes = np.zeros_like(floor)
        sides[:-1] |= floor[1:] * np.uint8(1 << Heading.NORTH)
        sides[:, :-1] |= floor[:, 1:] * np.uint8(1 << Heading.EAST)
        sides[1:] |= floor[:-1] * np.uint8(1 << Heading.SOUTH)
        sides[:, 1:] |= floor[:, :-1] * np.uint8(1 << Heading.WEST)
        sides *= floor
        return sides.tobytes()

    def cost_of(self, path: Indices) -> int:
        """The sum over the tiles entered: all but the first."""
        return int(np.take(ENTRY_COST, self.flat[path[1:]]).sum())

    def require_ends(self) -> int:
        """The start, once it is sure that there is both a start and an exit."""
        has_exit = Tile.EXIT in self.tiles
        if self.start is None and not has_exit:
            raise IncompleteMazeError(Text("The maze has no start and no exit."))
        if self.start is None:
            raise IncompleteMazeError(Text("The maze has no start."))
        if not has_exit:
            raise IncompleteMazeError(Text("The maze has no exit."))
        return self.start

    def with_tiles(self, indices: Indices, codes: Codes | int) -> Maze:
        flat = self.flat.copy()
        flat[indices] = codes
        return Maze(self.width, self.height, flat.tobytes())

    def with_ends(self, start: Position | None = None, exits: Iterable[Position] = ()) -> Maze:
        """A copy in which the start and the exits that are given replace the maze's own."""
        flat = self.flat.copy()
        wanted = {Tile.START: [] if start is None else [start], Tile.EXIT: list(exits)}
        for code, positions in wanted.items():
            if positions:
                flat[flat == code] = Tile.FLOOR
        for code, positions in wanted.items():
            for x, y in positions:
                if not self.contains(x, y):
                    raise OptionError(Text("({x}, {y}) is outside the maze.", x=x, y=y))
                found = flat[self.index(x, y)]
                if found == Tile.WALL:
                    raise OptionError(Text("({x}, {y}) is a wall.", x=x, y=y))
                if found in wanted and found != code:
                    raise OptionError(
                        Text("({x}, {y}) cannot be both the start and an exit.", x=x, y=y)
                    )
                flat[self.index(x, y)] = code
        return Maze(self.width, self.height, flat.tobytes())
