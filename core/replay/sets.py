"""Which set each cell belongs to, at any position of a run that merges sets."""

import numpy as np

from core.replay.tiles import Replay
from core.steps import Event
from core.structures.arrays import Indices

_NEVER = np.iinfo(np.int32).max


class SetsReplay:
    """Finds sets as they were at any step: a union-find that records when each link was made."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._merged_into = np.zeros(len(replay.codes), np.int32)
        self._merged_at = np.full(len(replay.codes), _NEVER, np.int32)
        self._steps_read = 0

    def roots(self, cells: Indices) -> Indices:
        trace, position = self._replay.trace, self._replay.position
        if position > self._steps_read:
            events = trace.events[self._steps_read : position]
            merges = self._steps_read + np.flatnonzero(events == np.uint8(Event.MERGE))
            self._merged_into[trace.tiles[merges]] = trace.values[merges]
            self._merged_at[trace.tiles[merges]] = merges
            self._steps_read = position

        roots = cells.flatten()
        climbing = np.arange(len(roots))
        while len(climbing := climbing[self._merged_at[roots[climbing]] < position]):
            roots[climbing] = self._merged_into[roots[climbing]]
        return roots.reshape(cells.shape)
