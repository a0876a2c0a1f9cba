"""Replay the removal of a walk's loops: which of its moves are left at each step."""

from typing import NamedTuple

import numpy as np

from core.replay.trace import Trace
from core.solvers.loop_removal import last_visits
from core.solvers.outcome import Outcome
from core.steps import IS_VISIT, Event, Step
from core.structures.arrays import Indices, Mask


class LoopCut(NamedTuple):
    """The loop that is being deleted. All but `kept` are indices in the walk."""

    kept: int  # how many places of the path come before it
    first: int
    reached: int  # it is deleted as far as here
    comeback: int


class WalkReplay:
    """The walk in a walker's finished trace. Move i goes from `tiles[i]` to `tiles[i + 1]`."""

    def __init__(self, trace: Trace[Outcome], path: Indices, tile_count: int) -> None:
        self.tiles: Indices = trace.tiles[IS_VISIT[trace.events]]
        self.path = path
        self._last_visit = last_visits(self.tiles, tile_count)
        self._kept_moves = self._last_visit[path[:-1]]
        self._is_kept = np.zeros(len(self.tiles) - 1, np.bool_)
        self._is_kept[self._kept_moves] = True
        # A passage that is walked many times is left for as long as its last crossing is.
        ends = np.sort([self.tiles[:-1], self.tiles[1:]], axis=0).astype(np.int64)
        known, passages = np.unique(ends[0] * tile_count + ends[1], return_inverse=True)
        self._is_last_crossing = np.zeros_like(self._is_kept)
        self._is_last_crossing[last_visits(passages, len(known))] = True

    def cut_at(self, step: Step) -> LoopCut | None:
        if step.event not in (Event.LOOP, Event.ERASE):
            return None
        junction = step.tile if step.event is Event.LOOP else step.value
        comeback = int(self._last_visit[junction])
        kept = int(np.searchsorted(self._kept_moves, comeback))
        first = int(self._kept_moves[kept - 1]) + 1 if kept else 0
        reached = first if step.event is Event.LOOP else int(self._last_visit[step.tile])
        return LoopCut(kept, first, reached, comeback)

    def moves_after(self, step: Step) -> tuple[Mask, Mask]:
        """The moves that are left, and those of them that are in the loop being deleted."""
        moment = comeback = 0
        if cut := self.cut_at(step):
            moment, comeback = cut.reached, cut.comeback
        elif step.event is Event.PATH:
            moment = comeback = len(self._is_kept)
        left, going = self._is_kept.copy(), np.zeros_like(self._is_kept)
        left[moment:] |= self._is_last_crossing[moment:]
        going[moment:comeback] = self._is_last_crossing[moment:comeback]
        return left, going
