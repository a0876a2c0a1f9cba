"""What there is to draw: a maze alone, or a playhead."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from app.canvas.board import Board
from app.canvas.colours import HEAT_BANDS, Tint
from app.widgets.palette import Palette
from core.arrays import Codes, Indices, Mask
from core.maze import Maze
from core.replay import Playhead


@dataclass(frozen=True)
class Style:
    """How to draw a picture."""

    palette: Palette
    exploration: bool = True
    path: bool = True
    numbers: bool = False  # on the tiles, where there is room
    wall_share: float = 0.15  # a thin wall's, of the distance between two cells
    openings: bool = False  # gaps in the outer wall and arrows, in place of the ends' badges


class Picture:
    is_carving = False

    def __init__(self, maze: Maze, codes: Codes | None = None) -> None:
        self._maze = maze
        self._board = Board(maze.grid if codes is None else codes.reshape(maze.shape.layout))

    @property
    def maze(self) -> Maze:
        return self._maze

    @property
    def board(self) -> Board:
        return self._board

    def edit(self, maze: Maze) -> None:
        """Become a maze of the same shape, keeping what is known of the tiles that stay."""
        self._board.touch(np.flatnonzero(maze.flat != self._maze.flat))
        self._maze, self._board.codes = maze, maze.grid

    def copy(self) -> Picture:
        """The same picture, free to be drawn in another thread while this one changes."""
        return Picture(self.maze, self.board.codes)


class LitPicture(Picture):
    """A maze with some of its tiles picked out."""

    def __init__(self, maze: Maze, lit: Mask) -> None:
        super().__init__(maze, _tinted(maze.flat, lit, Tint.LIT))


class HeatPicture(Picture):
    def __init__(self, maze: Maze, distances: Indices) -> None:
        self.furthest = int(distances.max())
        bands = np.linspace(Tint.HEAT, Tint.HEAT + HEAT_BANDS - 1, self.furthest + 1)
        codes = np.where(distances >= 0, bands.astype(np.uint8)[distances], maze.flat)
        super().__init__(maze, codes)


def _tinted(codes: Codes, mask: Mask, tint: Tint) -> Codes:
    tinted: Codes = np.maximum(codes, mask.view(np.uint8) * np.uint8(tint))
    return tinted


class RunPicture(Picture):
    """Follows a playhead: whoever moves that need only repaint."""

    def __init__(self, playhead: Playhead) -> None:
        super().__init__(playhead.run.maze, playhead.replay.codes)
        self.playhead, self.is_carving = playhead, playhead.is_carving
        self._position = playhead.position
        self._final_board: Board | None = None

    @property
    def maze(self) -> Maze:
        return self.playhead.maze

    @property
    def board(self) -> Board:
        playhead = self.playhead
        if playhead.at_end and (codes := self._final_board or self._ending()):
            self._final_board = codes
            return codes
        if self._position != playhead.position:
            first, last = sorted((self._position, playhead.position))
            self._board.touch(playhead.trace.tiles[first:last])
            self._position = playhead.position
        return self._board

    def copy(self) -> RunPicture:
        return RunPicture(self.playhead.copy())

    def _ending(self) -> Board | None:
        """What the very end shows instead: why there is no path, or what was not recorded."""
        ending, maze = self.playhead.ending, self.maze
        assert ending is not None
        codes = ending.codes
        if ending.within_reach is not None:
            codes = _tinted(maze.flat, ending.within_reach, Tint.REACHABLE)
        elif ending.circled is not None:
            codes = _tinted(self.playhead.codes, ending.circled, Tint.LIT)
        return None if codes is None else Board(codes.reshape(maze.shape.layout))


def picture_of(subject: Maze | Playhead) -> Picture:
    return Picture(subject) if isinstance(subject, Maze) else RunPicture(subject)
