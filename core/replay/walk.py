"""Which moves of a walk are left at any position of its loop removal."""

import numpy as np

from core.arrays import Indices, Mask
from core.replay.trace import Trace
from core.solvers.loop_removal import last_visits
from core.solvers.outcome import Outcome
from core.steps import MOVES, Event, Step, is_among

_IS_VISIT = is_among(MOVES | {Event.STAND})


class WalkReplay:
    """For a walker's finished trace. Move i goes from `tiles[i]` to `tiles[i + 1]`."""

    def __init__(self, trace: Trace[Outcome], path: Indices, tile_count: int) -> None:
        self.tiles: Indices = trace.tiles[_IS_VISIT[trace.events]]
        self._last_visit = last_visits(self.tiles, tile_count)
        self._is_kept = np.zeros(len(self.tiles) - 1, np.bool_)
        self._is_kept[self._last_visit[path[:-1]]] = True
        # A passage that is walked many times is left for as long as its last crossing is.
        ends = np.sort([self.tiles[:-1], self.tiles[1:]], axis=0).astype(np.int64)
        known, passages = np.unique(ends[0] * tile_count + ends[1], return_inverse=True)
        self._is_last_crossing = np.zeros_like(self._is_kept)
        self._is_last_crossing[last_visits(passages, len(known))] = True

    def moves_after(self, step: Step) -> tuple[Mask, Mask]:
        """The moves that are left, and those of them that are in the loop being deleted."""
        moment = comeback = 0
        if step.event is Event.LOOP:
            comeback = self._last_visit[step.tile]
            moment = comeback - step.value
        elif step.event is Event.ERASE:
            moment, comeback = self._last_visit[step.tile], self._last_visit[step.value]
        elif step.event is Event.PATH:
            moment = comeback = len(self._is_kept)
        left, going = self._is_kept.copy(), np.zeros_like(self._is_kept)
        left[moment:] |= self._is_last_crossing[moment:]
        going[moment:comeback] = self._is_last_crossing[moment:comeback]
        return left, going
