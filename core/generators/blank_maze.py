"""A maze before it is generated: its shape, its cells and its two ends."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from core.algorithms import StartingGrid
from core.maze import FLOOR, Maze
from core.shapes import Need, Shape, shape_of
from core.shapes.masks import far_ends, fitted, outer_cells
from core.shapes.outline import Outline
from core.steps import Mark
from core.structures.arrays import Mask


@dataclass(frozen=True, eq=False)
class BlankMaze:
    """A shape, the cells of it that an outline keeps (all, without one), and the two ends."""

    shape: Shape
    ends: tuple[int, int]
    kept: Mask | None = field(default=None, repr=False)

    @classmethod
    def of(cls, shape: Shape, outline: Outline | None = None) -> "BlankMaze":
        kept = fitted(shape, outline) if outline else None
        return cls(shape, shape.default_ends if kept is None else far_ends(shape, kept), kept)

    @property
    def offers(self) -> frozenset[Need]:
        return offers_of(type(self.shape), has_outline=self.kept is not None)

    @property
    def cell_count(self) -> int:
        if self.kept is None:
            return self.shape.cell_count
        return int(np.count_nonzero(self.kept))

    @property
    def outer_exit(self) -> int:
        """The exit for a start in the middle. A round maze takes its end on the rim."""
        return self.ends[0 if self.kept is None and self.shape.hub else 1]

    def rim(self) -> Mask:
        """The cells along the outer wall."""
        return outer_cells(self.shape, self.cell_mask())

    def far_rim(self, start: int | None = None) -> Mask:
        """Find where extra exits go: along the outer wall, far from the start."""
        if self.kept is None and start is None:
            return self.shape.far_rim()
        return self.shape.far_from(self.ends[0] if start is None else start, self.rim())

    def cell_mask(self) -> Mask:
        return self.shape.cell_mask() if self.kept is None else self.kept.copy()

    def bare(self, starts_from: StartingGrid) -> Maze:
        """Make the maze as it is before a generator's first step."""
        if starts_from is StartingGrid.OPEN_FIELD:
            height, width = self.shape.layout
            return Maze(self.shape, Maze.blank(width, height).tiles)
        codes = self.cell_mask().view(np.uint8)
        codes *= np.uint8(FLOOR if starts_from is StartingGrid.CLOSED_CELLS else Mark.UNVISITED)
        return Maze(self.shape, codes.tobytes())


def offers_of(shape: type[Shape], *, has_outline: bool) -> frozenset[Need]:
    return shape.offers - {Need.RECTANGLE} if has_outline else shape.offers


@lru_cache(maxsize=1)  # the panes of a race, and the seeds of a study, share one
def blank_maze(shape: str, columns: int, rows: int, outline: Outline | None) -> BlankMaze:
    return BlankMaze.of(shape_of(shape, columns, rows), outline)
