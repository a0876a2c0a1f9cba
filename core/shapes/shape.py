"""The base class of every shape of maze. No code outside `core.shapes` knows any geometry."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum
from functools import cached_property
from typing import ClassVar

import numpy as np

from core.errors import OptionError
from core.shapes.moves import MoveRule
from core.structures.arrays import Codes, Coordinates, Indices, Mask
from core.structures.regions import Labels
from core.text import Text

# A place as people name it, such as (column, row).
Position = tuple[int, int]
# What one adds to a cell's number to get the wall on one side, and the cell behind that wall.
Way = tuple[int, int]

MAX_SIDES = 8
METRICS = "manhattan", "octile", "euclidean", "chebyshev", "zero"

_COMPASS = (
    *(Text("north"), Text("north-east"), Text("east"), Text("south-east")),
    *(Text("south"), Text("south-west"), Text("west"), Text("north-west")),
)


class Unit(StrEnum):
    """What one stands on, and so what a path's length counts."""

    TILE = "tile"
    CELL = "cell"


class Need(Enum):
    """Something that an algorithm may need of a maze. The value is the message if it is lacking."""

    STRAIGHT_AHEAD = Text("It needs a straight ahead, which only squares and hexagons have.")
    RECTANGLE = Text("It needs a whole rectangle of square cells.")
    NO_CROSSINGS = Text("It needs a flat maze, in which no passage runs under another.")
    FOUR_MOVES = Text("It takes no diagonal moves (it needs moves 4).")
    EIGHT_MOVES = Text("It needs diagonal moves that cut no corner (moves 8).")
    EVEN_COSTS = Text("It needs every place to cost 1.")
    COSTS_ABOVE_ZERO = Text("It needs every place to cost more than 0.")


