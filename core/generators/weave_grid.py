"""The grid of a weave maze, in which every crossing is carved straight through."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from core.generators.blank_maze import BlankMaze
from core.generators.grid import CellGrid
from core.maze import Maze
from core.shapes import Way
from core.steps import ENTER, Event, RawStep
from core.structures.dice import Dice


class WeaveGrid(CellGrid):
    """A grid with crossings. A *straight* is the cells that they join in a line, or a lone cell."""

    def __init__(self, site: BlankMaze, ground: Maze) -> None:
        super().__init__(site, ground)
        cells, at_crossing = site.cell_mask(), np.zeros(self.shape.size, np.bool_)
        at_crossing[self.shape.sides(np.concatenate(self.shape.crossings))[0]] = True
        self._at_crossing = at_crossing & self.shape.walls_between(cells)
        straights, count = self.shape.regions(cells | self._at_crossing)
        self._straight_of, self._is_begun = straights.data, bytearray(count + 1)

    def shuffled_walls(self, dice: Dice) -> Iterator[int]:
        """The walls of the crossings come first, when breaking them cannot yet close a loop."""
        walls = self.inner_walls()
        is_first = self._at_crossing[walls]
        return chain(dice.shuffled(walls[is_first]), dice.shuffled(walls[~is_first]))

    def ways_to_unvisited(self, cell: int) -> Sequence[Way]:
        """The usual ways, but a straight that has been begun can be entered only along it."""
        own = self._straight_of[cell]
        return [
            way
            for way in super().ways_to_unvisited(cell)
            if (other := self._straight_of[cell + way[1]]) == own or not self._is_begun[other]
        ]

    def enter(self, cell: int, event: Event = ENTER) -> RawStep:
        self._is_begun[self._straight_of[cell]] = True
        return super().enter(cell, event)


def grid_for(site: BlankMaze, ground: Maze) -> CellGrid:
    """The grid for a generator that goes from cell to cell, on any shape."""
    return WeaveGrid(site, ground) if len(site.shape.crossings[0]) else CellGrid(site, ground)
