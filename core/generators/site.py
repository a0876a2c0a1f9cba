"""Where a maze is to be built."""

from dataclasses import dataclass, field

import numpy as np

from core.algorithms import Ground
from core.arrays import Mask
from core.maze import FLOOR, Maze
from core.shapes import Need, Raster, Shape
from core.steps import Mark


@dataclass(frozen=True, eq=False)
class Site:
    """A shape, the cells of it that an outline keeps (all, without one), and the two ends."""

    shape: Shape
    ends: tuple[int, int]
    kept: Mask | None = field(default=None, repr=False)

    @classmethod
    def whole(cls, shape: Shape) -> "Site":
        return cls(shape, shape.default_ends)

    @property
    def offers(self) -> frozenset[Need]:
        return self.shape.offers if self.kept is None else self.shape.offers - {Need.RECTANGLE}

    def cell_mask(self) -> Mask:
        return self.shape.cell_mask() if self.kept is None else self.kept.copy()

    def bare(self, ground: Ground) -> Maze:
        """What it looks like before a generator's first step."""
        if ground is Ground.OPEN_FIELD:
            assert isinstance(self.shape, Raster)
            return Maze(self.shape, Maze.blank(self.shape.width, self.shape.height).tiles)
        codes = self.cell_mask().view(np.uint8)
        codes *= np.uint8(FLOOR if ground is Ground.CLOSED_CELLS else Mark.UNVISITED)
        return Maze(self.shape, codes.tobytes())