class Shape(ABC):
    """The geometry of a maze: which tiles there are, which are neighbours and where each is drawn.

    Cells, walls and the posts where walls meet are all *tiles*, numbered from 0 to `size`, so a
    maze is one byte a tile on any shape. One stands only on *cells*; on the shape `Tiles`, every
    tile is a cell. Arrays have one entry for each tile. A *heading* is the number of one of a
    cell's sides, counted clockwise from 0.
    """

    name: ClassVar[str]
    title: ClassVar[Text]
    grain: ClassVar[float] = 2  # the thinnest stroke of an outline that its cells can draw
    unit: ClassVar[Unit] = Unit.CELL
    offers: ClassVar[frozenset[Need]] = frozenset({Need.NO_CROSSINGS})
    corridor_share: ClassVar[float] = 1  # of a cell's width: less leaves room to see under a bridge
    is_grid: ClassVar[bool] = False  # whether its tiles are the squares of a rectangle
    reads_as_tiles: ClassVar[bool] = False  # whether `by_tiles` can convert its cells to tiles

    # Its tiles

    @property
    @abstractmethod
    def layout(self) -> tuple[int, int]:
        """The height and the width of an array that holds the tiles in order."""

    @property
    def size(self) -> int:
        height, width = self.layout
        return height * width

    @property
    @abstractmethod
    def dimensions(self) -> tuple[int, int]:
        """Its columns and its rows of cells."""

    @property
    def size_text(self) -> Text:
        columns, rows = self.dimensions
        return Text("{columns} × {rows} cells", columns=columns, rows=rows)

    @property
    def size_option(self) -> str:
        """Its size as it is written after `--size` and in our files, such as 30x20."""
        return "{}x{}".format(*self.dimensions)

    @property
    def cell_count(self) -> int:
        return sum(map(len, self.rows_from_top()))

    @abstractmethod
    def cell_mask(self) -> Mask:
        """Mark the tiles that are cells, in a new array."""

    @abstractmethod
    def is_cell(self, tile: int) -> bool: ...

    @abstractmethod
    def rows_from_top(self) -> Sequence[range]:
        """Return all the cells row by row, from the top left."""

    # Neighbours

    @property
    def kinds(self) -> Indices | None:
        """For each cell, which entry of `ways` it follows. None if there is only one."""
        return None

    @property
    @abstractmethod
    def ways(self) -> Sequence[tuple[Way, ...]]:
        """For each kind of cell, a `Way` for each side, clockwise, even at the outer wall."""

    @property
    def crossings(self) -> tuple[Indices, Indices]:
        """The cells that are bridges, and the cell that is under each."""
        return np.empty(0, np.int32), np.empty(0, np.int32)

    def side_counts(self, cells: Indices) -> Indices:
        counts = np.array([len(ways) for ways in self.ways])[self._kinds_of(cells)]
        return np.broadcast_to(counts, cells.shape)

    def ways_of(self, cell: int) -> tuple[Way, ...]:
        return self.ways[0 if self.kinds is None else self.kinds[cell]]

    @cached_property
    def _way_table(self) -> Indices:
        """`ways` as an array padded with 0, indexed `[0 for walls or 1 for cells, kind, side]`."""
        most = max(map(len, self.ways))
        rows = [[*ways, *[(0, 0)] * (most - len(ways))] for ways in self.ways]
        return np.array(rows, np.int32).transpose(2, 0, 1).copy()

    def _kinds_of(self, cells: Indices) -> Indices:
        return np.zeros(1, np.intp) if self.kinds is None else self.kinds[cells].astype(np.intp)

    def sides(self, cells: Indices) -> tuple[Indices, Indices]:
        """Return the cells' walls and the tiles behind them: a row a cell, a column a heading.

        Past a cell's last side, both are the cell itself.
        """
        walls = cells[:, None] + self._way_table[0].take(self._kinds_of(cells), axis=0)
        return walls, self.neighbours(cells)

    def neighbours(self, cells: Indices) -> Indices:
        offsets: Indices = self._way_table[1].take(self._kinds_of(cells), axis=0)
        return cells[:, None] + offsets

    def each_side(self, cells: Indices) -> Iterator[tuple[Indices, Indices]]:
        """Yield the columns of `sides` one at a time, which takes less memory."""
        kinds = self._kinds_of(cells)
        for to_walls, to_cells in self._way_table.transpose(2, 0, 1):
            yield cells + to_walls[kinds], cells + to_cells[kinds]

    def rim_of(self, cells: Mask) -> Mask:
        """Find the cells of a set that have a neighbour outside it."""
        tiles, rim = np.flatnonzero(cells), np.zeros_like(cells)
        for _, neighbours in self.each_side(tiles):
            rim[tiles] |= ~cells.take(neighbours, mode="clip")
        return rim

    @abstractmethod
    def open_sides(self, floor: Mask) -> Codes:
        """Give each cell a bit `1 << heading` for each open side. Other tiles get 0."""

    @abstractmethod
    def walls_between(self, cells: Mask) -> Mask:
        """Find the tiles that stand between two of these cells."""

    @abstractmethod
    def cells_beside(self, tile: int) -> tuple[int, ...]:
        """Return the cells that a wall or a post touches, lowest first."""

    @abstractmethod
    def regions(self, floor: Mask) -> tuple[Labels, int]:
        """Number the joined parts of the floor from 1, with 0 elsewhere. Also gives their count."""

    @abstractmethod
    def wall_groups(self, floor: Mask) -> Labels:
        """Give walls that touch the same number: 1 for the outer wall, and 0 for the floor."""

    def wall_at(self, cell: int, heading: int) -> int | None:
        """Return the tile on that side of a cell, or None if it is outside the shape."""
        return cell + self.ways_of(cell)[heading][0]

    def wall_between(self, cell: int, neighbour: int) -> int:
        ways = self.ways_of(cell)
        return next(cell + to_wall for to_wall, to_cell in ways if cell + to_cell == neighbour)

    # Moves other than to a neighbour: only a shape that allows diagonals has any

    def check_rule(self, rule: MoveRule) -> None:
        """Raise `OptionError` if this shape does not allow these moves."""
        if rule is not MoveRule.FOUR and self.unit is Unit.CELL:
            raise OptionError("Diagonal moves are for tiles, and not for cells with thin walls.")

    def tiles_touched(self, first: int, second: int) -> Iterator[int]:
        """Yield the tiles that the segment between two centres touches, if only at a corner."""
        raise NotImplementedError

    # Distances

    @abstractmethod
    def distances(self, targets: Mask, metric: str) -> Indices:
        """Measure from each cell to the nearest target, by one of `METRICS`, in linear time.

        Neighbours differ by 1 at most, so a distance is never more than the number of moves.
        """

    @abstractmethod
    def fewest_moves(self, first: Position, second: Position) -> int:
        """Count the moves that two places are apart at least, whatever the walls."""

    # Names

    @abstractmethod
    def positions(self, cells: Indices) -> tuple[Indices, Indices]: ...

    def position(self, cell: int) -> Position:
        first, second = self.positions(np.array([cell]))
        return int(first[0]), int(second[0])

    def label(self, cell: int) -> str:
        """Format a place's coordinates, with a no-break space."""
        return "({},\N{NO-BREAK SPACE}{})".format(*self.position(cell))

    @abstractmethod
    def cell_at(self, position: Position) -> int | None: ...

    @abstractmethod
    def bearing(self, cell: int, heading: int) -> float:
        """Return the direction of that side, in degrees clockwise from north."""

    def heading_name(self, cell: int, heading: int) -> Text:
        return _COMPASS[round(self.bearing(cell, heading) / 45) % len(_COMPASS)]

    def direction_name(self, first: int, second: int) -> Text:
        """Name the point of the compass that is nearest to the line from one tile to another."""
        (x, other_x), (y, other_y) = self.centres(np.array([first, second]))
        return _COMPASS[round(np.degrees(np.arctan2(other_x - x, other_y - y)) / 45)]

    def move_name(self, cell: int, neighbour: int) -> Text:
        """Name the direction of a move by the side through which it leaves the cell."""
        offsets = [to_cell for _, to_cell in self.ways_of(cell)]
        return self.heading_name(cell, offsets.index(neighbour - cell))

    def facing(self, cell: int, bearing: float) -> int:
        """Return the heading that is nearest to a bearing."""
        return min(
            range(len(self.ways_of(cell))),
            key=lambda heading: abs((self.bearing(cell, heading) - bearing + 180) % 360 - 180),
        )

    # On the page: y goes up, and the centres of neighbouring cells with thin walls are 2 apart.

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The width and the height of its drawing."""

    @property
    def hub(self) -> tuple[float, float] | None:
        """The point that its walls curve around, if they do."""
        return None

    @abstractmethod
    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]: ...

    @abstractmethod
    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        """Find the cell under each point, or -1. The two arrays broadcast."""

    # Where a generated maze has its ends

    @property
    def default_ends(self) -> tuple[int, int]:
        rows = self.rows_from_top()
        return rows[0][0], rows[-1][-1]

    def far_from(self, cell: int, among: Mask) -> Mask:
        """Find the tiles of `among` at least two thirds as far from the cell as the furthest."""
        tiles, far = np.flatnonzero(among), np.zeros_like(among)
        lengths = self.lengths_from(cell, tiles)
        far[tiles[lengths >= 0.66 * lengths.max()]] = True
        return far

    def lengths_from(self, cell: int, tiles: Indices) -> Coordinates:
        """Measure from a cell on the page, rounding so that every machine finds the same ties."""
        (x, y), (xs, ys) = self.centres(np.array([cell])), self.centres(tiles)
        return np.hypot(xs - x, ys - y).round(6)

    def far_rim(self) -> Mask:
        """Find the tiles along the outer wall that are far from the default start."""
        return self.far_from(self.default_ends[0], self.rim_of(self.cell_mask()))
