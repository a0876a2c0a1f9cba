"""Compare runs on one clock. It counts work, not steps, so that yielding fewer gains nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from core.replay.run import Run
from core.replay.trace import CHUNK
from core.steps import IS_WORK


class Difference(NamedTuple):
    work: int  # the first unit of work, counted from 1, at which the runs part
    tiles: list[int | None]  # where each run spends it; None for one that has ended


def known_work(runs: Sequence[Run[Any]]) -> int:
    """Return how much work has been recorded for every run that is still going."""
    going = [run.trace.total.work for run in runs if not run.trace.done]
    return min(going) if going else max(run.trace.total.work for run in runs)


def first_difference(runs: Sequence[Run[Any]]) -> Difference | None:
    """Find where the runs first work on different tiles, within what is recorded."""
    limit = known_work(runs)
    for run in runs:
        if run.trace.overflowed:
            recorded = len(run.trace)
            limit = min(limit, run.trace.tally(recorded - 1).work if recorded else 0)
    span = CHUNK
    while True:
        span = min(span, limit)
        spent = np.full((len(runs), span), -1, np.int32)
        for row, run in zip(spent, runs, strict=True):
            end = run.trace.position_of_work(span)
            tiles = run.trace.tiles[:end][IS_WORK[run.trace.events[:end]]]
            row[: len(tiles)] = tiles
        if len(parted := np.flatnonzero((spent != spent[0]).any(axis=0))):
            tiles_then = [int(tile) if tile >= 0 else None for tile in spent[:, parted[0]]]
            return Difference(int(parted[0]) + 1, tiles_then)
        if span == limit:
            return None
        span *= 8
