"""The maze: a shape, what is on each of its tiles, and what each move costs.

A *tile* is any numbered piece of a maze, wall or floor. A *place* is a tile that one can stand on.
With block walls every floor tile is a place; with thin walls only the cells are (see
`core.counting`). A move costs its length times the cost of the place that it enters.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from math import fsum, sqrt
from operator import mul

import numpy as np
from numpy.typing import NDArray

from core.errors import IncompleteMazeError, OptionError
from core.shapes import MoveRule, Need, Position, Shape, Tiles, check_size
from core.shapes.move_tables import MovesByTile, MoveTables, OpenSides
from core.shapes.moves import STRAIGHT_LENGTH, MoveTable
from core.structures.arrays import Codes, Indices, Mask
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

MAX_COST = 100
# The three kinds of tile that are named after their cost.
NAMED_COSTS = {Tile.TRAP: MAX_COST, Tile.DARK: 2, Tile.SECRET: 0}
_COST_OF_KIND = bytes(NAMED_COSTS.get(kind, 1) for kind in Tile).ljust(256)


@dataclass(frozen=True)
class Maze:
    """An immutable maze. `tiles` holds a `Tile` code for each tile of the shape."""

    shape: Shape
    tiles: bytes = field(repr=False)
    # In cells, a start or an exit in a gap of the outer wall moves to the cell beside it.
    # Each door is such a (gap, cell), kept so that converting to tiles can move it back.
    doors: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    rule: MoveRule = MoveRule.FOUR
    # The cost given by number to each tile of floor, start or exit, and 1 on the other tiles.
    # Empty if all are 1. Set it with `with_costs`, and read `terrain` for what a place costs.
    costs: bytes = field(default=b"", repr=False)

    def __post_init__(self) -> None:
        if len(self.tiles) != self.shape.size:
            raise ValueError(f"{len(self.tiles)} tiles do not fill {self.shape}")
        self.shape.check_rule(self.rule)

    @classmethod
    def from_grid(cls, grid: NDArray[np.integer] | Mask) -> Maze:
        """Make a maze with block walls from `Tile` codes indexed `[y, x]`, bottom row first."""
        height, width = grid.shape
        return cls(Tiles(width, height), grid.astype(np.uint8, copy=False).tobytes())

    @classmethod
    def blank(cls, width: int, height: int) -> Maze:
        """Make an empty room of tiles inside an outer wall."""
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

    # Its places: the tiles that one can stand on

    def index(self, x: int, y: int) -> int:
        """Return the tile number of the place (x, y). Raises `OptionError` if it is outside."""
        cell = self.shape.cell_at((x, y))
        if cell is None:
            raise OptionError("({x}, {y}) is outside the maze.", x=x, y=y)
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
    def tables(self) -> MoveTables:
        return MoveTables(self.shape, self.tiles, self.rule)

    @property
    def openings(self) -> OpenSides:
        return self.tables.openings

    @cached_property
    def passage_count(self) -> int:
        """How many pairs of places are joined side by side. Diagonals are not passages."""
        return int(self.openings.counts.sum(dtype=np.int64)) // 2

    def dead_ends(self) -> Indices:
        """Return the places that have only one way out."""
        return np.flatnonzero(self.openings.counts == 1)

    def reach(self, tile: int) -> Mask:
        """Find all the floor that can be reached from a tile."""
        labels, _ = self.shape.regions(self.floor)
        joined: Mask = labels == labels[tile]
        return joined

    @cached_property
    def is_solvable(self) -> bool:
        return bool(self.reach(self.require_ends())[self.exits].any())

    def require_ends(self) -> int:
        """Return the start. Raises `IncompleteMazeError` if the start or an exit is missing."""
        has_exit = EXIT in self.tiles
        if self.start is None and not has_exit:
            raise IncompleteMazeError("The maze has no start and no exit.")
        if self.start is None:
            raise IncompleteMazeError("The maze has no start.")
        if not has_exit:
            raise IncompleteMazeError("The maze has no exit.")
        return self.start

    # Moves and their costs

    @cached_property
    def terrain(self) -> bytes:
        """What it costs to enter each place, from 0 to `MAX_COST`."""
        if self.has_even_costs:
            return b"\1" * len(self.tiles)
        by_kind = self.tiles.translate(_COST_OF_KIND)
        if not self.costs:
            return by_kind
        return (np.frombuffer(by_kind, np.uint8) * np.frombuffer(self.costs, np.uint8)).tobytes()

    @cached_property
    def has_even_costs(self) -> bool:
        """Whether every place costs 1."""
        return not self.costs and bool(self.flat.max() <= EXIT)

    @cached_property
    def has_free_places(self) -> bool:
        return Tile.SECRET in self.tiles or 0 in self.costs

    @property
    def has_diagonals(self) -> bool:
        return self.rule is not MoveRule.FOUR

    @property
    def has_equal_moves(self) -> bool:
        """Whether every move costs 1, so that the fewest moves are also the cheapest."""
        return self.has_even_costs and not self.has_diagonals

    @property
    def offers(self) -> frozenset[Need]:
        """What this maze offers of the things that an algorithm may need."""
        is_met = {
            Need.FOUR_MOVES: self.rule is MoveRule.FOUR,
            Need.EIGHT_MOVES: self.rule is MoveRule.EIGHT,
            Need.EVEN_COSTS: self.has_even_costs,
            Need.COSTS_ABOVE_ZERO: not self.has_free_places,
        }
        return self.shape.offers.union(filter(is_met.get, is_met))

    @property
    def straight_length(self) -> int:
        """The length of a straight move in `moves`. Divide a search's cost by it to show it."""
        return STRAIGHT_LENGTH if self.has_diagonals else 1

    @property
    def move_patterns(self) -> tuple[bytes | memoryview, MoveTable]:
        """`moves` in a compact form: a pattern for each tile, and the moves of each pattern."""
        return self.tables.patterns

    @property
    def moves(self) -> MovesByTile:
        """For each tile, the moves that leave it: `for step, length in moves[tile]`."""
        return self.tables.moves

    def neighbours(self, place: int) -> list[int]:
        """Return the places that are one move away."""
        patterns, table = self.move_patterns
        return [place + step for step, _ in table[patterns[place]]]

    def are_neighbours(self, places: Indices, others: Indices) -> Mask:
        """For each pair, whether one move leads from the first to the second."""
        patterns, steps = np.asarray(memoryview(self.move_patterns[0]))[places], others - places
        joined = np.zeros(len(places), np.bool_)
        for step_of_pattern in self.tables.steps:
            joined |= step_of_pattern[patterns] == steps
        joined &= steps != 0
        return joined

    def sees(self, place: int, other: int) -> bool:
        """Whether the segment between two centres touches no wall, not even at a corner."""
        return all(map(self.tiles.__getitem__, self.shape.tiles_touched(place, other)))

    def cost_of(self, path: Indices) -> float:
        """Add up the cost of a path of places or waypoints. It is an `int` if it is whole."""
        costs = np.frombuffer(self.terrain, np.uint8)[path[1:]]
        if not self.has_diagonals:
            return int(costs.sum())
        xs, ys = self.shape.positions(path)
        squares = (xs[1:] - xs[:-1]) ** 2 + (ys[1:] - ys[:-1]) ** 2
        # Summed by length, so that the same moves in another order give exactly the same cost.
        if squares.max(initial=0) <= 2:
            lengths, group = [0, 1, sqrt(2)], squares
        else:
            different, group = np.unique(squares, return_inverse=True)
            lengths = np.sqrt(different).tolist()
        total = fsum(map(mul, np.bincount(group, costs).tolist(), lengths))
        return int(total) if total.is_integer() else total

    # Copies

    def with_rule(self, rule: MoveRule | str) -> Maze:
        """Return a copy with other moves. Raises `OptionError` if the shape forbids them."""
        return self if rule == self.rule else replace(self, rule=MoveRule(rule))

    def with_costs(self, costs: NDArray[np.integer] | int, tiles: Indices | None = None) -> Maze:
        """Return a copy with new costs, for every tile or only for `tiles`.

        Only floor, the start and the exits take one: a trap, for example, keeps its own.
        """
        if np.size(costs) and not 0 <= np.min(costs) <= np.max(costs) <= MAX_COST:
            raise OptionError("A cost is a whole number from 0 to {most}.", most=MAX_COST)
        layer = np.frombuffer(bytearray(self.costs or b"\1" * len(self.tiles)), np.uint8)
        layer[slice(None) if tiles is None else tiles] = np.ravel(costs)
        layer[~self.places | (self.flat > EXIT)] = 1
        return replace(self, costs=layer.tobytes() if (layer != 1).any() else b"")

    def with_tiles(self, indices: Indices, codes: Codes | int) -> Maze:
        """Return a copy with these tiles changed. Floor and ends keep the cost of their tile."""
        flat = self.flat.copy()
        flat[indices] = codes
        maze = replace(self, tiles=flat.tobytes())
        return maze.with_costs(np.frombuffer(self.costs, np.uint8)) if self.costs else maze

    def with_ends(self, start: Position | None = None, exits: Iterable[Position] = ()) -> Maze:
        """Return a copy with this start or these exits in place of its own."""
        flat = self.flat.copy()
        wanted = {START: [] if start is None else [start], EXIT: list(exits)}
        for code, positions in wanted.items():
            if positions:
                flat[flat == code] = FLOOR
        for code, positions in wanted.items():
            for x, y in positions:
                found = flat[self.index(x, y)]
                if found == WALL:
                    raise OptionError("({x}, {y}) is a wall.", x=x, y=y)
                if found in wanted and found != code:
                    raise OptionError("({x}, {y}) cannot be both the start and an exit.", x=x, y=y)
                flat[self.index(x, y)] = code
        moved = replace(self, tiles=flat.tobytes())
        vars(moved)["tables"] = self.tables  # the walls are the same
        return moved


def place(maze: Maze, tile: int) -> str:
    """Format a place's coordinates for a sentence, such as "(3, 5)"."""
    return maze.shape.label(tile)


def whereabouts(maze: Maze, tile: int) -> Text:
    """Say where a tile is. A thin wall has no coordinates, so name the cells beside it."""
    if maze.shape.is_cell(tile):
        return Text("at {tile}", tile=place(maze, tile))
    cells = [place(maze, cell) for cell in maze.shape.cells_beside(tile)]
    if len(cells) == 2:
        return Text("between {tile} and {other}", tile=cells[0], other=cells[1])
    return Text("beside {tile}", tile=cells[0]) if cells else Text("outside the maze")
