"""A run at some position: the one model behind the canvas, the inspector and the exports."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from core.algorithms import StateView
from core.maze import Maze
from core.replay.heap import HeapReplay, TableauReplay
from core.replay.robot_plan import PlanReplay
from core.replay.run import Run
from core.replay.sets import SetsReplay
from core.replay.tiles import Replay
from core.replay.trace import CHUNK, Tally
from core.replay.walk import WalkReplay
from core.solvers.outcome import Outcome, Status
from core.steps import NO_MARK, POSED, Event, Mark, Step
from core.structures.arrays import Codes, Indices, Mask
from core.work import Job


class Moment(NamedTuple):
    """A position in a run that stays valid in a saved file if a release renumbers the steps."""

    work: int
    event: str = ""  # the name of the step that has just been done
    nth: int = 0  # how many of that name there have been


BEGINNING, END = Moment(0), Moment(-1)


def solution_steps(length: int) -> int:
    """How many steps a timeline adds to a carving of this length, to draw its shortest path."""
    return length // 6 + 1


class RunEnding(NamedTuple):
    """What is only known once a run is over."""

    codes: Codes | None = None  # of a run that is too long to record: what it really leaves
    within_reach: Mask | None = None  # of the start, when no exit is
    circled: Mask | None = None  # the wall that a stuck walker goes round
    walk: WalkReplay | None = None


class Playhead:
    """A run and a position in it. One thread may record while another seeks and reads.

    A carving's `solution` is no part of its run. It shows only once it has been set, and only at
    positions past the end, so that nothing gives it away by accident.
    """

    def __init__(self, run: Run[Any]) -> None:
        self.run, self.trace, self.is_carving = run, run.trace, run.is_carving
        self.algorithm = run.choice.algorithm
        self.replay = Replay(run.maze, run.trace)
        self.ending: RunEnding | None = None
        self._tally: tuple[int, Tally] | None = None
        self.solution: Indices = np.empty(0, np.intp)
        self._steps_past_end, self._solution_steps = 0, 1

    # Where it stands

    @property
    def position(self) -> int:
        return self.replay.position

    @property
    def length(self) -> int:
        """How far it can go so far."""
        return len(self.replay)

    @property
    def is_complete(self) -> bool:
        return self.ending is not None

    @property
    def at_end(self) -> bool:
        return self.is_complete and self.position == self.length

    @property
    def moment(self) -> Moment:
        if self.at_end or self.step is None:
            return END if self.at_end else BEGINNING
        event = self.step.event
        return Moment(self.tally.work, event.name.lower(), int(self.tally.counts[event]))

    # What holds there

    @property
    def maze(self) -> Maze:
        """The maze to draw the steps on. A generator's is blank until its last step."""
        made = self.trace.result if self.is_carving and self.at_end else None
        return made or self.run.maze

    @property
    def codes(self) -> Codes:
        """A `Tile` or a `Mark` for each tile."""
        if self.ending and self.ending.codes is not None and self.at_end:
            return self.ending.codes
        return self.replay.codes

    @property
    def path_steps(self) -> int:
        """How many of the steps shown so far remove a loop or draw the path. They come last."""
        events = [Event.PATH] if self.trace.overflowed else [Event.LOOP, Event.ERASE, Event.PATH]
        return self.tally.count_of(events)

    def codes_before_path(self) -> Codes:
        """Return the codes as the search or the walk left them."""
        codes = self.replay.codes_at(self.position - self.path_steps)
        if self.at_end:
            if (marks := self.trace.unrecorded_marks) is not None:
                np.copyto(codes, marks.view(np.uint8), where=marks != NO_MARK)
            # Some places are both, such as those on the stack of a depth-first search.
            codes[self.trace.is_explored & (codes == np.uint8(Mark.OPEN))] = Mark.EXPLORED
        return codes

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
        """A solver's outcome, once the playhead has got that far."""
        return self.trace.result if self.at_end and not self.is_carving else None

    @property
    def state_view(self) -> StateView:
        return self.algorithm.state_view

    @property
    def is_removing_loops(self) -> bool:
        """Whether a walker has arrived, and its loops are now being removed."""
        return bool(self.tally.counts[Event.ARRIVE]) and not self.at_end

    @property
    def walk_length(self) -> int:
        """How many of the steps shown so far are a walker's, before any loop is removed."""
        return min(self.tally.count_of(POSED), self.position - int(self.tally.counts[Event.PATH]))

    @property
    def walk(self) -> WalkReplay | None:
        return self.ending.walk if self.ending else None

    def solution_share(self, fraction: float = 1) -> float:
        """How much of the solution is drawn, from 0 to 1, at a fraction of the latest step."""
        share = (self._steps_past_end - 1 + fraction) / self._solution_steps
        return min(max(share, 0), 1) if len(self.solution) else 0

    @cached_property
    def sets(self) -> SetsReplay:
        return SetsReplay(self.replay)

    @cached_property
    def heap(self) -> HeapReplay:
        assert self.run.ranking is not None
        kind = TableauReplay if self.state_view is StateView.TABLEAU else HeapReplay
        return kind(self.replay, self.run.ranking, self.run.maze)

    @cached_property
    def robot(self) -> PlanReplay:
        return PlanReplay(self.replay, self.run.maze)

    # Moving

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        self._go_past_end(position, self.length)

    def seek_work(self, work: int) -> None:
        """Go to where this much work has been done, or to the end if that is all there is."""
        if self.is_complete and work >= self.trace.total.work:
            self.seek(self.length)
            self._go_past_end(work, self.trace.total.work)
            return
        last = len(self.trace)
        if self.trace.overflowed:  # it waits just short of its end until its work is all done
            last -= 1 + int(self.trace.total.counts[Event.PATH])
        self.seek(min(self.trace.position_of_work(work), last))

    def seek_moment(self, moment: Moment) -> None:
        if moment in (BEGINNING, END):
            self.seek(self.length if moment == END else 0)
            return
        event = Event.__members__.get(moment.event.upper(), len(Event))
        steps = np.flatnonzero(self.trace.events == event)
        if 0 < moment.nth <= len(steps):
            self.seek(int(steps[moment.nth - 1]) + 1)
        else:
            self.seek_work(moment.work)

    def _go_past_end(self, position: int, end: int) -> None:
        self._steps_past_end, self._solution_steps = position - end, solution_steps(end)

    # Recording

    def record(self, chunk: int = CHUNK) -> Job[Playhead]:
        """Make every position ready to show. Closing this job ends the algorithm."""
        try:
            while not self.is_complete:
                yield self.record_some(chunk)
        finally:
            self.trace.close()
        return self

    def record_some(self, chunk: int) -> float:
        _ = self.run.ranking  # made here, so that the window never has to wait for it
        self.trace.pull(chunk)
        self.replay.catch_up()
        if self.trace.done:
            self.ending = self._ending()
        return self.run.progress

    def copy(self) -> Playhead:
        """A second playhead at the same position, which another thread may move."""
        twin = Playhead(self.run)
        twin.replay.catch_up()
        twin.ending = self.ending
        twin.seek(self.position)
        return twin

    def _ending(self) -> RunEnding:
        result, maze = self.trace.result, self.run.maze
        codes = self.replay.final_codes() if self.trace.overflowed else None
        if not isinstance(result, Outcome):
            return RunEnding(codes)
        if result.status is Status.UNREACHABLE:
            return RunEnding(codes, within_reach=maze.reach(maze.require_ends()))
        if result.circled is not None:
            walls = maze.shape.wall_groups(maze.floor)
            return RunEnding(codes, circled=walls == walls[result.circled])
        if self.trace.total.counts[Event.ARRIVE] and not self.trace.overflowed:
            return RunEnding(walk=WalkReplay(self.trace, result.path, len(maze.tiles)))
        return RunEnding(codes)
