"""The maze: a shape, and what is on each of its tiles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Codes, Indices, Mask
from core.errors import IncompleteMazeError, OptionError
from core.shapes import Position, Shape, Tiles, check_size
from core.shapes.open_sides import OpenSides
from core.text import Text


class Tile(IntEnum):
    WALL = 0
    FLOOR = 1
    START = 2
    EXIT = 3
    TRAP = 4
    DARK = 5
    SECRET = 6


# As plain numbers, for the algorithms' inner loops.
WALL, FLOOR, START, EXIT = map(int, (Tile.WALL, Tile.FLOOR, Tile.START, Tile.EXIT))

# What it costs to enter each kind of tile, by its code. A wall is never entered.
ENTRY_COST = (0, 1, 1, 1, 100, 2, 0)


@dataclass(frozen=True)
class Maze:
    """An immutable maze. `tiles` holds a `Tile` code for each tile of the shape."""

    shape: Shape
    tiles: bytes = field(repr=False)
    # Read by cells, an end in a gap of the frame moves to the cell beside it: (gap, cell).
    doors: tuple[tuple[int, int], ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        if len(self.tiles) != self.shape.size:
            raise ValueError(f"{len(self.tiles)} tiles do not fill {self.shape}")

    @classmethod
    def from_grid(cls, grid: NDArray[np.integer] | Mask) -> Maze:
        """A maze of tiles, from codes indexed `[y, x]`, bottom row first."""
        height, width = grid.shape
        return cls(Tiles(width, height), grid.astype(np.uint8, copy=False).tobytes())

    @classmethod
    def blank(cls, width: int, height: int) -> Maze:
        """An empty room of tiles inside a frame."""
        check_size(width, height)
        grid = np.zeros((height, width), np.uint8)
        grid[1:-1, 1:-1] = FLOOR
        return cls.from_grid(grid)

    # Its tiles

    @property
    def width(self) -> int:
        return self.shape.layout[1]

    @property
    def height(self) -> int:
        return self.shape.layout[0]

    @property
    def flat(self) -> Codes:
        """The tiles as a read-only array."""
        return np.frombuffer(self.tiles, np.uint8)

    @property
    def grid(self) -> Codes:
        """The tiles as a read-only array indexed `[y, x]`."""
        return self.flat.reshape(self.shape.layout)

    @property
    def floor(self) -> Mask:
        """Which tiles are not walls."""
        floor: Mask = self.flat != 0
        return floor

    @cached_property
    def kinds(self) -> frozenset[Tile]:
        """The kinds of tile that it has."""
        return frozenset(kind for kind in Tile if kind in self.tiles)

    @cached_property
    def has_even_costs(self) -> bool:
        """Whether every move costs 1, so that fewest moves and cheapest are the same."""
        return bool(self.flat.max() <= EXIT)

    # Its places: the tiles that one can stand on

    def index(self, x: int, y: int) -> int:
        cell = self.shape.cell_at((x, y))
        if cell is None:
            raise OptionError(Text("({x}, {y}) is outside the maze.", x=x, y=y))
        return cell

    def position(self, index: int) -> Position:
        return self.shape.position(index)

    def contains(self, x: int, y: int) -> bool:
        return self.shape.cell_at((x, y)) is not None

    @property
    def places(self) -> Mask:
        return self.shape.cell_mask() & self.floor

    @cached_property
    def place_count(self) -> int:
        return int(np.count_nonzero(self.places))

    @cached_property
    def start(self) -> int | None:
        index = self.tiles.find(START)
        return index if index >= 0 else None

    @cached_property
    def exits(self) -> Indices:
        return np.flatnonzero(self.flat == np.uint8(EXIT))

    @cached_property
    def openings(self) -> OpenSides:
        return OpenSides(self.shape, self.floor)

    @cached_property
    def move_count(self) -> int:
        """How many different moves there are: two for each passage."""
        return int(self.openings.counts.sum(dtype=np.int64))

    def dead_ends(self) -> Indices:
        return np.flatnonzero(self.openings.counts == 1)

    def reach(self, tile: int) -> Mask:
        """The floor that is joined to a tile."""
        labels, _ = self.shape.regions(self.floor)
        joined: Mask = labels == labels[tile]
        return joined

    @cached_property
    def is_solvable(self) -> bool:
        return bool(self.reach(self.require_ends())[self.exits].any())

    def cost_of(self, path: Indices) -> int:
        """The sum over the places entered: all but the first."""
        return int(np.take(ENTRY_COST, self.flat[path[1:]]).sum())

    def require_ends(self) -> int:
        """The start, once it is sure that there is both a start and an exit."""
        has_exit = EXIT in self.tiles
        if self.start is None and not has_exit:
            raise IncompleteMazeError(Text("The maze has no start and no exit."))
        if self.start is None:
            raise IncompleteMazeError(Text("The maze has no start."))
        if not has_exit:
            raise IncompleteMazeError(Text("The maze has no exit."))
        return self.start

    # Copies

    def with_tiles(self, indices: Indices, codes: Codes | int) -> Maze:
        flat = self.flat.copy()
        flat[indices] = codes
        return replace(self, tiles=flat.tobytes())

    def with_ends(self, start: Position | None = None, exits: Iterable[Position] = ()) -> Maze:
        """A copy in which the start and the exits that are given replace the maze's own."""
        flat = self.flat.copy()
        wanted = {START: [] if start is None else [start], EXIT: list(exits)}
        for code, positions in wanted.items():
            if positions:
                flat[flat == code] = FLOOR
        for code, positions in wanted.items():
            for x, y in positions:
                found = flat[self.index(x, y)]
                if found == WALL:
                    raise OptionError(Text("({x}, {y}) is a wall.", x=x, y=y))
                if found in wanted and found != code:
                    raise OptionError(
                        Text("({x}, {y}) cannot be both the start and an exit.", x=x, y=y)
                    )
                flat[self.index(x, y)] = code
        return replace(self, tiles=flat.tobytes())
