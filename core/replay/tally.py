"""Running totals over a sequence of steps."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.arrays import Codes, Mask
from core.steps import OPEN_CHANGE, WORK, Event, by_event, is_among

IS_WORK = is_among(WORK)
_OPEN_CHANGE = by_event(OPEN_CHANGE)


class Tally(NamedTuple):
    counts: NDArray[np.int64] = np.zeros(len(Event), np.int64)
    explored: int = 0  # distinct tiles expanded or walked on
    open_size: int = 0
    largest_open: int = 0

    @property
    def work(self) -> int:
        return int(self.counts[IS_WORK].sum())

    def count_of(self, events: Iterable[Event]) -> int:
        return int(self.counts[list(events)].sum())

    def after(self, events: Codes, is_discovery: Mask) -> Tally:
        """The totals once these steps are added."""
        if not len(events):
            return self
        open_changes = np.cumsum(_OPEN_CHANGE.take(events), dtype=np.int32)
        return Tally(
            self.counts + np.bincount(events, minlength=len(Event)),
            self.explored + int(np.count_nonzero(is_discovery)),
            self.open_size + int(open_changes[-1]),
            max(self.largest_open, self.open_size + int(open_changes.max())),
        )
