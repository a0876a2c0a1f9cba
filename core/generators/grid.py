"""The grids that generators carve. Each change also returns the step that describes it."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from core.generators.blank_maze import BlankMaze
from core.maze import FLOOR, WALL, Maze
from core.shapes import Way
from core.shapes.move_tables import OpenSides
from core.steps import BREAK, BUILD, ENTER, MARK_OF, Event, RawStep, Steps
from core.structures.arrays import Indices, Mask
from core.structures.dice import Dice


class CellGrid:
    """The maze that a generator is carving. Cells and walls go by their tile numbers.

    A *way* is a pair `to_wall, to_cell`: what one adds to a cell to get one of its walls, and
    the neighbour behind that wall.
    """

    def __init__(self, blank: BlankMaze, bare: Maze) -> None:
        self.blank, self.shape = blank, blank.shape
        self.tiles = bytearray(bare.tiles)
        self.is_unvisited = bytearray(blank.cell_mask().data)
        self.cell_count = self.is_unvisited.count(1)
        neighbours = self._neighbours()
        self._pattern, self._ways = neighbours.pattern, neighbours.ways

    def _neighbours(self) -> OpenSides:
        cells = self.blank.cell_mask()
        return OpenSides(self.shape, cells | self.shape.walls_between(cells))

    # Cells

    def random_cell(self, dice: Dice) -> int:
        return int(np.flatnonzero(self.blank.cell_mask())[dice.below(self.cell_count)])

    def middle_cell(self) -> int:
        return self.most_central(self.blank.cell_mask())

    def most_central(self, among: Mask) -> int:
        tiles = np.flatnonzero(among)
        (xs, ys), (width, height) = self.shape.centres(tiles), self.shape.extent
        return int(tiles[(abs(xs - width / 2) + abs(ys - height / 2)).round(6).argmin()])

    def rows_from_top(self) -> Sequence[range]:
        """Return the cells row by row. Those outside an outline are there, but count as visited."""
        return self.shape.rows_from_top()

    def inner_walls(self) -> Indices:
        """Every wall that stands between two cells."""
        return np.flatnonzero(self.shape.walls_between(self.blank.cell_mask()))

    def shuffled_walls(self, dice: Dice) -> Iterator[int]:
        return dice.shuffled(self.inner_walls())

    def cells_beside(self, wall: int) -> tuple[int, ...]:
        return self.shape.cells_beside(wall)

    # Ways

    def ways(self, cell: int) -> tuple[Way, ...]:
        """Return the way to each neighbour, clockwise."""
        return self._ways[self._pattern[cell]]

    def ways_to_unvisited(self, cell: int) -> Sequence[Way]:
        # A comprehension would slow exploration by a quarter.
        is_unvisited, found = self.is_unvisited, []
        for way in self._ways[self._pattern[cell]]:
            if is_unvisited[cell + way[1]]:
                found.append(way)
        return found

    def ways_to_visited(self, cell: int) -> Sequence[Way]:
        is_unvisited = self.is_unvisited
        return [way for way in self._ways[self._pattern[cell]] if not is_unvisited[cell + way[1]]]

    # Changes

    def enter(self, cell: int, event: Event = ENTER) -> RawStep:
        self.tiles[cell] = FLOOR
        self.is_unvisited[cell] = False
        return event, cell, 0

    def break_wall(self, wall: int, event: Event = BREAK, value: int = 0) -> RawStep:
        self.tiles[wall] = FLOOR
        return event, wall, value

    def build(self, tile: int, event: Event = BUILD, value: int = 0) -> RawStep:
        self.tiles[tile] = WALL
        return event, tile, value

    def change(self, event: Event, tile: int, value: int = 0) -> RawStep:
        """Turn a tile into whatever `event` leaves behind."""
        self.tiles[tile] = MARK_OF[event]
        return event, tile, value

    def change_all(self, event: Event, tiles: Indices, value: int = 0) -> Steps[None]:
        for tile in tiles.data:
            yield self.change(event, tile, value)

    def to_maze(self) -> Maze:
        return Maze(self.shape, bytes(self.tiles))


class WeaveGrid(CellGrid):
    """The grid of a weave, in which every crossing is carved straight through.

    A *straight* is the cells that crossings join in a line, or else one cell alone.
    """

    def __init__(self, blank: BlankMaze, bare: Maze) -> None:
        super().__init__(blank, bare)
        cells, at_crossing = blank.cell_mask(), np.zeros(self.shape.size, np.bool_)
        at_crossing[self.shape.sides(np.concatenate(self.shape.crossings))[0]] = True
        self._at_crossing = at_crossing & self.shape.walls_between(cells)
        straights, count = self.shape.regions(cells | self._at_crossing)
        self._straight_of, self._is_begun = straights.data, bytearray(count + 1)

    def shuffled_walls(self, dice: Dice) -> Iterator[int]:
        """Put the crossings' walls first, when breaking them cannot yet close a loop."""
        walls = self.inner_walls()
        is_first = self._at_crossing[walls]
        return chain(dice.shuffled(walls[is_first]), dice.shuffled(walls[~is_first]))

    def ways_to_unvisited(self, cell: int) -> Sequence[Way]:
        """Leave out the ways into the side of a straight that is already partly carved."""
        own = self._straight_of[cell]
        return [
            way
            for way in super().ways_to_unvisited(cell)
            if (other := self._straight_of[cell + way[1]]) == own or not self._is_begun[other]
        ]

    def enter(self, cell: int, event: Event = ENTER) -> RawStep:
        self._is_begun[self._straight_of[cell]] = True
        return super().enter(cell, event)


def grid_for(blank: BlankMaze, bare: Maze) -> CellGrid:
    """The grid for a generator that goes from cell to cell, on any shape."""
    return WeaveGrid(blank, bare) if len(blank.shape.crossings[0]) else CellGrid(blank, bare)
