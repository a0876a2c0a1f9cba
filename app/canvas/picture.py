"""What there is to draw: a maze alone, or a run at some position."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from app.canvas.board import Board
from app.canvas.colours import HEAT_BANDS, Tint
from app.widgets.palette import Palette
from core.algorithms import Insight
from core.arrays import Codes, Indices, Mask
from core.maze import Maze
from core.replay import Replay
from core.replay.heap import HeapReplay
from core.replay.sets import SetsReplay
from core.replay.tally import Tally
from core.replay.trace import CHUNK
from core.replay.walk import WalkReplay
from core.runs import Carving, Run, Solving
from core.solvers.outcome import Outcome, Status
from core.steps import POSED, Event, Step
from core.structures.regions import reachable, wall_around
from core.work import Job


@dataclass(frozen=True)
class Look:
    """How to draw a picture."""

    palette: Palette
    block_walls: bool = False
    exploration: bool = True
    path: bool = True
    numbers: bool = False  # on the tiles, where there is room


class Picture:
    is_carving = False

    def __init__(self, maze: Maze, cellular: bool, codes: Codes | None = None) -> None:
        self.maze = maze
        self.cellular = cellular
        self.board = Board(maze.grid if codes is None else codes)

    def edit(self, maze: Maze, tiles: Indices) -> None:
        """Become `maze`, which differs only on these tiles."""
        self.maze, self.board.codes = maze, maze.grid
        self.board.touch(tiles)

    def is_thin(self, look: Look) -> bool:
        return self.cellular and not look.block_walls

    def copy(self) -> Picture:
        """The same picture, free to be drawn in another thread while this one changes."""
        return Picture(self.maze, self.cellular, self.board.codes)


class LitPicture(Picture):
    """A maze with some of its tiles picked out."""

    def __init__(self, maze: Maze, cellular: bool, lit: Mask) -> None:
        super().__init__(maze, cellular, _tinted(maze.grid, lit, Tint.LIT))


class HeatPicture(Picture):
    def __init__(self, maze: Maze, cellular: bool, distances: Indices) -> None:
        self.furthest = int(distances.max())
        bands = np.linspace(Tint.HEAT, Tint.HEAT + HEAT_BANDS - 1, self.furthest + 1)
        codes = np.where(distances >= 0, bands.astype(np.uint8)[distances], maze.flat)
        super().__init__(maze, cellular, codes.reshape(maze.grid.shape))


def _tinted(codes: Codes, mask: Mask, tint: Tint) -> Codes:
    tinted: Codes = np.maximum(codes, mask.view(np.uint8) * np.uint8(tint))
    return tinted


class RunPicture(Picture):
    def __init__(self, run: Run[Any], cellular: bool) -> None:
        self.run, self.trace = run, run.trace
        self.replay = Replay(run.maze, run.trace)
        super().__init__(run.maze, cellular, self.replay.codes.reshape(run.maze.grid.shape))
        self.is_carving = isinstance(run, Carving)
        self.is_complete = False
        self._live_board = self.board
        # Shown at the very end instead: the finished maze, or why there is no path.
        self._final_board: Board | None = None
        self._circled: Mask | None = None
        self.walk: WalkReplay | None = None
        self._tally: tuple[int, Tally] | None = None

    @classmethod
    def of_carving(cls, run: Carving) -> RunPicture:
        return cls(run, run.choice.algorithm.cellular)

    @property
    def position(self) -> int:
        return self.replay.position

    @property
    def at_end(self) -> bool:
        return self.is_complete and self.position == len(self.replay)

    @property
    def step(self) -> Step | None:
        """The step that has just been done."""
        return self.trace[self.position - 1] if self.position else None

    @property
    def tally(self) -> Tally:
        if self.at_end:
            return self.trace.total
        if not self._tally or self._tally[0] != self.position:
            self._tally = self.position, self.trace.tally(self.position)
        return self._tally[1]

    @property
    def outcome(self) -> Outcome | None:
        """A solver's outcome, once the picture has got that far."""
        return self.trace.result if self.at_end and isinstance(self.run, Solving) else None

    @property
    def insight(self) -> Insight:
        return self.run.choice.algorithm.insight

    @property
    def is_removing_loops(self) -> bool:
        """Whether what is left of the walk is the path in the making."""
        return bool(self.tally.counts[Event.ARRIVE]) and not self.at_end

    @property
    def walk_length(self) -> int:
        """How many of the steps shown so far are a walker's, before any loop is removed."""
        return min(self.tally.count_of(POSED), self.position - int(self.tally.counts[Event.PATH]))

    @cached_property
    def sets(self) -> SetsReplay:
        return SetsReplay(self.replay)

    @cached_property
    def heap(self) -> HeapReplay:
        assert self.run.ranking is not None
        return HeapReplay(self.replay, self.run.ranking, self.maze.width)

    def seek(self, position: int) -> None:
        self._live_board.touch(self.replay.seek(position))
        if self.at_end and self._circled is not None and not self._final_board:
            self._final_board = Board(_tinted(self._live_board.codes, self._circled, Tint.LIT))
        self.board = self._final_board if self.at_end and self._final_board else self._live_board
        if self.is_carving:
            self.maze = self.trace.result if self.at_end and self.trace.result else self.run.maze

    def seek_work(self, work: int) -> None:
        """Go to where this much work has been done, or to the end if that is all there is."""
        if self.is_complete and work >= self.trace.total.work:
            self.seek(len(self.replay))
        else:
            # A run too long to record waits just short of its end until its work is all done.
            last = len(self.trace) - self.trace.overflowed * (
                1 + int(self.trace.total.counts[Event.PATH])
            )
            self.seek(min(self.trace.position_of_work(work), last))

    def record(self, chunk: int = CHUNK) -> Job[RunPicture]:
        """Run the algorithm, if it has not run yet, and make every position ready to show."""
        while not self.is_complete:
            yield self.record_some(chunk)
        return self

    def record_some(self, chunk: int) -> float:
        _ = self.run.ranking  # made here, so that the window never has to wait for it
        if not self.trace.done:
            self.trace.pull(chunk)
        self.replay.catch_up()
        if self.trace.done:
            self._prepare_ending()
            self.is_complete = True
        return self.run.progress

    def copy(self) -> RunPicture:
        twin = RunPicture(self.run, self.cellular)
        twin.replay.catch_up()
        twin._final_board, twin._circled = self._final_board, self._circled
        twin.is_complete, twin.walk = self.is_complete, self.walk
        twin.seek(self.position)
        return twin

    def _prepare_ending(self) -> None:
        result, maze = self.trace.result, self.run.maze
        if isinstance(result, Outcome):
            if result.status is Status.UNREACHABLE:
                self._final_board = Board(_tinted(maze.grid, reachable(maze), Tint.REACHABLE))
            elif result.circled is not None:
                self._circled = wall_around(maze, result.circled)
            elif self.trace.total.counts[Event.ARRIVE] and not self.trace.overflowed:
                self.walk = WalkReplay(self.trace, result.path, len(maze.tiles))
        elif isinstance(result, Maze) and self.trace.overflowed:
            self._final_board = Board(result.grid)
