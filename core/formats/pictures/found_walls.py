"""The walls that were found in a picture, and where they lie on it."""

from dataclasses import dataclass, field

import numpy as np

from core.formats.pictures.bitmap import Box
from core.formats.pictures.grid_lines import Edges, GridLines
from core.shapes import Position
from core.structures.arrays import Indices, Mask


@dataclass(frozen=True)
class FoundWalls:
    """Walls by tile, top row first. An outer wall that the picture lacks has no thickness."""

    walls: Mask
    rows: Edges  # in pixels
    columns: Edges
    # The tiles that would not look as they do if they were drawn again, if there are any.
    doubts: Mask | None = field(default=None, kw_only=True)

    @property
    def doubt(self) -> float:
        return 0.0 if self.doubts is None else float(self.doubts.mean())

    @property
    def box(self) -> Box:
        return Box(*map(int, (self.columns[0], self.rows[0], self.columns[-1], self.rows[-1])))

    def position_at(self, x: float, y: float) -> Position:
        """Return the tile that is nearest to a point of the picture, from the bottom left."""
        row, column = (
            int(np.searchsorted(edges[1:-1], np.clip(place, edges[0], edges[-1] - 1), "right"))
            for edges, place in ((self.rows, y), (self.columns, x))
        )
        return column, len(self.walls) - 1 - row

    def point_of(self, position: Position) -> tuple[float, float]:
        """Return the middle of a tile, on the picture."""
        column, row = position[0], len(self.walls) - 1 - position[1]
        x, y = self.columns[column : column + 2].mean(), self.rows[row : row + 2].mean()
        return float(x), float(y)

    def is_floor(self, position: Position) -> bool:
        return not self.walls[-1 - position[1], position[0]]

    def floor_near(self, x: float, y: float, reach: float) -> Position | None:
        """Return the floor that is nearest to a point of the picture, if any is within reach."""
        down, across = (
            np.maximum(np.maximum(edges[:-1] - place, place - edges[1:]), 0)
            for edges, place in ((self.rows, y), (self.columns, x))
        )
        rows, columns = np.flatnonzero(down <= reach), np.flatnonzero(across <= reach)
        distances = np.hypot(down[rows, None], across[columns])
        distances[self.walls[np.ix_(rows, columns)]] = np.inf
        if distances.min(initial=np.inf) > reach:
            return None
        row, column = np.unravel_index(distances.argmin(), distances.shape)
        return int(columns[column]), len(self.walls) - 1 - int(rows[row])


@dataclass(frozen=True)
class FoundGrid(FoundWalls):
    """Walls on a square grid, with the evidence on whether that grid can be trusted."""

    spacing: GridLines
    strength: float  # the threshold at which it was found
    is_whole: bool = True  # whether it is surely all the maze, and nothing more
    lacks_frame: bool = False

    @property
    def is_sure(self) -> bool:
        return self.is_whole and self.doubts is None


def floor_pieces(walls: Mask) -> Indices:
    """Give each tile the number of the piece of floor that it is in, or 0 for a wall."""
    from scipy.ndimage import label

    pieces: Indices = label(~walls)[0]
    return pieces
